package dev.postgame.spark.parts;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.correction.CorrectionFile;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.Locations;
import dev.postgame.spark.logs.LogGroup;
import dev.postgame.spi.ProblemLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts a task's matches and problems down to its groups, so that a later run can redo one group.
 */
final class GroupFindings {
  private static final class OfGroup {
    final LogGroup group;
    final ProblemLog problems = new ProblemLog();
    final Set<String> keys = new LinkedHashSet<>();
    boolean gaveAMatch;

    OfGroup(LogGroup group) {
      this.group = group;
    }

    Map<String, @Nullable Object> record(@Nullable String signature, @Nullable String key) {
      return Json.object(
          "logs",
          group.id(),
          "scope",
          group.scope().name(),
          "signature",
          signature,
          "match_key",
          key);
    }
  }

  /** From here on it is worth telling that a group cannot be split. */
  private static final int MANY_FILES = 1000;

  private final List<OfGroup> all;
  private final Map<String, OfGroup> byFileName = new HashMap<>();
  private final ProblemLog toTell = new ProblemLog();
  private final Set<String> unusedFlags = new LinkedHashSet<>();
  private long failed;

  GroupFindings(List<LogGroup> groups) {
    all = groups.stream().map(OfGroup::new).toList();
    all.forEach(each -> each.group.files().forEach(file -> byFileName.put(file.name(), each)));
    for (LogGroup group : groups) {
      if (group.files().size() >= MANY_FILES) {
        toTell.note(
            group.id(),
            0,
            "one-task",
            "one task read all "
                + group.files().size()
                + " files here, since a match may have several; if none does, --split says so");
      }
    }
  }

  void add(Report match) {
    match.files().forEach(file -> of(file).gaveAMatch = true);
    toTell.addAll(match.problems());
  }

  /** Takes a problem that belongs to no match. */
  void add(Problem problem) {
    if (problem.code().equals(TaskResult.UNUSED_FLAG)) {
      unusedFlags.add(problem.message());
    } else if (!needsTheWholeRun(problem)) {
      of(problem.file()).problems.add(problem);
      toTell.add(problem);
      failed += problem.severity() == Severity.ERROR ? 1 : 0;
    }
  }

  /** Returns the groups that have given neither a match nor a problem. */
  List<LogGroup> unheardOf() {
    return all.stream()
        .filter(each -> !each.gaveAMatch && each.problems.problems().listed().isEmpty())
        .map(each -> each.group)
        .toList();
  }

  TaskResult result(CatalogContent content, Part part, long added, long replaced) {
    return new TaskResult(
        Map.of(content, List.of(part)),
        added,
        replaced,
        failed,
        unusedFlags,
        TaskResult.asJson(toTell));
  }

  /** As with {@code import}, what failed or gave nothing is tried again by the next run. */
  void store(Connection db, String flags) throws SQLException {
    Sql.each(
        db,
        "SELECT file, match_key FROM matches LEFT JOIN files USING (match_key)",
        row -> of(row.getString(1)).keys.add(row.getString(2)));
    List<Map<String, @Nullable Object>> records = new ArrayList<>();
    List<Map<String, @Nullable Object>> problems = new ArrayList<>();
    for (OfGroup each : all) {
      Problems own = each.problems.problems();
      each.keys.forEach(key -> records.add(each.record(null, key)));
      if (each.gaveAMatch && !own.has(Severity.ERROR)) {
        each.group.files().forEach(file -> records.add(each.record(file.signature(flags), null)));
      } else if (each.keys.isEmpty()) {
        records.add(each.record(null, null));
      }
      if (!own.listed().isEmpty()) {
        problems.add(
            Json.object(
                "paths", List.of(each.group.id()), "problems", ReportEncoder.problems(own)));
      }
    }
    Inserts.into(db, GroupRecord.TABLE, records);
    Sql.run(db, "DELETE FROM run_problems");
    Inserts.into(db, "run_problems", problems);
    Sql.run(db, "UPDATE run_tables SET paths = [?::VARCHAR]", all.get(0).group.id());
  }

  /** A name may be of something within an archive. What names no file goes to the first group. */
  private OfGroup of(@Nullable String name) {
    return Locations.withFoldersAbove(requireNonNullElse(name, ""))
        .filter(byFileName::containsKey)
        .map(byFileName::get)
        .findFirst()
        .orElse(all.get(0));
  }

  /** Another task may have a match, or the player whom a correction names. */
  private static boolean needsTheWholeRun(Problem problem) {
    return problem.code().equals("no-match")
        || (problem.severity() != Severity.ERROR
            && problem.file() != null
            && CorrectionFile.isNamedAsUsual(problem.file()));
  }
}
