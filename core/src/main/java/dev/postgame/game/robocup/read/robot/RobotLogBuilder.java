package dev.postgame.game.robocup.read.robot;

import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Folds frames into a {@link RobotLog}, in bounded memory. */
final class RobotLogBuilder {
  private static final int MOST_SAMPLES = 10_000;
  private static final int MOST_CHANGES = 2000;
  private static final long FIRST_STEP_MS = 200;

  private final InputFile file;
  private final List<RobotFrame> samples = new ArrayList<>();
  private final List<RobotFrame> changes = new ArrayList<>();
  private final List<RobotFrame> ticks = new ArrayList<>();
  private final Map<Long, Long> framesByStride = new TreeMap<>();
  private long stepMs = FIRST_STEP_MS;
  private @Nullable RobotFrame last;
  private long lastNumber;
  private long frames;

  private @Nullable Long falls;
  private long framesWithBall;
  private long framesInPlay;
  private double firstBattery = Double.NaN;
  private double lastBattery = Double.NaN;
  private double leftLegHeat = Double.NaN;
  private double rightLegHeat = Double.NaN;
  private @Nullable RobotFrame hottest;
  private int jersey;

  RobotLogBuilder(InputFile file) {
    this.file = file;
  }

  void add(long number, RobotFrame frame, double statedJersey) {
    frames++;
    jersey = statedJersey >= 1 && statedJersey <= Jersey.HIGHEST ? (int) statedJersey : jersey;
    if (last != null
        && !last.pausesLog()
        && !frame.pausesLog()
        && number > lastNumber
        && (framesByStride.size() < MOST_CHANGES
            || framesByStride.containsKey(number - lastNumber))) {
      framesByStride.merge(number - lastNumber, 1L, Long::sum);
    }
    if (frame.lying() != null) {
      boolean fell = frame.lying() && (last == null || !Objects.equals(last.lying(), true));
      falls = (falls == null ? 0 : falls) + (fell ? 1 : 0);
    }
    if (frame.knowsBall() != null && frame.state().equals("playing")) {
      framesInPlay++;
      framesWithBall += frame.knowsBall() ? 1 : 0;
    }
    measure(frame);
    keep(frame);
    last = frame;
    lastNumber = number;
  }

  RobotLog build() {
    return new RobotLog(
        file,
        List.copyOf(samples),
        List.copyOf(changes),
        List.copyOf(ticks),
        frames,
        dropped(),
        falls,
        (double) framesWithBall / framesInPlay,
        firstTime(),
        lastTime(),
        firstBattery,
        lastBattery,
        leftLegHeat,
        rightLegHeat,
        hottest,
        jersey);
  }

  private void measure(RobotFrame frame) {
    firstBattery = Double.isNaN(firstBattery) ? frame.battery() : firstBattery;
    lastBattery = Double.isNaN(frame.battery()) ? lastBattery : frame.battery();
    leftLegHeat = RobotLog.higher(leftLegHeat, frame.leftLegHeat());
    rightLegHeat = RobotLog.higher(rightLegHeat, frame.rightLegHeat());
    if (frame.jointHeat() > (hottest == null ? 0 : hottest.jointHeat())) {
      hottest = frame;
    }
  }

  private void keep(RobotFrame frame) {
    if (changes.size() < MOST_CHANGES
        && (last == null
            || !frame.state().equals(last.state())
            || !Objects.equals(frame.lying(), last.lying()))) {
      changes.add(frame);
    }
    if (ticks.size() < MOST_CHANGES
        && last != null
        && frame.remainingMs() < last.remainingMs()
        && frame.t() - last.t() <= 1000
        && frame.state().equals("playing")) {
      ticks.add(frame);
    }
    if (samples.isEmpty() || frame.t() - samples.get(samples.size() - 1).t() >= stepMs) {
      samples.add(frame);
    }
    if (samples.size() > MOST_SAMPLES) {
      List<RobotFrame> everyOther =
          IntStream.rangeClosed(0, MOST_SAMPLES / 2).mapToObj(i -> samples.get(2 * i)).toList();
      samples.clear();
      samples.addAll(everyOther);
      stepMs *= 2;
    }
  }

  long frames() {
    return frames;
  }

  /**
   * Returns how many frames are missing where the logger was not resting. A log may keep only every
   * nth frame, so its commonest stride is the measure.
   */
  private long dropped() {
    double usual =
        framesByStride.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(1L);
    return framesByStride.entrySet().stream()
        .mapToLong(
            stride -> Math.max(0, Math.round(stride.getKey() / usual) - 1) * stride.getValue())
        .sum();
  }

  long firstTime() {
    return samples.isEmpty() ? 0 : samples.get(0).t();
  }

  long lastTime() {
    return last == null ? 0 : last.t();
  }
}
