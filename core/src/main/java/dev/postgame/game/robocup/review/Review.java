package dev.postgame.game.robocup.review;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.Heatmaps;
import dev.postgame.analysis.Tracks;
import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Roster;
import dev.postgame.engine.Settings;
import dev.postgame.game.robocup.archive.Comment;
import dev.postgame.game.robocup.archive.Fixture;
import dev.postgame.game.robocup.archive.RobotFiles;
import dev.postgame.game.robocup.archive.TeamNames;
import dev.postgame.game.robocup.referee.RefereeLog;
import dev.postgame.game.robocup.referee.Setup;
import dev.postgame.game.robocup.referee.Side;
import dev.postgame.timeline.PlayerStates;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The job that reads one game's logs, joins them and writes its report. */
public record Review(Fixture fixture, List<Comment> eventComments, TeamNames teams, OwnTeam own)
    implements Job.Work {
  private static final int FIRST_YEAR_OF_HSL = 2026;

  @Override
  public void run(JobContext context) {
    boolean filed = !fixture.parts().isEmpty();
    ProblemLog unread = new ProblemLog();
    List<RefereeLogs.Original> logs =
        new ArrayList<>(
            RefereeLogs.read(fixture.refereeLogs(), filed ? unread : context.problems()));
    if (!filed) {
      logs.forEach(log -> review(context, log.log().file().stem(), log, unread));
      return;
    }
    logs.sort(
        Comparator.comparingInt((RefereeLogs.Original each) -> agreement(each.log())).reversed());
    logs.stream()
        .skip(1)
        .forEach(
            other ->
                unread.warning(
                    other.log().file().name(),
                    0,
                    "other-log",
                    "this is another log than the game's fullest, and is not counted; give it alone to see what it holds"));
    review(context, fixture.id(), logs.isEmpty() ? null : logs.get(0), unread);
  }

  private int agreement(RefereeLog log) {
    List<String> reversed = new ArrayList<>(fixture.teams());
    Collections.reverse(reversed);
    return Math.max(
        Sides.agreement(log, fixture.teams(), teams), Sides.agreement(log, reversed, teams));
  }

  private void review(
      JobContext context, String id, RefereeLogs.@Nullable Original original, ProblemLog unread) {
    Match match = context.begin(id);
    ProblemLog problems = match.problems();
    RefereeLog log = original == null ? null : original.log();
    problems.addAll(fixture.problems());
    problems.addAll(unread.problems());
    if (original != null) {
      problems.addAll(original.problems().problems());
      original.copies().forEach(match::file);
      match.report().startedAt(original.openedAt());
    }
    Sides sides = Sides.of(fixture, log, teams, problems);
    Placement placement = new Placement(fixture, log, problems);
    List<Robot> robots = placement.place(record(context, match), sides.of(own.name(), teams));
    List<Player> players = Player.all(log, robots);
    Story story =
        new Story(fixture, log, sides, robots, players, pitch(match.settings(), log, players));
    Result result = Result.of(fixture, sides, log, teams);
    new Audit(story, placement, problems)
        .check(
            Side.BOTH.stream().anyMatch(side -> teams.same(sides.name(side), own.name())), result);
    new Facts(story, match).add(result, eventComments);
    play(match, story);
    match.finish();
  }

  private List<Recording> record(JobContext context, Match match) {
    Settings settings = context.settings();
    boolean withLogs =
        settings.depth() != Settings.Depth.LIST && !settings.get(Flags.NO_ROBOT_LOGS).orElse(false);
    List<Supplier<Recording>> readings = new ArrayList<>();
    fixture
        .parts()
        .forEach(
            part ->
                part.robots()
                    .forEach(files -> readings.add(() -> Recording.read(part, files, withLogs))));
    List<Recording> recordings = context.workers().map(readings, Supplier::get);
    boolean skipped = settings.get(Flags.NO_ROBOT_LOGS).orElse(false);
    for (Recording recording : recordings) {
      RobotFiles files = recording.files();
      match.problems().addAll(recording.problems());
      Stream.of(files.info(), skipped ? null : files.gameLog(), skipped ? null : files.sensorLog())
          .filter(Objects::nonNull)
          .forEach(file -> match.file(requireNonNull(file).name()));
    }
    return recordings;
  }

  private Pitch pitch(Settings settings, @Nullable RefereeLog log, List<Player> players) {
    return settings
        .get(Flags.PITCH)
        .map(Pitch::named)
        .orElseGet(
            () -> {
              Stream<Player.Fix> fixes =
                  players.stream()
                      .flatMap(
                          player ->
                              log == null
                                  ? player.loggedFixes(null).stream()
                                  : player.toldFixes(log).stream());
              LocalDate date = fixture.date();
              boolean humanoid =
                  log == null
                      ? date != null && date.getYear() >= FIRST_YEAR_OF_HSL
                      : log.setup().league() != Setup.League.SPL;
              return Pitch.likeliest(
                  log == null ? null : log.setup().division(),
                  humanoid,
                  fixes.map(Player.Fix::pose).filter(Objects::nonNull).toList());
            });
  }

  private static void play(Match match, Story story) {
    Roster roster = match.roster();
    Side.BOTH.forEach(side -> roster.addTeam(side.id(), story.sides().name(side)));
    story
        .players()
        .forEach(
            player ->
                roster.addPlayer(
                    player.jersey.id(),
                    story.sides().name(player.jersey),
                    roster.team(player.jersey.side().id()),
                    Double.NaN));
    if (match.settings().wantsVisuals()) {
      addVisuals(match, story);
    }
    match.listen(new PlayerTable(match, story));
    RefereeLog log = story.log();
    if (log != null) {
      match.listen(new Highlights(match, story, log));
    }
    new Script(match, story).play();
    TeamTable.add(story, match.report());
  }

  private static void addVisuals(Match match, Story story) {
    if (story.players().stream()
        .anyMatch(player -> player.hasLog() || !player.statuses.isEmpty())) {
      PlayerStates states = new PlayerStates(match.roster());
      Heatmaps.attach(match, states);
      match.listen(states);
      Tracks.attach(match, states);
      match
          .report()
          .visuals()
          .note(
              "Positions are what each robot believed. The home team always attacks to the right, whichever end it really had.");
    }
    match.listen(new Charts(match));
    story.players().forEach(player -> new Lane(player, match.report().visuals()).draw());
  }
}
