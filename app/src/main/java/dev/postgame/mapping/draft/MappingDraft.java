package dev.postgame.mapping.draft;

import dev.postgame.input.InputFile;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * A commented mapping that was guessed from logs.
 *
 * @param usable whether it can be used as it is
 * @param doubts its lines that most need checking, each with the reason
 * @param missing what was not found
 */
public record MappingDraft(String yaml, boolean usable, List<String> doubts, List<String> missing) {
  /** Returns a draft for the logs under some paths, or nothing if they have no rows. */
  public static Optional<MappingDraft> of(List<Path> paths, String game, ProblemLog problems)
      throws IOException {
    try (TemporaryCopies copies = new TemporaryCopies()) {
      List<InputFile> files = TableFiles.under(paths, copies, problems);
      return files.isEmpty() ? Optional.empty() : fromFiles(files, game, problems);
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  private static Optional<MappingDraft> fromFiles(
      List<InputFile> files, String game, ProblemLog problems) throws IOException, SQLException {
    try (LogDatabase db = LogDatabase.open(files, Runtime.getRuntime().availableProcessors())) {
      try {
        Optional<EventTable> table = EventTable.find(files, db, problems);
        return table.map(events -> new Drafter(events).draft(game));
      } catch (SQLException e) {
        problems.error(files.get(0).source(), 0, "malformed", db.reason(e));
      } catch (LogSample.QueryFailure e) {
        problems.error(files.get(0).source(), 0, "limit", db.reason(e.reason));
      }
      return Optional.empty();
    }
  }
}
