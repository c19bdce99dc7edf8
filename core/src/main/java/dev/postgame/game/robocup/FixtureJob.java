package dev.postgame.game.robocup;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.RunSettings;
import dev.postgame.game.robocup.assemble.ConsistencyCheck;
import dev.postgame.game.robocup.assemble.JerseyHistoryBuilder;
import dev.postgame.game.robocup.assemble.LogAligner;
import dev.postgame.game.robocup.assemble.RefereeLogCopies;
import dev.postgame.game.robocup.assemble.TeamAssignment;
import dev.postgame.game.robocup.find.ArchiveOwner;
import dev.postgame.game.robocup.model.HomeAndAway;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.Pitch;
import dev.postgame.game.robocup.model.RoboCupSettings;
import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotRecording;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.game.robocup.read.robot.RobotFolderReader;
import dev.postgame.game.robocup.statistics.GameReport;
import dev.postgame.input.Excerpt;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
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
    Fixture fixture, List<ArchiveComment> eventComments, TeamNames teams, ArchiveOwner own)
    implements EngineJob {
  private static final int FIRST_YEAR_OF_HSL = 2026;

  @Override
  public void read(Context context) {
    boolean filed = !fixture.parts().isEmpty();
    ProblemLog unread = new ProblemLog();
    List<RefereeLogCopies.Original> logs =
        new ArrayList<>(
            RefereeLogCopies.read(fixture.refereeLogs(), filed ? unread : context.problems()));
    if (!filed) {
      logs.forEach(log -> analyze(context, log.log().file().stem(), log, unread));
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
    analyze(context, fixture.id(), logs.isEmpty() ? null : logs.get(0), unread);
  }

  private int agreement(RefereeLog log) {
    List<String> reversed = new ArrayList<>(fixture.teams());
    Collections.reverse(reversed);
    return Math.max(
        TeamAssignment.agreement(log, fixture.teams(), teams),
        TeamAssignment.agreement(log, reversed, teams));
  }

  private void analyze(
      Context context, String id, RefereeLogCopies.@Nullable Original original, ProblemLog unread) {
    ProblemLog problems = new ProblemLog();
    problems.addAll(fixture.problems());
    problems.addAll(unread.problems());
    if (original != null) {
      problems.addAll(original.problems().problems());
    }
    JoinedGame joined = join(context, original == null ? null : original.log(), problems);
    Pitch pitch = joined.hasPitch() ? joined.pitch() : null;
    OpenMatch match =
        context.beginMatch(
            new MatchStart(
                id,
                original == null ? null : original.openedAt(),
                pitch == null ? null : pitch.title(),
                pitch == null ? null : pitch.arena()));
    match.problems().addAll(problems.problems());
    if (original != null) {
      original.copies().forEach(match::file);
      Excerpt excerpt = original.log().file().excerpt();
      if (excerpt != null && !original.log().isOver()) {
        excerpt.markUnderWay(id);
      }
    }
    listRobotFiles(match);
    GameReport.write(joined, match);
    match.finish();
  }

  private JoinedGame join(Context context, @Nullable RefereeLog log, ProblemLog problems) {
    HomeAndAway sides = TeamAssignment.sides(fixture, log, teams, problems);
    LogAligner aligner = new LogAligner(fixture, log, problems);
    List<AlignedRecording> robots =
        aligner.place(
            readRobots(context, problems), TeamAssignment.sideOf(sides, own.name(), teams));
    List<JerseyHistory> players = JerseyHistoryBuilder.all(log, robots);
    JoinedGame joined =
        new JoinedGame(
            fixture,
            log,
            sides,
            robots,
            players,
            pitch(context.settings(), log, players),
            TeamAssignment.result(fixture, sides, log, teams),
            eventComments);
    new ConsistencyCheck(joined, aligner, problems)
        .check(TeamSide.BOTH.stream().anyMatch(side -> teams.same(sides.name(side), own.name())));
    return joined;
  }

  private List<RobotRecording> readRobots(Context context, ProblemLog problems) {
    boolean withLogs =
        context.settings().depth() != RunSettings.Depth.LIST
            && !context.settings().get(RoboCupSettings.NO_ROBOT_LOGS).orElse(false);
    List<Supplier<RobotRecording>> readings = new ArrayList<>();
    fixture
        .parts()
        .forEach(
            part ->
                part.robots()
                    .forEach(
                        files ->
                            readings.add(() -> RobotFolderReader.read(part, files, withLogs))));
    List<RobotRecording> recordings = context.workers().map(readings, Supplier::get);
    recordings.forEach(recording -> problems.addAll(recording.problems()));
    return recordings;
  }

  private void listRobotFiles(OpenMatch match) {
    boolean skipped = match.settings().get(RoboCupSettings.NO_ROBOT_LOGS).orElse(false);
    fixture.parts().stream()
        .flatMap(part -> part.robots().stream())
        .flatMap(
            files ->
                Stream.of(
                    files.info(),
                    skipped ? null : files.gameLog(),
                    skipped ? null : files.sensorLog()))
        .filter(Objects::nonNull)
        .forEach(file -> match.file(requireNonNull(file).name()));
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
}
