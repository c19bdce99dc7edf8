package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.read.referee.RefereeLogReader;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads a game's referee's logs, of which there are usually several copies, and keeps each once.
 */
public final class RefereeLogCopies {
  /**
   * A log that is no copy of another.
   *
   * @param openedAt of the first log, if this one was restarted from it
   */
  public record Original(
      RefereeLog log, @Nullable Instant openedAt, List<String> copies, ProblemLog problems) {}

  private RefereeLogCopies() {}

  /**
   * Returns the originals, the fullest first. A log that cannot be read is reported to {@code
   * problems}.
   */
  public static List<Original> read(List<InputFile> files, ProblemLog problems) {
    List<Original> logs = new ArrayList<>();
    List<Problem> refused = new ArrayList<>();
    Map<String, List<String>> copiesByContent = new HashMap<>();
    for (InputFile file : files) {
      try {
        List<String> copies =
            copiesByContent.computeIfAbsent(
                files.size() == 1 ? "" : fingerprint(file), unused -> new ArrayList<>());
        copies.add(file.name());
        if (file.size() == 0) {
          problems.warning(file.name(), 0, "empty-log", "the log is empty");
        } else if (copies.size() == 1) {
          ProblemLog own = new ProblemLog();
          RefereeLog log = RefereeLogReader.read(file, own);
          logs.add(new Original(log, log.setup().openedAt(), copies, own));
        }
      } catch (IOException e) {
        problems.add(IoFailures.unreadable(file.name(), e));
      } catch (InputException e) {
        refused.add(e.problem(file.name(), 0));
      }
    }
    // Beside a good copy, a file without a beginning costs nothing.
    refused.forEach(
        problem ->
            problems.add(
                logs.isEmpty()
                    ? problem
                    : new Problem(
                        problem.file(),
                        problem.line(),
                        Severity.WARNING,
                        problem.code(),
                        problem.message())));
    logs.sort(
        Comparator.comparingInt((Original each) -> each.log.actionTimes().size())
            .thenComparingLong(
                each ->
                    each.log.read()
                        - each.log.skipped().getOrDefault("cut-off", 0L)
                        - each.log.skipped().getOrDefault("malformed", 0L))
            .reversed());
    List<Original> originals = new ArrayList<>();
    logs.forEach(log -> addUnlessCovered(log, originals));
    return originals;
  }

  private static void addUnlessCovered(Original next, List<Original> originals) {
    for (int i = 0; i < originals.size(); i++) {
      Original fuller = originals.get(i);
      if (next.log.isStartOf(fuller.log)) {
        fuller.copies.addAll(next.copies);
        Instant first = next.openedAt;
        boolean restarted =
            first != null
                && fuller.openedAt != null
                && first.isBefore(fuller.openedAt)
                && !next.log.actionTimes().isEmpty();
        if (restarted) {
          originals.set(i, new Original(fuller.log, first, fuller.copies, fuller.problems));
          fuller.problems.note(
              next.log.file().name(),
              0,
              "copy",
              "the controller was restarted from this log; the later one repeats it, and is read instead");
        } else if (next.log.actionTimes().isEmpty() && !Objects.equals(first, fuller.openedAt)) {
          fuller.problems.note(
              next.log.file().name(),
              0,
              "empty-log",
              "nothing happens in this log; the game's other one is read instead");
        } else if (next.log.read() < fuller.log.read()
            || next.problems.problems().has(Severity.WARNING)) {
          fuller.problems.warning(
              next.log.file().name(),
              0,
              "cut-off",
              "this copy of the referee's log is cut off or damaged; the fullest copy is read instead");
        }
        return;
      }
    }
    originals.add(next);
  }

  /** Copies can be large, and a checksum is many times faster than a parse. */
  private static String fingerprint(InputFile file) throws IOException {
    CRC32C checksum = new CRC32C();
    long size = 0;
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = file.open()) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        checksum.update(buffer, 0, count);
        size += count;
      }
    } catch (EOFException cutOffArchive) {
      return "cut off " + file.location();
    }
    return size + " " + checksum.getValue();
  }
}
