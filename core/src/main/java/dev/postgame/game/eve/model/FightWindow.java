package dev.postgame.game.eve.model;

import java.util.List;
import java.util.Set;

/**
 * A match, or a fight outside any match: its time in seconds of the epoch, and the evidence for
 * that.
 *
 * @param firstCombat the start if there is no combat, as is {@code lastCombat}
 * @param began what shows that it began, in words, as {@code ended} does for its end
 * @param anchors by which it is known again
 */
public record FightWindow(
    boolean isMatch,
    long start,
    long end,
    long firstCombat,
    long lastCombat,
    String began,
    String ended,
    List<String> files,
    Set<String> anchors) {
  public String noun() {
    return isMatch ? "match" : "fight";
  }

  public String id() {
    return noun() + "-" + EveTime.compact(start);
  }

  /** Returns a time as milliseconds from the start. */
  public long ms(long second) {
    return (second - start) * 1000;
  }
}
