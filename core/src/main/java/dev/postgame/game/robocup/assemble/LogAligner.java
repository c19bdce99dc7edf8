package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.PlayPeriod;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.StatusMessage;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.game.robocup.model.robot.RobotRecording;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the robots' logs on the match's clock, and on their team's side. */
public final class LogAligner {
  private static final long PAUSE_BETWEEN_PARTS_MS = 10_000;
  private static final double SAME_PLACE_METRES = 0.5;

  private record Fit(long shift, @Nullable String by) {}

  private final @Nullable RefereeLog log;
  private final List<PlayPeriod> periods;
  private final List<ClockFit.Countdown> runs;
  private final Set<String> filedPeriods;
  private final ProblemLog problems;
  private long endMs;

  public LogAligner(Fixture fixture, @Nullable RefereeLog log, ProblemLog problems) {
    this.log = log;
    this.problems = problems;
    this.periods = log == null ? List.of() : PlayPeriod.of(log);
    this.runs = log == null ? List.of() : ClockFit.runs(log);
    this.filedPeriods =
        fixture.parts().stream().map(part -> part.name().period()).collect(Collectors.toSet());
  }

  List<PlayPeriod> periods() {
    return periods;
  }

  /**
   * Returns the stretch that a part covers: its period, and any rest of that half that has no
   * folder.
   */
  @Nullable TimeRange window(GamePart part) {
    if (log == null || !part.name().hasPart()) {
      return log == null ? null : new TimeRange(0, log.endMs() + 1);
    }
    String half = PlayPeriod.label(part.name().half(), 0);
    int first = periods.stream().map(PlayPeriod::label).toList().indexOf(part.name().period());
    int next = first + 1;
    while (next < periods.size()
        && periods.get(next).label().startsWith(half)
        && !filedPeriods.contains(periods.get(next).label())) {
      next++;
    }
    return first < 0
        ? null
        : new TimeRange(
            periods.get(first).from(),
            next < periods.size() ? periods.get(next).from() : log.endMs() + 1);
  }

  /**
   * Places recordings that are in order of play. {@code ownSide} counts unless their poses show
   * otherwise.
   */
  public List<AlignedRecording> place(List<RobotRecording> recordings, Optional<TeamSide> ownSide) {
    List<AlignedRecording> robots = new ArrayList<>();
    Map<GamePart, List<RobotRecording>> byPart =
        recordings.stream()
            .collect(
                Collectors.groupingBy(
                    RobotRecording::part, LinkedHashMap::new, Collectors.toList()));
    endMs = log == null ? -PAUSE_BETWEEN_PARTS_MS : log.endMs();
    byPart.forEach((part, own) -> robots.addAll(placePart(part, own)));
    TeamSide usual = ownSide.or(() -> sideByPoses(robots)).orElse(TeamSide.HOME);
    if (!robots.isEmpty()
        && ownSide.isEmpty()
        && sideByPoses(robots).isEmpty()
        && !recordings.get(0).part().name().teams().isEmpty()) {
      problems.note(
          recordings.get(0).part().shownAs(),
          0,
          "inferred",
          "nothing tells whose robots wrote these logs, so they are shown with the home team; --own-team says whose they are");
    }
    return robots.stream()
        .map(
            robot ->
                new AlignedRecording(
                    robot.recording(),
                    new Jersey(sideByPoses(List.of(robot)).orElse(usual), robot.jersey().number()),
                    robot.shift(),
                    robot.placedBy(),
                    robot.window()))
        .toList();
  }

  private List<AlignedRecording> placePart(GamePart part, List<RobotRecording> recordings) {
    TimeRange window = window(part);
    // With no referee's log to go by, the longest recording leads, and parts follow one another.
    RobotRecording leader =
        Collections.max(
            recordings,
            Comparator.comparingLong(
                recording -> recording.game() == null ? 0 : recording.game().frames()));
    long leaderShift = endMs + PAUSE_BETWEEN_PARTS_MS - leader.firstTime();
    List<Fit> fits =
        recordings.stream()
            .map(
                recording ->
                    recording.logs().isEmpty()
                        ? new Fit(0, null)
                        : log == null
                            ? byLeader(recording, leader, leaderShift)
                            : byReferee(recording, window))
            .toList();
    long early =
        log != null
            ? 0
            : IntStream.range(0, fits.size())
                .filter(i -> fits.get(i).by != null)
                .mapToLong(
                    i ->
                        leaderShift
                            + leader.firstTime()
                            - recordings.get(i).firstTime()
                            - fits.get(i).shift)
                .reduce(0, Math::max);
    List<AlignedRecording> robots =
        IntStream.range(0, fits.size())
            .mapToObj(
                i ->
                    new AlignedRecording(
                        recordings.get(i),
                        new Jersey(TeamSide.HOME, recordings.get(i).number()),
                        fits.get(i).shift + early,
                        fits.get(i).by,
                        window))
            .toList();
    robots.forEach(
        robot -> robot.logged().ifPresent(logged -> endMs = Math.max(endMs, logged.to())));
    return robots;
  }

  private Fit byReferee(RobotRecording recording, @Nullable TimeRange window) {
    RobotLog game = recording.game();
    OptionalLong fit =
        game == null
            ? OptionalLong.empty()
            : ClockFit.shift(
                game,
                runs.stream()
                    .filter(run -> window == null || run.stretch().overlap(window) > 0)
                    .toList());
    fit = fit.isPresent() || game == null ? fit : ClockFit.shift(game, runs);
    if (fit.isPresent()) {
      return new Fit(fit.getAsLong(), "referee's clock");
    }
    Optional<PlayPeriod> period =
        periods.stream()
            .filter(each -> window != null && window.contains(each.playFrom()))
            .findFirst();
    OptionalLong playing = recording.firstPlaying();
    boolean byPlay = period.isPresent() && playing.isPresent();
    problems.note(
        recording.files().folder(),
        0,
        "inferred",
        "the referee's clock is not in this robot's log, or does not fit, so its times are estimated from "
            + (byPlay ? "the start of play" : "the part's name")
            + " and may be off");
    long start = period.map(PlayPeriod::playFrom).orElse(endMs + PAUSE_BETWEEN_PARTS_MS);
    return byPlay
        ? new Fit(start - playing.getAsLong(), "start of play")
        : new Fit(start - recording.firstTime(), "first frame");
  }

  private static Fit byLeader(RobotRecording recording, RobotRecording leader, long leaderShift) {
    RobotLog game = recording.game();
    RobotLog lead = leader.game();
    if (game != null && lead != null && !game.equals(lead)) {
      OptionalLong fit = ClockFit.shift(game, ClockFit.runs(lead, leaderShift));
      if (fit.isPresent()) {
        return new Fit(fit.getAsLong(), "referee's clock");
      }
      if (recording.firstPlaying().isPresent() && leader.firstPlaying().isPresent()) {
        return new Fit(
            leader.firstPlaying().getAsLong() + leaderShift - recording.firstPlaying().getAsLong(),
            "start of play");
      }
    }
    return new Fit(leader.firstTime() + leaderShift - recording.firstTime(), "first frame");
  }

  /**
   * A robot tells the referee the pose that it logs, which shows its side even when a team plays
   * itself.
   */
  private Optional<TeamSide> sideByPoses(List<AlignedRecording> robots) {
    Map<TeamSide, Integer> hits = new EnumMap<>(TeamSide.class);
    for (AlignedRecording robot : robots) {
      RobotLog game = robot.recording().game();
      if (log == null || game == null) {
        continue;
      }
      TreeMap<Long, Pose> poses = new TreeMap<>();
      game.samples()
          .forEach(
              frame ->
                  Optional.ofNullable(frame.pose())
                      .ifPresent(pose -> poses.put(robot.timeOf(frame), pose)));
      for (StatusMessage status : log.statuses()) {
        Pose told = status.jersey().number() == robot.jersey().number() ? status.pose() : null;
        if (told != null
            && poses.subMap(status.t() - 1000, status.t() + 1000).values().stream()
                .anyMatch(pose -> pose.distanceTo(told) < SAME_PLACE_METRES)) {
          hits.merge(status.jersey().side(), 1, Integer::sum);
        }
      }
    }
    return TeamSide.BOTH.stream()
        .filter(side -> hits.getOrDefault(side, 0) > 10 + 3 * hits.getOrDefault(side.opponent(), 0))
        .findFirst();
  }
}
