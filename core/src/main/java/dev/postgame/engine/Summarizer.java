package dev.postgame.engine;

import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's own totals across the matches of a run. It sees each report once, in order, and must not
 * keep it.
 */
public interface Summarizer {
  /** Adds a match that {@code job} gave. */
  default void add(Report report, Job job) {}

  /** Returns the game's tables, and logs what only the whole run shows. */
  default List<Table> finish(ProblemLog problems) {
    return List.of();
  }

  /**
   * Returns who a row of a report's {@code players} or {@code teams} table is from match to match,
   * or null to leave it out of the totals by player or by team.
   */
  default @Nullable String key(Report report, Table table, Row row) {
    return row.text("id");
  }
}
