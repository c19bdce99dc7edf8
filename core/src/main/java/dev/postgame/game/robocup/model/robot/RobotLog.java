package dev.postgame.game.robocup.model.robot;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.read.robot.RobotLogReader;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one {@code game.log} or {@code sensor.log}. The figures cover every frame; the
 * lists are bounded.
 */
public final class RobotLog {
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

  public RobotLog(InputFile file) {
    this.file = file;
  }

  /** Returns whether the bytes begin with a record that only these logs have. */
  public static boolean recognises(FileHead head) {
    return RobotLogReader.recognises(head.bytes());
  }

  /** Reads all that the file has, in bounded memory. */
  static RobotLog read(InputFile file, ProblemLog problems) throws IOException {
    return new RobotLogReader(file, problems).read();
  }

  public void add(long number, RobotFrame frame, double statedJersey) {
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

  private void measure(RobotFrame frame) {
    firstBattery = Double.isNaN(firstBattery) ? frame.battery() : firstBattery;
    lastBattery = Double.isNaN(frame.battery()) ? lastBattery : frame.battery();
    leftLegHeat = higher(leftLegHeat, frame.leftLegHeat());
    rightLegHeat = higher(rightLegHeat, frame.rightLegHeat());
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

  /** Returns the higher of two measurements, either of which may be NaN. */
  public static double higher(double a, double b) {
    return Double.isNaN(a) || b > a ? b : a;
  }

  public InputFile file() {
    return file;
  }

  /** Returns up to five frames a second, and fewer in a very long log. */
  public List<RobotFrame> samples() {
    return samples;
  }

  /** Returns the frames in which the game state changed, or the robot fell or got up. */
  public List<RobotFrame> changes() {
    return changes;
  }

  /** Returns frames in which the referee's clock has just moved on. */
  public List<RobotFrame> ticks() {
    return ticks;
  }

  public long frames() {
    return frames;
  }

  /**
   * Returns how many frames are missing where the logger was not resting. A log may keep only every
   * nth frame, so its commonest stride is the measure.
   */
  public long dropped() {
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

  public @Nullable Long falls() {
    return falls;
  }

  /** Returns the share of frames in play in which the robot knew where the ball was, or NaN. */
  public double ballKnown() {
    return (double) framesWithBall / framesInPlay;
  }

  public long firstTime() {
    return samples.isEmpty() ? 0 : samples.get(0).t();
  }

  public long lastTime() {
    return last == null ? 0 : last.t();
  }

  public double firstBattery() {
    return firstBattery;
  }

  public double lastBattery() {
    return lastBattery;
  }

  public double leftLegHeat() {
    return leftLegHeat;
  }

  public double rightLegHeat() {
    return rightLegHeat;
  }

  /** Returns the frame with the hottest joint. */
  public @Nullable RobotFrame hottest() {
    return hottest;
  }

  /** Returns the robot's own idea of its jersey number; 0 if it has none. */
  int jersey() {
    return jersey;
  }
}
