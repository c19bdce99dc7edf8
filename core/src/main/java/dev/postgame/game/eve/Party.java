package dev.postgame.game.eve;

import dev.postgame.engine.Roster;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever or whatever acts or is acted on in one match. There is one instance for each. */
final class Party {
  enum Role {
    PILOT,
    /** An NPC, wreck, drone or structure. All of one name are one party. */
    THING,
    /** A ship whose label does not tell the pilot. */
    UNIDENTIFIED
  }

  final String name;
  Role role;
  final List<GameLog> logs = new ArrayList<>(0);
  @Nullable String ship;
  @Nullable Side side;

  /** Its number in the match's roster, once it has one. */
  int number = Roster.NONE;

  Party(String name, Role role) {
    this.name = name;
    this.role = role;
  }

  boolean isPilot() {
    return role == Role.PILOT;
  }

  boolean isUnidentified() {
    return role == Role.UNIDENTIFIED;
  }

  boolean isListener() {
    return !logs.isEmpty();
  }

  boolean opposes(Party other) {
    return side != null && other.side == side.other();
  }

  /** Returns whether a log of this pilot's was being written at the time. */
  boolean isLoggedAt(long second) {
    for (GameLog log : logs) {
      if (log.firstSecond() <= second && second <= log.lastSecond()) {
        return true;
      }
    }
    return false;
  }

  long lastLogged() {
    return logs.stream().mapToLong(GameLog::lastSecond).max().orElse(Long.MIN_VALUE);
  }

  /** Notes the hull, unless it is the capsule that an earlier one left behind. */
  void flies(@Nullable String hull) {
    if (hull != null && (ship == null || Types.isCapsule(ship))) {
      ship = hull;
    }
  }

  @Nullable String sideId() {
    return side == null ? null : side.id;
  }

  @Override
  public String toString() {
    return ship == null || !isPilot() ? name : name + " (" + ship + ")";
  }
}
