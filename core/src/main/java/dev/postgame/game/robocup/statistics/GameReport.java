package dev.postgame.game.robocup.statistics;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.analysis.PlaybackRecorder;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.PlayPeriod;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.model.Table;
import dev.postgame.report.MatchFormat;
import dev.postgame.report.ReportBuilder;
import dev.postgame.timeline.PlayerStates;
import java.util.List;

/** Writes a game's report, from the analyses of it. */
public final class GameReport {
  private GameReport() {}

  public static List<Table> tables() {
    return List.of(
        ReportBuilder.teamsTable(TeamTable.allColumns()),
        ReportBuilder.playersTable(PlayerTable.COLUMNS),
        RobotTable.TABLE,
        ArchiveTables.videos(List.of(), false),
        ArchiveTables.comments(List.of(), false),
        ArchiveTables.schedule(List.of(), false),
        GameDetails.UNDONE);
  }

  public static void write(JoinedGame joined, OpenMatch match) {
    new GameDetails(joined, match).add();
    Roster roster = match.roster();
    TeamSide.BOTH.forEach(side -> roster.addTeam(side.id(), joined.sides().name(side)));
    joined
        .players()
        .forEach(
            player ->
                roster.addPlayer(
                    player.jersey().id(),
                    joined.sides().name(player.jersey()),
                    roster.team(player.jersey().side().id()),
                    Double.NaN));
    if (match.settings().wantsVisuals()) {
      addVisuals(match, joined);
    }
    match.listen(new PlayerTable(match, joined));
    RefereeLog log = joined.log();
    if (log != null) {
      match.listen(new GameMoments(match, joined, log));
      match
          .report()
          .format(log.hasClock() ? MatchFormat.timed(log::shareLeft) : MatchFormat.UNPREDICTABLE);
    }
    new GameEvents(match, joined).add();
    TeamTable.add(joined, match.report());
  }

  private static void addVisuals(OpenMatch match, JoinedGame joined) {
    if (joined.players().stream()
        .anyMatch(player -> player.hasLog() || !player.statuses().isEmpty())) {
      PlayerStates states = new PlayerStates(match.roster());
      HeatmapRecorder.attach(match, states);
      match.listen(states);
      PlaybackRecorder.attach(match, states);
      match
          .report()
          .visuals()
          .note(
              "Positions are what each robot believed. The home team always attacks to the right, whichever end it really had.");
    }
    RefereeLog log = joined.log();
    if (log != null) {
      PlayPeriod.of(log).stream()
          .findFirst()
          .ifPresent(first -> match.report().visuals().playFrom(first.playFrom()));
    }
    match.listen(new RobotCharts(match));
    joined.players().forEach(player -> new RobotLane(player, match.report().visuals()).draw());
  }
}
