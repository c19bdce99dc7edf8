package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Match;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Problem;
import dev.postgame.model.Times;

/**
 * Knows who is alive, and judges whether an event is possible. Where a spawn was lost, it adds one.
 */
final class EventValidator {
  /** By this many acts since a death, a lost spawn is likelier than stray lines. */
  private static final int ACTS_THAT_SHOW_LIFE = 3;

  private enum Status {
    OFF_MAP,
    LEFT,
    ALIVE,
    DEAD
  }

  private static final class PlayerStatus {
    Status status = Status.OFF_MAP;
    long diedAt;
    int actsSinceDeath;
  }

  private final Match match;
  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final long posthumousMs;
  private final PerPlayer<PlayerStatus> statuses = new PerPlayer<>(player -> new PlayerStatus());
  private boolean roundDecided;
  private boolean warnedOfLostRoundStart;

  EventValidator(Match match, ReplayCursor cursor, ReplayWarnings warnings, long posthumousMs) {
    this.match = match;
    this.cursor = cursor;
    this.warnings = warnings;
    this.posthumousMs = posthumousMs;
  }

  boolean isAlive(int player) {
    return statuses.get(player).status == Status.ALIVE;
  }

  /** Returns whether the event is kept, and if so applies it. */
  boolean admit(long time, int kind, int actor, int target) {
    switch (kind) {
      case EventKinds.SPAWN -> spawn(actor);
      case EventKinds.LEAVE -> statuses.get(actor).status = Status.LEFT;
      case EventKinds.JOIN -> replace(statuses.get(actor), Status.LEFT, Status.OFF_MAP);
      case EventKinds.ROUND_START, EventKinds.ROUND_END -> round(kind);
      case EventKinds.MATCH_END -> {}
      default -> {
        return admitAct(time, kind, actor, target);
      }
    }
    return true;
  }

  private boolean admitAct(long time, int kind, int actor, int target) {
    if (target != Roster.NONE && isPastHarm(time, kind, target)) {
      warnings.skip(
          "dead-target",
          "the "
              + name(kind)
              + " is on "
              + who(target)
              + ", who died at "
              + Times.exact(statuses.get(target).diedAt));
      return false;
    }
    if (actor != Roster.NONE && !isAlive(actor) && !admitActor(time, kind, actor)) {
      return false;
    }
    if (target != Roster.NONE) {
      PlayerStatus victim = statuses.get(target);
      if (victim.status == Status.OFF_MAP || victim.status == Status.LEFT) {
        inferSpawn(time, target, " has not spawned");
      }
      if (kind == EventKinds.KILL) {
        victim.status = Status.DEAD;
        victim.diedAt = time;
        victim.actsSinceDeath = 0;
      }
    }
    return true;
  }

  private boolean isPastHarm(long time, int kind, int target) {
    PlayerStatus victim = statuses.get(target);
    return victim.status == Status.DEAD && (kind == EventKinds.KILL || time > victim.diedAt);
  }

  private boolean admitActor(long time, int kind, int actor) {
    PlayerStatus known = statuses.get(actor);
    boolean harms = kind == EventKinds.HIT || kind == EventKinds.KILL;
    if (known.status != Status.DEAD) {
      if (known.status == Status.OFF_MAP || !harms) {
        inferSpawn(time, actor, " has not spawned");
      }
      return true;
    }
    if (time - known.diedAt <= (harms ? posthumousMs : 0)) {
      return true;
    }
    String fault =
        "the " + name(kind) + " is by " + who(actor) + ", who died at " + Times.exact(known.diedAt);
    if (harms) {
      warnings.warn("dead-player", fault + "; it was kept, since the target did suffer");
    } else if (++known.actsSinceDeath < ACTS_THAT_SHOW_LIFE) {
      warnings.skip("dead-player", fault);
      return false;
    } else {
      inferSpawn(time, actor, " keeps acting after death, so a spawn must have been lost");
    }
    return true;
  }

  private void spawn(int player) {
    // After a round's end, these all have one cause: its next round_start was lost.
    if (isAlive(player) && !warnedOfLostRoundStart) {
      warnings.warn(
          "already-alive",
          who(player)
              + " spawns while alive"
              + (roundDecided ? ", so a round_start may be missing" : "")
              + "; the spawn was kept");
      warnedOfLostRoundStart = roundDecided;
    }
    statuses.get(player).status = Status.ALIVE;
  }

  private void round(int kind) {
    roundDecided = kind == EventKinds.ROUND_END;
    warnedOfLostRoundStart = false;
    if (kind == EventKinds.ROUND_START) {
      for (PlayerStatus known : statuses.made()) {
        known.status = known.status == Status.LEFT ? Status.LEFT : Status.OFF_MAP;
      }
    }
  }

  private void inferSpawn(long time, int player, String fault) {
    warnings.warn(
        "not-spawned", who(player) + fault + "; the event was kept, and the player spawns with it");
    statuses.get(player).status = Status.ALIVE;
    cursor.addEvent(time, EventKinds.SPAWN).by(player).flagged(EventBatch.INFERRED);
  }

  private static void replace(PlayerStatus known, Status from, Status to) {
    known.status = known.status == from ? to : known.status;
  }

  private String who(int player) {
    return "player " + Problem.quote(match.roster().id(player));
  }

  private static String name(int kind) {
    return EventKinds.STANDARD.get(kind);
  }
}
