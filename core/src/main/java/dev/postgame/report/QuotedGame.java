package dev.postgame.report;

import org.jspecify.annotations.Nullable;

/** A game whose events are each one line of text, which a report may show. */
public interface QuotedGame {
  /** Returns an event's line as a reader is to see it, or null if it is not to be shown. */
  @Nullable String quote(String line);
}
