package dev.postgame.spi;

import dev.postgame.model.Table;

/**
 * What a game may use while it finds its matches. Its jobs must log to their own {@link
 * JobContext}.
 */
public interface PlanContext {
  /** Returns what the user asked for. */
  Settings settings();

  /** Returns the log of problems that belong to no match. */
  ProblemLog problems();

  /**
   * Keeps rows that belong to no match, such as games known only from a schedule, for the {@link
   * Summarizer}. A library stores them. The table need not be declared, but its keys and cells
   * follow the same rules.
   */
  void runTable(Table table);
}
