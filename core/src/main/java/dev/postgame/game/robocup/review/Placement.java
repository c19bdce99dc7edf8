package dev.postgame.game.robocup.review;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.archive.Fixture;
import dev.postgame.game.robocup.archive.Part;
import dev.postgame.game.robocup.referee.Jersey;
import dev.postgame.game.robocup.referee.Period;
import dev.postgame.game.robocup.referee.Pose;
import dev.postgame.game.robocup.referee.RefereeLog;
import dev.postgame.game.robocup.referee.Side;
import dev.postgame.game.robocup.referee.Status;
import dev.postgame.game.robocup.robot.RobotLog;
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
final class Placement {
  private static final long PAUSE_BETWEEN_PARTS_MS = 10_000;
  private static final double SAME_PLACE_METRES = 0.5;

  private record Fit(long shift, @Nullable String by) {}

  private final @Nullable RefereeLog log;
  private final List<Period> periods;
  private final List<ClockFit.Run> runs;
  private final Set<String> filedPeriods;
  private final ProblemLog problems;
  private long endMs;

  Placement(Fixture fixture, @Nullable RefereeLog log, ProblemLog problems) {
    this.log = log;
    this.problems = problems;
    this.periods = log == null ? List.of() : Period.of(log);
    this.runs = log == null ? List.of() : ClockFit.runs(log);
    this.filedPeriods =
        fixture.parts().stream().map(part -> part.name().period()).collect(Collectors.toSet());
  }

  List<Period> periods() {
    return periods;
  }

  /**
   * Returns the stretch that a part covers: its period, and any rest of that half that has no
   * folder.
   */
  @Nullable Stretch window(Part part) {
    if (log == null || !part.name().hasPart()) {
      return log == null ? null : new Stretch(0, log.endMs() + 1);
    }
    String half = Period.label(part.name().half(), 0);
    int first = periods.stream().map(Period::label).toList().indexOf(part.name().period());
    int next = first + 1;
    while (next < periods.size()
        && periods.get(next).label().startsWith(half)
        && !filedPeriods.contains(periods.get(next).label())) {
      next++;
    }
    return first < 0
        ? null
        : new Stretch(
            periods.get(first).from(),
            next < periods.size() ? periods.get(next).from() : log.endMs() + 1);
  }

  /**
   * Places recordings that are in order of play. {@code ownSide} counts unless their poses show
   * otherwise.
   */
  List<Robot> place(List<Recording> recordings, Optional<Side> ownSide) {
    List<Robot> robots = new ArrayList<>();
    Map<Part, List<Recording>> byPart =
        recordings.stream()
            .collect(
                Collectors.groupingBy(Recording::part, LinkedHashMap::new, Collectors.toList()));
    endMs = log == null ? -PAUSE_BETWEEN_PARTS_MS : log.endMs();
    byPart.forEach((part, own) -> robots.addAll(placePart(part, own)));
    Side usual = ownSide.or(() -> sideByPoses(robots)).orElse(Side.HOME);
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
                new Robot(
                    robot.recording(),
                    new Jersey(sideByPoses(List.of(robot)).orElse(usual), robot.jersey().number()),
                    robot.shift(),
                    robot.placedBy(),
                    robot.window()))
        .toList();
  }

  private List<Robot> placePart(Part part, List<Recording> recordings) {
    Stretch window = window(part);
    // With no referee's log to go by, the longest recording leads, and parts follow one another.
    Recording leader =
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
    List<Robot> robots =
        IntStream.range(0, fits.size())
            .mapToObj(
                i ->
                    new Robot(
                        recordings.get(i),
                        new Jersey(Side.HOME, recordings.get(i).number()),
                        fits.get(i).shift + early,
                        fits.get(i).by,
                        window))
            .toList();
    robots.forEach(
        robot -> robot.logged().ifPresent(logged -> endMs = Math.max(endMs, logged.to())));
    return robots;
  }

  private Fit byReferee(Recording recording, @Nullable Stretch window) {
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
    Optional<Period> period =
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
    long start = period.map(Period::playFrom).orElse(endMs + PAUSE_BETWEEN_PARTS_MS);
    return byPlay
        ? new Fit(start - playing.getAsLong(), "start of play")
        : new Fit(start - recording.firstTime(), "first frame");
  }

  private static Fit byLeader(Recording recording, Recording leader, long leaderShift) {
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
  private Optional<Side> sideByPoses(List<Robot> robots) {
    Map<Side, Integer> hits = new EnumMap<>(Side.class);
    for (Robot robot : robots) {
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
      for (Status status : log.statuses()) {
        Pose told = status.jersey().number() == robot.jersey().number() ? status.pose() : null;
        if (told != null
            && poses.subMap(status.t() - 1000, status.t() + 1000).values().stream()
                .anyMatch(pose -> pose.distanceTo(told) < SAME_PLACE_METRES)) {
          hits.merge(status.jersey().side(), 1, Integer::sum);
        }
      }
    }
    return Side.BOTH.stream()
        .filter(side -> hits.getOrDefault(side, 0) > 10 + 3 * hits.getOrDefault(side.opponent(), 0))
        .findFirst();
  }
}
