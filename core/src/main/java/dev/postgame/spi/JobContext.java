package dev.postgame.spi;

/** What a running job may use, on its own thread only. That holds for its matches too. */
public interface JobContext {
  /** Returns what the user asked for. */
  Settings settings();

  /** Returns the log of problems that belong to no match. */
  ProblemLog problems();

  /**
   * Starts a match. One that is never finished gives no report, and is an error unless the job logs
   * its own.
   */
  MatchWriter begin(MatchStart start);
}
