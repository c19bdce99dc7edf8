package dev.postgame.game.robocup.model.robot;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.find.GamePart;
import dev.postgame.game.robocup.find.RobotFiles;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.input.InputException;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problems;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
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
  private interface Reading<T> {
    T read(InputFile file) throws IOException;
  }

  public static RobotRecording read(GamePart part, RobotFiles files, boolean withLogs) {
    ProblemLog problems = new ProblemLog();
    NaoInfo info = guarded(files.info(), NaoInfo::read, problems).orElse(NaoInfo.NONE);
    Function<@Nullable InputFile, Optional<RobotLog>> logs =
        file ->
            guarded(withLogs ? file : null, log -> RobotLog.read(log, problems), problems)
                .filter(log -> log.frames() > 0);
    return new RobotRecording(
        part,
        files,
        info,
        logs.apply(files.gameLog()).orElse(null),
        logs.apply(files.sensorLog()).orElse(null),
        problems.problems());
  }

  /** An empty file was reported with its folder. */
  private static <T> Optional<T> guarded(
      @Nullable InputFile file, Reading<T> reading, ProblemLog problems) {
    if (file == null || file.size() == 0) {
      return Optional.empty();
    }
    try {
      return Optional.of(reading.read(file));
    } catch (IOException e) {
      problems.add(IoFailures.unreadable(file.name(), e));
    } catch (InputException e) {
      problems.add(e.problem(file.name(), 0));
    }
    return Optional.empty();
  }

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
