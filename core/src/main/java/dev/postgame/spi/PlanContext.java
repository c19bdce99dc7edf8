package dev.postgame.spi;

import dev.postgame.model.Table;

/** What a game may use while it finds its matches. */
public interface PlanContext {
  /** Returns what the user asked for. */
  Settings settings();

  /** Returns the log of problems that belong to no match. */
  ProblemLog problems();

  /**
   * Keeps rows that belong to no match, such as games known only from a schedule, for the {@link
   * Summarizer}. A library stores them.
   */
  void runTable(Table table);
}
