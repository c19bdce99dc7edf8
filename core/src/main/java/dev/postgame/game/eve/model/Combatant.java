package dev.postgame.game.eve.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whoever or whatever acts or is acted on in one fight.
 *
 * @param number its place among the fight's combatants
 */
public record Combatant(
    int number,
    String name,
    Role role,
    @Nullable String ship,
    @Nullable FightSide side,
    List<PilotLog> logs) {
  public enum Role {
    PILOT,
    /** An NPC, wreck, drone or structure. All of one name are one combatant. */
    THING,
    /** A ship whose label does not tell the pilot. */
    UNIDENTIFIED
  }

  public boolean isPilot() {
    return role == Role.PILOT;
  }

  public boolean isListener() {
    return !logs.isEmpty();
  }

  public boolean opposes(Combatant other) {
    return side != null && other.side == side.other();
  }

  /** Returns whether a log of this pilot's was being written at the time. */
  public boolean isLoggedAt(long second) {
    return PilotLog.anyCovers(logs, second);
  }

  public long lastLogged() {
    return logs.stream().mapToLong(PilotLog::lastSecond).max().orElse(Long.MIN_VALUE);
  }

  public @Nullable String sideId() {
    return side == null ? null : side.id;
  }

  /** Each is a key for every event, so only its number is compared. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Combatant that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public String toString() {
    return ship == null || !isPilot() ? name : name + " (" + ship + ")";
  }
}
