package dev.postgame.game.robocup.model.robot;

import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.archive.RobotFiles;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.model.Problems;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one robot's folder holds, still on the robot's own clock. A log without a frame is left out.
 */
public record RobotRecording(
    GamePart part,
    RobotFiles files,
    NaoInfo info,
    @Nullable RobotLog game,
    @Nullable RobotLog sensors,
    Problems problems) {

  public List<RobotLog> logs() {
    return Stream.concat(Stream.ofNullable(game), Stream.ofNullable(sensors)).toList();
  }

  /**
   * Returns the jersey's number from the first of the folder's name, nao.info and the log that has
   * it; else 0.
   */
  public int number() {
    return IntStream.of(
            files.name().jersey(),
            Objects.requireNonNullElse(info.jersey(), 0),
            game == null ? 0 : game.jersey())
        .filter(number -> number > 0 && number <= Jersey.HIGHEST)
        .findFirst()
        .orElse(0);
  }

  public @Nullable String head() {
    return files.name().head() == null ? info.head() : files.name().head();
  }

  /** A faulty release put a serial in the folder's name, so nao.info comes first. */
  public @Nullable String body() {
    return info.body() == null ? files.name().body() : info.body();
  }

  public long firstTime() {
    return game != null ? game.firstTime() : sensors == null ? 0 : sensors.firstTime();
  }

  public OptionalLong firstPlaying() {
    return game == null
        ? OptionalLong.empty()
        : game.changes().stream()
            .filter(frame -> frame.state().equals("playing"))
            .mapToLong(RobotFrame::t)
            .findFirst();
  }

  public double heat() {
    return logs().stream()
        .flatMapToDouble(
            log ->
                DoubleStream.of(
                    log.leftLegHeat(),
                    log.rightLegHeat(),
                    log.hottest() == null ? Double.NaN : log.hottest().jointHeat()))
        .reduce(Double.NaN, RobotLog::higher);
  }
}
