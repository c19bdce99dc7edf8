package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.PilotLog;
import dev.postgame.input.InputFile;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One session of one pilot, as a first quick reading finds it: whose it is and when it has combat.
 * It is small, so that thousands can be held at once.
 */
public final class ScannedLog {
  public final InputFile source;
  public final LogHeading header;
  final long firstLine;
  public final CombatIndex combat = new CombatIndex();
  private String listener;
  private long lastLine;
  private long firstSecond = Long.MAX_VALUE;
  private long lastSecond = Long.MIN_VALUE;
  private int entries;
  private int combatLines;
  private long firstCombat;
  private int firstCombatHash;

  /** Equal for two copies of a log, even if one is longer. */
  public record Origin(
      @Nullable String listener, @Nullable Long startedAt, long firstCombat, int firstCombatHash) {
    public static final Comparator<Origin> ORDER =
        Comparator.comparing((Origin origin) -> Objects.requireNonNullElse(origin.listener, ""))
            .thenComparingLong(Origin::firstCombat)
            .thenComparingInt(Origin::firstCombatHash);
  }

  public ScannedLog(InputFile source, LogHeading header, long firstLine) {
    this.source = source;
    this.header = header;
    this.firstLine = firstLine;
    this.listener = Objects.requireNonNullElse(header.listener(), "");
  }

  public void add(EveLineReader entry) {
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

  public Origin origin() {
    return new Origin(
        header.listener(),
        header.startedAt(),
        combatLines == 0 ? firstSecond : firstCombat,
        firstCombatHash);
  }

  public String listener() {
    return listener;
  }

  /** Names the pilot of a log that does not. */
  public void nameListener(String name) {
    listener = name;
  }

  long lastLine() {
    return lastLine;
  }

  public int entries() {
    return entries;
  }

  public int combatLines() {
    return combatLines;
  }

  /** Some headers are in local time, and so later than their own entries. */
  public long firstSecond() {
    return Math.min(firstSecond, Objects.requireNonNullElse(header.startedAt(), firstSecond));
  }

  public long lastSecond() {
    return lastSecond;
  }

  public PilotLog extent() {
    return new PilotLog(source.name(), firstSecond(), lastSecond, lastLine);
  }
}
