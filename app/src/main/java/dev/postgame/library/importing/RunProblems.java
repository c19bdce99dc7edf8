package dev.postgame.library.importing;

import dev.postgame.library.store.Sql;
import dev.postgame.model.Problems;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.Locations;
import dev.postgame.report.MergedProblems;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.ProblemLog;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Keeps an import's problems that belong to no match, in place of those that its paths gave before.
 */
final class RunProblems {
  private static final String OF_THESE_PATHS =
      " FROM run_problems WHERE list_has_all(?::JSON::VARCHAR[], paths)";

  private final Set<String> paths = new TreeSet<>();

  /** The files that were not read again, and the folders above them. */
  private final Set<String> unread = new HashSet<>();

  static List<String> pathsOf(List<LogFile> files) {
    return files.stream()
        .map(LogFile::source)
        .distinct()
        .map(source -> Path.of(source).toAbsolutePath().normalize().toString())
        .sorted()
        .toList();
  }

  void add(List<LogFile> files, boolean read) {
    paths.addAll(pathsOf(files));
    if (!read) {
      files.forEach(file -> Locations.withFoldersAbove(file.name()).forEach(unread::add));
    }
  }

  /** What was found in a file that has not been read again still holds. */
  void store(Connection db, Appenders out, Problems found) throws SQLException {
    List<Problems> all = new ArrayList<>(List.of(found));
    Sql.each(
        db,
        "SELECT problems" + OF_THESE_PATHS + " ORDER BY rowid",
        row -> {
          ProblemLog kept = new ProblemLog();
          ReportDecoder.problems(JsonValue.parse(row.getString(1))).listed().stream()
              .filter(problem -> unread.contains(problem.file()))
              .forEach(kept::add);
          all.add(kept.problems());
        },
        Json.text(paths));
    Sql.run(db, "DELETE" + OF_THESE_PATHS, Json.text(paths));
    Problems merged = MergedProblems.of(all);
    if (!paths.isEmpty() && !merged.listed().isEmpty()) {
      out.row("run_problems", List.copyOf(paths), Json.text(ReportEncoder.problems(merged)));
    }
  }
}
