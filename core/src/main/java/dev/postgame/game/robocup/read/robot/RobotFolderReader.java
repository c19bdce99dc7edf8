package dev.postgame.game.robocup.read.robot;

import dev.postgame.game.robocup.model.archive.GamePart;
import dev.postgame.game.robocup.model.archive.RobotFiles;
import dev.postgame.game.robocup.model.robot.NaoInfo;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.game.robocup.model.robot.RobotRecording;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the files in one robot's folder. Each fails alone. */
public final class RobotFolderReader {
  private interface Reading<T> {
    T read(InputFile file) throws IOException;
  }

  private RobotFolderReader() {}

  public static RobotRecording read(GamePart part, RobotFiles files, boolean withLogs) {
    ProblemLog problems = new ProblemLog();
    NaoInfo info = guarded(files.info(), NaoInfoReader::read, problems).orElse(NaoInfo.NONE);
    Function<@Nullable InputFile, Optional<RobotLog>> logs =
        file ->
            guarded(
                    withLogs ? file : null,
                    log -> new RobotLogReader(log, problems).read(),
                    problems)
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
}
