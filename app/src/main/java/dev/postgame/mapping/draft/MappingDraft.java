package dev.postgame.mapping.draft;

import dev.postgame.input.InputFile;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A commented mapping that was guessed from logs.
 *
 * @param usable whether it can be used as it is
 * @param doubts its lines that most need checking, each with the reason
 * @param missing what was not found
 */
public record MappingDraft(String yaml, boolean usable, List<String> doubts, List<String> missing) {
  private static final int LINES_SHOWN = 5;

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

  /** Names a game after its logs, so that drafts for two games differ. */
  public static String gameIdFor(Path logs, List<Game> others) {
    String name =
        String.valueOf(logs.toAbsolutePath().normalize().getFileName())
            .toLowerCase(Locale.ROOT)
            .replaceFirst("\\..*", "")
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    return Stream.concat(
            Stream.of(name, "my-game"), Stream.iterate(2, n -> n + 1).map(n -> "my-game-" + n))
        .filter(id -> id.matches("[a-z].{0,30}"))
        .filter(id -> others.stream().noneMatch(game -> game.id().equals(id)))
        .findFirst()
        .orElseThrow();
  }

  /** Returns how the first of the logs begins, if it is text. */
  public static List<String> firstLines(Path logs) throws IOException {
    try (TemporaryCopies copies = new TemporaryCopies()) {
      List<InputFile> files = TableFiles.under(List.of(logs), copies, new ProblemLog());
      return files.isEmpty() || files.get(0).extension().equals("parquet")
          ? List.of()
          : files.get(0).head().lines().limit(LINES_SHOWN).toList();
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
