package dev.postgame.game.eve;

import dev.postgame.input.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One session of one pilot, as a first quick reading finds it: whose it is and when it has combat.
 * It is small, so that thousands can be held at once.
 */
final class GameLog {
  final Source source;
  final Header header;
  final long firstLine;
  final CombatIndex combat = new CombatIndex();
  private String listener;
  private long lastLine;
  private long firstSecond = Long.MAX_VALUE;
  private long lastSecond = Long.MIN_VALUE;
  private int entries;
  private int combatLines;
  private long firstCombat;
  private int firstCombatHash;

  /** Equal for two copies of a log, even if one is longer. */
  record Origin(
      @Nullable String listener, @Nullable Long startedAt, long firstCombat, int firstCombatHash) {}

  GameLog(Source source, Header header, long firstLine) {
    this.source = source;
    this.header = header;
    this.firstLine = firstLine;
    this.listener = Objects.requireNonNullElse(header.listener(), "");
  }

  void add(LogLines entry) {
    lastLine = entry.number();
    firstSecond = Math.min(firstSecond, entry.second());
    lastSecond = Math.max(lastSecond, entry.second());
    entries++;
    if (!entry.isCombat()) {
      return;
    }
    if (combatLines++ == 0) {
      firstCombat = entry.second();
      firstCombatHash = entry.text().hashCode();
    }
    combat.add(entry.second(), lastLine);
  }

  Origin origin() {
    return new Origin(
        header.listener(),
        header.startedAt(),
        combatLines == 0 ? firstSecond : firstCombat,
        firstCombatHash);
  }

  String listener() {
    return listener;
  }

  /** Names the pilot of a log that does not. */
  void nameListener(String name) {
    listener = name;
  }

  long lastLine() {
    return lastLine;
  }

  int entries() {
    return entries;
  }

  int combatLines() {
    return combatLines;
  }

  /** Some headers are in local time, and so later than their own entries. */
  long firstSecond() {
    return Math.min(firstSecond, Objects.requireNonNullElse(header.startedAt(), firstSecond));
  }

  long lastSecond() {
    return lastSecond;
  }
}
