package dev.postgame.engine;

/** What a running job may use. */
public interface JobContext {
  Settings settings();

  Workers workers();

  /** Returns the log of problems that belong to no match. */
  ProblemLog problems();

  /** Starts a match. A match that is never finished gives no report. */
  Match begin(String id);
}
