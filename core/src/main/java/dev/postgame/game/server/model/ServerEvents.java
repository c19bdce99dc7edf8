package dev.postgame.game.server.model;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Match;

/** A match's events, with its own numbers for players and teams. */
public final class ServerEvents {
  private final EventBatch events;

  /** Takes over the batch. */
  public ServerEvents(EventBatch events) {
    this.events = events;
  }

  public void addTo(Match match) {
    for (int i = 0; i < events.size(); i++) {
      match.add(events.time(i), events.kind(i), 0, events.line(i)).copy(events, i);
    }
  }
}
