package dev.postgame.game.eve.model;

import java.util.List;

/** One of a pilot's logs, and the seconds of the epoch in which it was being written. */
public record PilotLog(String file, long firstSecond, long lastSecond, long lastLine) {
  public static boolean anyCovers(List<PilotLog> logs, long second) {
    for (PilotLog log : logs) {
      if (log.firstSecond <= second && second <= log.lastSecond) {
        return true;
      }
    }
    return false;
  }
}
