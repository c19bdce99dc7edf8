package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.OpenMatch;
import dev.postgame.game.server.model.ClockJump;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.ProblemLog;

/** Puts a server's match through the shooter's analyses. */
public final class ServerReport {
  /** Only rounds score, and the games log their own assists. */
  private static final ShooterRules RULES =
      new ShooterRules(0, ShooterRules.DEFAULT.tradeMs(), 0, 0);

  private ServerReport() {}

  /** Leaves the match ready to be finished. */
  public static void write(ServerMatch played, CountingRules counting, OpenMatch match) {
    ServerMatch.Extent extent = played.extent();
    ReportBuilder report = match.report();
    played.teams().forEach(team -> match.roster().addTeam(team.id(), team.name()));
    played
        .players()
        .forEach(
            player ->
                match
                    .roster()
                    .addPlayer(player.id(), player.name(), player.team(), counting.health()));
    match.file(played.file());
    match.identify(played.identity());
    report.read(extent.eventsRead());
    report.durationMs(extent.durationMs());
    report.detail("rules", "Rules", counting.name());
    report.detail("rounds", "Rounds", extent.rounds());
    report.detail("finished", "Played to the end", extent.over());
    noteGaps(extent, played.files(), match.problems());

    ServerKinds.declare(match.kinds());
    counting.attach(match, RULES.overriddenBy(match.settings()), played);
    played.events().addTo(match, played.files());
    noteEndAndJumps(extent, played.files(), match.problems());
    match.end();
    played.winner().ifPresent(team -> report.winner(match.roster().teamIdOrNull(team)));
    if (!extent.over()) {
      report.winner(null);
    }
  }

  private static void noteGaps(ServerMatch.Extent extent, LogFiles files, ProblemLog problems) {
    if (extent.partial()) {
      files.note(
          problems,
          extent.firstLine(),
          "no-start",
          "the log lacks the match's earlier rounds: the score is whole, but players' figures are not");
    }
    for (int file = LogFiles.file(extent.firstLine());
        file < LogFiles.file(extent.lastLine());
        file++) {
      files.note(problems, LogFiles.place(file + 1, 0), "joined", "the match goes on in this file");
    }
    for (ServerMatch.AnnulledRound round : extent.annulled()) {
      files.note(
          problems,
          round.line(),
          "round-annulled",
          "round "
              + round.number()
              + " was annulled by a restored backup; as in the game, only its damage still counts");
    }
    if (extent.pausedMs() > 0) {
      problems.note(
          files.name(extent.firstLine()),
          0,
          "left-out",
          "left out of the match's time: pauses of " + Times.clock(extent.pausedMs()));
    }
  }

  private static void noteEndAndJumps(
      ServerMatch.Extent extent, LogFiles files, ProblemLog problems) {
    if (!extent.over()) {
      files.note(
          problems,
          extent.lastLine(),
          "no-end",
          "the log stops before the game is over; this is the match so far, with no winner");
    }
    for (ClockJump jump : extent.jumps()) {
      boolean back = jump.byMs() < 0;
      files.warn(
          problems,
          jump.line(),
          back ? "time-backwards" : "time-spike",
          "the server's clock jumps "
              + (back ? "back" : "forward")
              + " by "
              + Times.clock(Math.abs(jump.byMs()))
              + "; the match's time runs on without the jump");
    }
  }
}
