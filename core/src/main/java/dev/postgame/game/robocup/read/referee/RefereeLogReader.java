package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;

/** Reads a controller's log of either form. */
public final class RefereeLogReader {
  private RefereeLogReader() {}

  public static boolean recognises(FileHead head) {
    return YamlLogReader.recognises(head) || TextLogReader.recognises(head);
  }

  /** Reads a log of either form; throws {@link InputException} if it has no usable beginning. */
  public static RefereeLog read(InputFile file, ProblemLog problems) throws IOException {
    return read(file, problems, Long.MAX_VALUE);
  }

  private static RefereeLog read(InputFile file, ProblemLog problems, long entries)
      throws IOException {
    return TextLogReader.recognises(FileHead.of(file))
        ? TextLogReader.read(file, problems)
        : YamlLogReader.read(file, problems, entries);
  }

  /** Reads just enough to tell which game a log is of. */
  public static RefereeLog readOpening(InputFile file) throws IOException {
    return read(file, new ProblemLog(), 2);
  }
}
