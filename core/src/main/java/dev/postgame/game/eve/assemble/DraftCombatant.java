package dev.postgame.game.eve.assemble;

import dev.postgame.engine.Roster;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.ScannedLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever or whatever acts or is acted on in one match. There is one instance for each. */
public final class DraftCombatant {
  public enum Role {
    PILOT,
    /** An NPC, wreck, drone or structure. All of one name are one party. */
    THING,
    /** A ship whose label does not tell the pilot. */
    UNIDENTIFIED
  }

  public final String name;
  public Role role;
  public final List<ScannedLog> logs = new ArrayList<>(0);
  public @Nullable String ship;
  public @Nullable FightSide side;

  /** Its number in the match's roster, once it has one. */
  public int number = Roster.NONE;

  DraftCombatant(String name, Role role) {
    this.name = name;
    this.role = role;
  }

  public boolean isPilot() {
    return role == Role.PILOT;
  }

  boolean isUnidentified() {
    return role == Role.UNIDENTIFIED;
  }

  public boolean isListener() {
    return !logs.isEmpty();
  }

  public boolean opposes(DraftCombatant other) {
    return side != null && other.side == side.other();
  }

  /** Returns whether a log of this pilot's was being written at the time. */
  public boolean isLoggedAt(long second) {
    for (ScannedLog log : logs) {
      if (log.firstSecond() <= second && second <= log.lastSecond()) {
        return true;
      }
    }
    return false;
  }

  public long lastLogged() {
    return logs.stream().mapToLong(ScannedLog::lastSecond).max().orElse(Long.MIN_VALUE);
  }

  /** Notes the hull, unless it is the capsule that an earlier one left behind. */
  void flies(@Nullable String hull) {
    if (hull != null && (ship == null || ItemTypes.isCapsule(ship))) {
      ship = hull;
    }
  }

  public @Nullable String sideId() {
    return side == null ? null : side.id;
  }

  @Override
  public String toString() {
    return ship == null || !isPilot() ? name : name + " (" + ship + ")";
  }
}
