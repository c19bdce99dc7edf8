package dev.postgame.game.robocup;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.analysis.PlaybackRecorder;
import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Roster;
import dev.postgame.engine.Settings;
import dev.postgame.game.robocup.assemble.ConsistencyCheck;
import dev.postgame.game.robocup.assemble.LogAligner;
import dev.postgame.game.robocup.assemble.RefereeLogCopies;
import dev.postgame.game.robocup.find.FoundFixture;
import dev.postgame.game.robocup.find.OwnTeam;
import dev.postgame.game.robocup.find.RobotFiles;
import dev.postgame.game.robocup.model.ArchiveComment;
import dev.postgame.game.robocup.model.GameResult;
import dev.postgame.game.robocup.model.HomeAndAway;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.Pitch;
import dev.postgame.game.robocup.model.RoboCupSettings;
import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotRecording;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.game.robocup.statistics.GameDetails;
import dev.postgame.game.robocup.statistics.GameEvents;
import dev.postgame.game.robocup.statistics.GameMoments;
import dev.postgame.game.robocup.statistics.PlayerTable;
import dev.postgame.game.robocup.statistics.RobotCharts;
import dev.postgame.game.robocup.statistics.RobotLane;
import dev.postgame.game.robocup.statistics.TeamTable;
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
record FixtureJob(
    FoundFixture fixture, List<ArchiveComment> eventComments, TeamNames teams, OwnTeam own)
    implements Job.Work {
  private static final int FIRST_YEAR_OF_HSL = 2026;

  @Override
  public void run(JobContext context) {
    boolean filed = !fixture.parts().isEmpty();
    ProblemLog unread = new ProblemLog();
    List<RefereeLogCopies.Original> logs =
        new ArrayList<>(
            RefereeLogCopies.read(fixture.refereeLogs(), filed ? unread : context.problems()));
    if (!filed) {
      logs.forEach(log -> review(context, log.log().file().stem(), log, unread));
      return;
    }
    logs.sort(
        Comparator.comparingInt((RefereeLogCopies.Original each) -> agreement(each.log()))
            .reversed());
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
        HomeAndAway.agreement(log, fixture.teams(), teams),
        HomeAndAway.agreement(log, reversed, teams));
  }

  private void review(
      JobContext context,
      String id,
      RefereeLogCopies.@Nullable Original original,
      ProblemLog unread) {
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
    HomeAndAway sides = HomeAndAway.of(fixture, log, teams, problems);
    LogAligner placement = new LogAligner(fixture, log, problems);
    List<AlignedRecording> robots =
        placement.place(record(context, match), sides.of(own.name(), teams));
    List<JerseyHistory> players = JerseyHistory.all(log, robots);
    JoinedGame story =
        new JoinedGame(fixture, log, sides, robots, players, pitch(match.settings(), log, players));
    GameResult result = GameResult.of(fixture, sides, log, teams);
    new ConsistencyCheck(story, placement, problems)
        .check(
            TeamSide.BOTH.stream().anyMatch(side -> teams.same(sides.name(side), own.name())),
            result);
    new GameDetails(story, match).add(result, eventComments);
    play(match, story);
    match.finish();
  }

  private List<RobotRecording> record(JobContext context, Match match) {
    Settings settings = context.settings();
    boolean withLogs =
        settings.depth() != Settings.Depth.LIST
            && !settings.get(RoboCupSettings.NO_ROBOT_LOGS).orElse(false);
    List<Supplier<RobotRecording>> readings = new ArrayList<>();
    fixture
        .parts()
        .forEach(
            part ->
                part.robots()
                    .forEach(
                        files -> readings.add(() -> RobotRecording.read(part, files, withLogs))));
    List<RobotRecording> recordings = context.workers().map(readings, Supplier::get);
    boolean skipped = settings.get(RoboCupSettings.NO_ROBOT_LOGS).orElse(false);
    for (RobotRecording recording : recordings) {
      RobotFiles files = recording.files();
      match.problems().addAll(recording.problems());
      Stream.of(files.info(), skipped ? null : files.gameLog(), skipped ? null : files.sensorLog())
          .filter(Objects::nonNull)
          .forEach(file -> match.file(requireNonNull(file).name()));
    }
    return recordings;
  }

  private Pitch pitch(Settings settings, @Nullable RefereeLog log, List<JerseyHistory> players) {
    return settings
        .get(RoboCupSettings.PITCH)
        .map(Pitch::named)
        .orElseGet(
            () -> {
              Stream<JerseyHistory.TimedPose> fixes =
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
                      : log.setup().league() != GameSetup.League.SPL;
              return Pitch.likeliest(
                  log == null ? null : log.setup().division(),
                  humanoid,
                  fixes.map(JerseyHistory.TimedPose::pose).filter(Objects::nonNull).toList());
            });
  }

  private static void play(Match match, JoinedGame story) {
    Roster roster = match.roster();
    TeamSide.BOTH.forEach(side -> roster.addTeam(side.id(), story.sides().name(side)));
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
      match.listen(new GameMoments(match, story, log));
    }
    new GameEvents(match, story).play();
    TeamTable.add(story, match.report());
  }

  private static void addVisuals(Match match, JoinedGame story) {
    if (story.players().stream()
        .anyMatch(player -> player.hasLog() || !player.statuses.isEmpty())) {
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
    match.listen(new RobotCharts(match));
    story.players().forEach(player -> new RobotLane(player, match.report().visuals()).draw());
  }
}
