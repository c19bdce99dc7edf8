package dev.postgame;

import dev.postgame.model.Event;
import dev.postgame.model.PlayerState;
import dev.postgame.model.Report;
import dev.postgame.timeline.EventStore;
import java.util.List;
import java.util.stream.Stream;

/**
 * A match's events in memory. Times are milliseconds from its start, and a look-up takes
 * logarithmic time.
 */
public final class Timeline {
  private final Report report;
  private final EventStore store;

  Timeline(Report report, EventStore store) {
    this.report = report;
    this.store = store;
  }

  /** Returns the match's report. */
  public Report report() {
    return report;
  }

  /** Returns how many events there are. */
  public long size() {
    return store.size();
  }

  /** Returns the types of event that the match's game has. */
  public List<String> types() {
    return store.types();
  }

  /** Returns all the events, in order. */
  public Stream<Event> events() {
    return events(0, Long.MAX_VALUE);
  }

  /** Returns the events from {@code fromMs} to {@code toMs}, both included. */
  public Stream<Event> events(long fromMs, long toMs) {
    return store.events(fromMs, toMs);
  }

  /** Returns the events in that time in which the player with this id acts or is acted on. */
  public Stream<Event> events(String player, long fromMs, long toMs) {
    return store.events(player, fromMs, toMs);
  }

  /** Returns every player's state once the events up to and at this time have happened. */
  public List<PlayerState> stateAt(long ms) {
    return store.stateAt(ms);
  }
}
