package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.assemble.Lives.Life;
import dev.postgame.game.replay.assemble.Lives.Status;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.model.Problem;
import dev.postgame.model.Times;

/** Judges whether an act is possible. Where it shows that a spawn is missing, it adds one. */
final class EventValidator {
  /** By this many acts since a death, a lost spawn is likelier than stray lines. */
  private static final int ACTS_THAT_SHOW_LIFE = 3;

  /** What comes sooner than this after a death is still part of it. */
  private static final long DYING_MS = 1000;

  /** By this long after a death, the shots that were under way have landed. */
  private static final long SETTLED_MS = 5000;

  /** If more players than this come on the map with no spawn, that is how the game logs. */
  private static final int MOST_LOST_SPAWNS = 2;

  private final Roster roster;
  private final Lives lives;
  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final long posthumousMs;
  private int lostSpawns;

  EventValidator(
      Roster roster, Lives lives, ReplayCursor cursor, ReplayWarnings warnings, long posthumousMs) {
    this.roster = roster;
    this.lives = lives;
    this.cursor = cursor;
    this.warnings = warnings;
    this.posthumousMs = posthumousMs;
  }

  /** Returns whether this kind of event takes living players. */
  static boolean isAct(int kind) {
    return kind >= EventKinds.MOVE && kind <= EventKinds.OBJECTIVE;
  }

  /**
   * Returns whether the act is kept, and if so applies it.
   *
   * @param stated the time on its line, which is before {@code time} if the line is out of order
   */
  boolean admit(long time, long stated, int kind, int actor, int target) {
    boolean deadTarget = target != Roster.NONE && lives.of(target).status == Status.DEAD;
    if (deadTarget && !admitDeadTarget(time, stated, kind, actor, target)) {
      warnings.skip("dead-target", "the " + name(kind) + " is on " + whoDied(target));
      return false;
    }
    if (actor != Roster.NONE && !lives.isAlive(actor) && !admitActor(time, kind, actor)) {
      return false;
    }
    if (target != Roster.NONE) {
      Life life = lives.of(target);
      if (life.status == Status.OFF_MAP || life.status == Status.LEFT) {
        bringOnMap(time, target);
      }
      if (kind == EventKinds.KILL) {
        lives.kill(time, actor, target);
      }
    }
    return true;
  }

  /**
   * Applies an own event that places its player. The dead may have one too, so it shows life only
   * in a log with no spawns.
   */
  void applyPlacing(long time, int player) {
    if (lives.logsSpawns()) {
      return;
    }
    Status status = lives.of(player).status;
    if (status == Status.DEAD) {
      respawnIfBack(time, player);
    } else if (status == Status.OFF_MAP && !anySpawnAhead()) {
      lives.inferUnloggedSpawn(time, player);
    }
  }

  private boolean anySpawnAhead() {
    for (Lookahead ahead = cursor.ahead(); ahead.next(); ) {
      if (ahead.kind() == EventKinds.SPAWN) {
        return true;
      }
    }
    return false;
  }

  private boolean admitDeadTarget(long time, long stated, int kind, int actor, int target) {
    if (kind != EventKinds.KILL) {
      return time == lives.of(target).endedAt
          || respawnIfBack(time, target)
          || cannotTellWhoLives();
    }
    if (isRepeat(stated, actor, target)) {
      return false;
    }
    lives.inferUnloggedSpawn(time, target);
    return true;
  }

  private boolean isRepeat(long stated, int killer, int victim) {
    Life life = lives.of(victim);
    boolean sameKiller = life.killer == (killer == Roster.NONE ? victim : killer);
    long since = stated - life.endedAt;
    return since <= 0 || (since < DYING_MS && (sameKiller || lives.logsRespawns()));
  }

  private boolean admitActor(long time, int kind, int actor) {
    Life life = lives.of(actor);
    boolean harms = harms(kind);
    if (life.status != Status.DEAD) {
      if (life.status == Status.OFF_MAP || (!harms && time > life.endedAt)) {
        bringOnMap(time, actor);
      }
      return true;
    }
    if (time - life.endedAt <= (harms ? posthumousMs : 0)) {
      return true;
    }
    if (respawnIfBack(time, actor)) {
      return true;
    }
    if (!harms && ++life.actsSinceDeath >= ACTS_THAT_SHOW_LIFE) {
      respawnActingPlayer(time, actor);
    } else if (!cannotTellWhoLives()) {
      String fault = "the " + name(kind) + " is by " + whoDied(actor);
      if (harms) {
        warnings.warn("dead-player", fault + "; it was kept, since the target did suffer");
      } else {
        warnings.skip("dead-player", fault);
      }
      return harms;
    }
    return true;
  }

  private boolean cannotTellWhoLives() {
    return lives.omitsSpawns() && !lives.logsRespawns();
  }

  /**
   * Brings back a dead player who is involved in an event, and returns true, if they seem to live.
   * The lines ahead may tell: the dead spawn next, and the living go on acting, and die.
   */
  private boolean respawnIfBack(long time, int player) {
    long since = time - lives.of(player).endedAt;
    if (since < DYING_MS) {
      return false;
    }
    String id = roster.id(player);
    int acts = 1;
    for (Lookahead ahead = cursor.ahead();
        ahead.next() && ahead.kind() != EventKinds.ROUND_START; ) {
      if (ahead.kind() == EventKinds.SPAWN && id.equals(ahead.actor())) {
        return false;
      }
      if (ahead.kind() == EventKinds.KILL && id.equals(ahead.target())) {
        lives.inferUnloggedSpawn(time, player);
        return true;
      }
      acts += isAct(ahead.kind()) && !harms(ahead.kind()) && id.equals(ahead.actor()) ? 1 : 0;
    }
    boolean keepsActing = acts >= ACTS_THAT_SHOW_LIFE;
    if (!lives.logsRespawns() || lives.omitsSpawns()) {
      if (keepsActing || since >= SETTLED_MS) {
        lives.inferUnloggedSpawn(time, player);
      }
    } else if (keepsActing) {
      respawnActingPlayer(time, player);
    }
    return lives.isAlive(player);
  }

  /** One missing respawn is a fault. Any more are how the game logs. */
  private void respawnActingPlayer(long time, int player) {
    if (lives.omitsSpawns()) {
      lives.inferUnloggedSpawn(time, player);
    } else {
      lives.suspectOmissions();
      replaceLostSpawn(time, player, " keeps acting after death, so a spawn must have been lost");
    }
  }

  private void bringOnMap(long time, int player) {
    if (lives.expectsSpawns() && lostSpawns++ < MOST_LOST_SPAWNS) {
      replaceLostSpawn(time, player, " has not spawned");
    } else {
      lives.inferUnloggedSpawn(time, player);
    }
  }

  private void replaceLostSpawn(long time, int player, String fault) {
    warnings.warn(
        "not-spawned", who(player) + fault + "; the event was kept, and the player spawns with it");
    lives.inferSpawn(time, player);
  }

  private String whoDied(int player) {
    return who(player) + ", who died at " + Times.exact(lives.of(player).endedAt);
  }

  private String who(int player) {
    return "player " + Problem.quote(roster.id(player));
  }

  private static boolean harms(int kind) {
    return kind == EventKinds.HIT || kind == EventKinds.KILL;
  }

  private static String name(int kind) {
    return EventKinds.STANDARD.get(kind);
  }
}
