package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Event;
import dev.postgame.model.Recap;
import dev.postgame.model.Times;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** Keeps the last seconds of events, to tell what led to a death or a goal. */
public final class RecapRecorder implements MatchListener {
  private static final int EVENTS_PER_RECAP = 300;
  private static final int EVENTS = 10_000;
  private static final int RECENT = 4096;

  private final OpenMatch match;
  private final long windowMs;
  private final IntPredicate kinds;
  private final Deque<Event> recent = new ArrayDeque<>();
  private int kept;

  /**
   * Attach it before the listener that asks for recaps, and they end with the event that led to
   * asking.
   */
  public RecapRecorder(OpenMatch match, long windowMs, IntPredicate kinds) {
    this.match = match;
    this.windowMs = windowMs;
    this.kinds = kinds;
  }

  @Override
  public boolean wants(int kind) {
    return match.settings().wantsVisuals() && kinds.test(kind);
  }

  @Override
  public void on(EventBatch events, int i) {
    if (kept < EVENTS) {
      recent.add(match.event(events, i));
      while (recent.size() > RECENT || recent.getFirst().t() < events.time(i) - windowMs) {
        recent.removeFirst();
      }
    }
  }

  /** Returns whether another recap would be kept, so that a title need not be made in vain. */
  public boolean hasRoom() {
    return match.settings().wantsVisuals() && kept < EVENTS;
  }

  /**
   * Adds a recap of the recent events that involve the player, or of all if that is {@link
   * Roster#NONE}.
   */
  public void add(long time, int player, String title) {
    if (!hasRoom()) {
      return;
    }
    String id = match.roster().idOrNull(player);
    List<Event> events =
        recent.stream()
            .filter(
                event ->
                    event.t() >= time - windowMs
                        && (id == null || id.equals(event.player()) || id.equals(event.target())))
            .toList();
    int first = Math.max(0, events.size() - EVENTS_PER_RECAP);
    String cut =
        first == 0 ? "" : " (the last " + EVENTS_PER_RECAP + " of " + events.size() + " events)";
    match
        .report()
        .visuals()
        .add(new Recap(time, id, title + cut, List.copyOf(events.subList(first, events.size()))));
    kept += events.size() - first + 1;
    if (!hasRoom()) {
      match
          .report()
          .visuals()
          .note("Recaps stop at " + Times.clock(time) + ", to keep the report small.");
    }
  }
}
