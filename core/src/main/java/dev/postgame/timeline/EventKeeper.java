package dev.postgame.timeline;

/** A receiver of matches that stores their events in bulk, with no object for each. */
public interface EventKeeper {
  /** Takes the events of the match that it is handed next. */
  void keepEvents(EventStore events);
}
