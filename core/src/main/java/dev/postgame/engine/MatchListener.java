package dev.postgame.engine;

import dev.postgame.report.ReportBuilder;

/**
 * An analysis on a match's one pass. It sees only final events, in order, and must not keep the
 * batch.
 */
public interface MatchListener {
  /** When a listener sees an event, relative to its effect on the players' state. */
  enum Phase {
    BEFORE_STATE,
    STATE,
    AFTER_STATE
  }

  default Phase phase() {
    return Phase.BEFORE_STATE;
  }

  /** Returns whether to be shown events of this kind. It is asked once a kind. */
  default boolean wants(int kind) {
    return true;
  }

  void on(EventBatch events, int i);

  /** Adds the results to the report, once the match has ended at {@code endMs}. */
  default void finish(long endMs, ReportBuilder report) {}
}
