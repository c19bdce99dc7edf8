package dev.postgame.spi;

import dev.postgame.model.Report;
import dev.postgame.model.Table;
import java.util.List;

/**
 * A game's own totals across matches. The reports may come from logs or from a library, so it must
 * need nothing but what it is given here.
 */
public interface Summarizer {
  /** Takes each report once, in order, and must not keep it. */
  default void add(Report report) {}

  /**
   * Returns the game's tables of totals, and logs what only the whole run shows. Their keys cannot
   * be {@code matches}, {@code players} or {@code teams}.
   *
   * @param runTables those that the game {@link PlanContext#runTable kept} when it planned
   */
  default List<Table> finish(List<Table> runTables, ProblemLog problems) {
    return List.of();
  }
}
