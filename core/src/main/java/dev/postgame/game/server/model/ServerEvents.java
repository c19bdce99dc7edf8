package dev.postgame.game.server.model;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.OpenMatch;

/** A match's events, with its own numbers for players and teams. */
public final class ServerEvents {
  private final EventBatch events;

  /** Takes over the batch. */
  public ServerEvents(EventBatch events) {
    this.events = events;
  }

  public void addTo(OpenMatch match, LogFiles files) {
    int file = -1;
    int number = 0;
    for (int i = 0; i < events.size(); i++) {
      long place = events.line(i);
      if (LogFiles.file(place) != file) {
        file = LogFiles.file(place);
        number = match.file(files.name(place));
      }
      match.add(events.time(i), events.kind(i), number, LogFiles.line(place)).copy(events, i);
    }
  }
}
