package dev.postgame.game.robocup.model;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.StatusMessage;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened to the robot in one jersey, by the referee's log and by its own. */
public final class JerseyHistory {
  /** Robots send at least every 2 s, but a few packets in a row are often lost. */
  public static final long SILENCE_MS = 10_000;

  /** Something that lasted, with the line or byte offset at which it began. */
  public record Episode(TimeRange stretch, String what, InputFile file, long line) {}

  /** The robot's place at a time; without a pose, it is off the pitch or does not know. */
  public record TimedPose(long t, @Nullable Pose pose, InputFile file, long line) {}

  public final Jersey jersey;
  public final List<StatusMessage> statuses = new ArrayList<>();
  public final List<AlignedRecording> robots = new ArrayList<>();
  public final List<RefereeStep> calls = new ArrayList<>();
  public final List<Episode> onPitch = new ArrayList<>();
  public final List<Episode> penalised = new ArrayList<>();
  public final List<Episode> silences = new ArrayList<>();
  public final List<Episode> falls = new ArrayList<>();

  JerseyHistory(Jersey jersey) {
    this.jersey = jersey;
  }

  /** Returns everyone who sent a message, was penalised or left a folder, in order of jersey. */
  public static List<JerseyHistory> all(@Nullable RefereeLog log, List<AlignedRecording> robots) {
    Map<Jersey, JerseyHistory> players = new TreeMap<>();
    robots.forEach(
        robot -> players.computeIfAbsent(robot.jersey(), JerseyHistory::new).robots.add(robot));
    if (log != null) {
      log.statuses()
          .forEach(
              status ->
                  players
                      .computeIfAbsent(status.jersey(), JerseyHistory::new)
                      .statuses
                      .add(status));
      log.steps()
          .forEach(
              step ->
                  called(step)
                      .forEach(
                          jersey ->
                              players.computeIfAbsent(jersey, JerseyHistory::new).calls.add(step)));
      players.values().forEach(player -> player.follow(log));
    }
    players.values().stream()
        .filter(player -> player.statuses.isEmpty())
        .forEach(player -> player.robots.forEach(robot -> player.follow(robot, log == null)));
    return List.copyOf(players.values());
  }

  /** A call against no one player falls on all whose penalty it changes. */
  public static List<Jersey> called(RefereeStep step) {
    TeamSide side = step.action().side();
    if (side == null || !step.action().is(RefereeAction.PENALIZE)) {
      return List.of();
    }
    GameState.TeamState after = step.after().team(side);
    IntStream changed =
        IntStream.rangeClosed(1, Jersey.HIGHEST)
            .filter(
                number ->
                    after.isPenalised(number)
                        && !after.penalty(number).equals(step.before().team(side).penalty(number)));
    return (step.action().player() > 0 ? IntStream.of(step.action().player()) : changed)
        .mapToObj(number -> new Jersey(side, number))
        .toList();
  }

  private void follow(RefereeLog log) {
    int number = jersey.number();
    onPitch.addAll(
        spells(
            log,
            state -> state.isUnderWay() && state.team(jersey.side()).isFree(number) ? "free" : ""));
    penalised.addAll(
        spells(
            log,
            state ->
                state.isUnderWay() && state.team(jersey.side()).isPenalised(number)
                    ? state.team(jersey.side()).penalty(number)
                    : ""));
    findFalls(log.file());
    if (!statuses.isEmpty()) {
      findSilences(log.file());
    }
  }

  /** Returns the stretches in which the states give the same word, other than an empty one. */
  private static List<Episode> spells(RefereeLog log, Function<GameState, String> word) {
    List<Episode> spells = new ArrayList<>();
    RefereeStep start = null;
    for (RefereeStep step : log.steps()) {
      String now = word.apply(step.after());
      if (start != null && !now.equals(word.apply(start.after()))) {
        spells.add(
            new Episode(
                new TimeRange(start.t(), step.t()),
                word.apply(start.after()),
                log.file(),
                start.line()));
        start = null;
      }
      start = start == null && !now.isEmpty() ? step : start;
    }
    if (start != null) {
      spells.add(
          new Episode(
              new TimeRange(start.t(), log.endMs()),
              word.apply(start.after()),
              log.file(),
              start.line()));
    }
    return spells;
  }

  private void findFalls(InputFile file) {
    for (int i = 0; i < statuses.size(); i++) {
      StatusMessage first = statuses.get(i);
      if (first.fallen() && (i == 0 || !statuses.get(i - 1).fallen())) {
        int last = i;
        while (last + 1 < statuses.size()
            && statuses.get(last).fallen()
            && statuses.get(last + 1).t() - statuses.get(last).t() <= SILENCE_MS) {
          last++;
        }
        falls.add(
            new Episode(new TimeRange(first.t(), statuses.get(last).t()), "", file, first.line()));
      }
    }
  }

  private void findSilences(InputFile file) {
    int next = 0;
    for (Episode free : onPitch) {
      long heard = free.stretch.from();
      long line = free.line;
      for (; ; next++) {
        boolean more = next < statuses.size() && statuses.get(next).t() <= free.stretch.to();
        long t = more ? statuses.get(next).t() : free.stretch.to();
        if (t - heard > SILENCE_MS) {
          silences.add(new Episode(new TimeRange(heard, t), "", file, line));
        }
        if (!more) {
          break;
        }
        line = t >= heard ? statuses.get(next).line() : line;
        heard = Math.max(heard, t);
      }
    }
  }

  /** Takes from a robot's own log what no status message tells. */
  private void follow(AlignedRecording robot, boolean withStates) {
    RobotLog game = robot.recording().game();
    if (game != null) {
      falls.addAll(spells(robot, game, frame -> Objects.equals(frame.lying(), true), ""));
      if (withStates) {
        onPitch.addAll(spells(robot, game, RobotFrame::isUnderWay, "free"));
        penalised.addAll(
            spells(robot, game, frame -> frame.state().equals("penalized"), "penalized"));
      }
    }
  }

  private static List<Episode> spells(
      AlignedRecording robot, RobotLog game, Predicate<RobotFrame> holds, String what) {
    List<Episode> spells = new ArrayList<>();
    RobotFrame start = null;
    for (RobotFrame change : game.changes()) {
      if (start != null && !holds.test(change)) {
        spells.add(
            new Episode(
                new TimeRange(robot.timeOf(start), robot.timeOf(change)),
                what,
                game.file(),
                start.offset()));
      }
      start = !holds.test(change) ? null : start == null ? change : start;
    }
    if (start != null) {
      spells.add(
          new Episode(
              new TimeRange(robot.timeOf(start), robot.logged().orElseThrow().to()),
              what,
              game.file(),
              start.offset()));
    }
    return spells;
  }

  public boolean hasLog() {
    return robots.stream().anyMatch(robot -> robot.recording().game() != null);
  }

  /**
   * Returns the places that the robot told the referee, with no pose while it was off the pitch.
   */
  public List<TimedPose> toldFixes(RefereeLog log) {
    return statuses.stream()
        .map(
            status ->
                new TimedPose(
                    status.t(),
                    isFree(log.stateAt(status.t())) ? status.pose() : null,
                    log.file(),
                    status.line()))
        .toList();
  }

  /** Returns the places in the robot's own logs, likewise. */
  public List<TimedPose> loggedFixes(@Nullable RefereeLog log) {
    List<TimedPose> fixes = new ArrayList<>();
    for (AlignedRecording robot : robots) {
      RobotLog game = robot.recording().game();
      for (RobotFrame frame : game == null ? List.<RobotFrame>of() : game.samples()) {
        long t = robot.timeOf(frame);
        boolean free =
            frame.isUnderWay() && (log == null || t > log.endMs() || isFree(log.stateAt(t)));
        fixes.add(
            new TimedPose(
                t, free ? frame.pose() : null, requireNonNull(game).file(), frame.offset()));
      }
    }
    fixes.sort(Comparator.comparingLong(TimedPose::t));
    return fixes;
  }

  private boolean isFree(GameState state) {
    return state.isUnderWay() && state.team(jersey.side()).isFree(jersey.number());
  }

  public static long length(List<Episode> spells, TimeRange window) {
    return spells.stream().mapToLong(spell -> spell.stretch.overlap(window)).sum();
  }
}
