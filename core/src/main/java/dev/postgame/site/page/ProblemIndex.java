package dev.postgame.site.page;

import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.table.FixedTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The problems of a whole site: each match's, and those of no match. */
public final class ProblemIndex {
  private static final int LISTED_PER_CODE = 300;

  private final Map<String, Long> counts = new TreeMap<>();
  private final Map<String, Integer> listedCounts = new HashMap<>();
  private final List<Object> listed = new ArrayList<>();

  /** The folder is that of their match, or null. */
  public void add(Problems problems, @Nullable String folder) {
    problems.counts().forEach((code, count) -> counts.merge(code, count, Long::sum));
    problems.listed().forEach(problem -> list(problem, folder));
  }

  Object encode() {
    return object("counts", counts, "listed", listed);
  }

  private void list(Problem problem, @Nullable String folder) {
    if (listedCounts.merge(problem.code(), 1, Integer::sum) <= LISTED_PER_CODE) {
      Map<String, @Nullable Object> row = new LinkedHashMap<>(FixedTable.PROBLEMS.row(problem));
      row.put(MatchTables.REPORT.key(), folder);
      listed.add(row);
    }
  }
}
