package dev.postgame.engine;

import java.time.Instant;

/** A match's start and end as a person has set them, for a game whose logs do not state them. */
public record MatchTimes(String game, Instant start, Instant end) {
  public boolean overlaps(MatchTimes other) {
    return game.equals(other.game) && !start.isAfter(other.end) && !end.isBefore(other.start);
  }
}
