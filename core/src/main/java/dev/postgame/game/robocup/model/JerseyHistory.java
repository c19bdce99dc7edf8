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
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened to the robot in one jersey, by the referee's log and by its own. */
public record JerseyHistory(
    Jersey jersey,
    List<StatusMessage> statuses,
    List<AlignedRecording> robots,
    List<RefereeStep> calls,
    List<Episode> onPitch,
    List<Episode> penalised,
    List<Episode> silences,
    List<Episode> falls) {
  public static final long NOTABLE_SILENCE_MS = 60_000;

  /** Robots send at least every 2 s, but a few packets in a row are often lost. */
  public static final long SILENCE_MS = 10_000;

  /** Something that lasted, with the line or byte offset at which it began. */
  public record Episode(TimeRange stretch, String what, InputFile file, long line) {}

  /** The robot's place at a time; without a pose, it is off the pitch or does not know. */
  public record TimedPose(long t, @Nullable Pose pose, InputFile file, long line) {}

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

  public boolean areFallsKnown() {
    return !statuses.isEmpty() || robots.stream().anyMatch(robot -> robot.loggedFalls() != null);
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
