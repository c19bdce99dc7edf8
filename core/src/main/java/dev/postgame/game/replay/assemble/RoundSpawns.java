package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.assemble.Lives.Life;
import dev.postgame.game.replay.assemble.Lives.Status;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies spawns, and decides who lives when a round starts: those who spawned in its countdown, or
 * everyone in a game that logs no spawns for it.
 */
final class RoundSpawns {
  /** Where no round_end tells when a countdown can have begun, it is this long at most. */
  private static final long COUNTDOWN_MS = 10_000;

  private record Spawn(long time, double x, double y, double z, double health) {}

  private final OpenMatch match;
  private final Roster roster;
  private final Lives lives;
  private final ReplayCursor cursor;

  /** Each player's last spawn since a round began or ended. */
  private final SortedMap<Integer, Spawn> spawns = new TreeMap<>();

  /** It stands if the next round ends without having started. */
  private @Nullable Problem lostRoundStart;

  private long startedAt;
  private boolean underWay;
  private boolean decided;

  RoundSpawns(OpenMatch match, Lives lives, ReplayCursor cursor) {
    this.match = match;
    this.roster = match.roster();
    this.lives = lives;
    this.cursor = cursor;
  }

  boolean isUnderWay() {
    return underWay;
  }

  /** Applies a spawn, which is the batch's last event, and whose line has the time given. */
  void spawn(EventBatch events, long logged) {
    int i = events.size() - 1;
    int player = events.actor(i);
    if (lives.isAlive(player) && !lives.of(player).inferred) {
      if (decided && lostRoundStart == null) {
        lostRoundStart = alreadyAlive(player, ", so a round_start may be missing");
      } else if (!decided && !startsSoon(logged)) {
        match.problems().add(alreadyAlive(player, ""));
      }
    }
    lives.spawn(player);
    spawns.put(
        player, new Spawn(events.time(i), events.x(i), events.y(i), events.z(i), events.health(i)));
  }

  void endRound(long time) {
    if (lostRoundStart != null) {
      match.problems().add(lostRoundStart);
    }
    lostRoundStart = null;
    spawns.values().removeIf(spawn -> spawn.time < time);
    underWay = false;
    decided = true;
  }

  /** Call it once the round_start has been added. */
  void startRound(long time) {
    spawns.keySet().removeIf(player -> !lives.isAlive(player));
    spawns
        .values()
        .removeIf(
            spawn -> underWay && (spawn.time <= startedAt || time - spawn.time > COUNTDOWN_MS));
    lives.startRound();
    Set<Integer> spawning = new HashSet<>();
    boolean anyAct = scanOpening(spawning);
    if (spawns.isEmpty() && spawning.isEmpty() && anyAct && !lives.logsRespawns()) {
      spawnEveryone(time);
    } else {
      carryOver(time, spawning);
    }
    spawns.clear();
    lostRoundStart = null;
    startedAt = time;
    underWay = true;
    decided = false;
  }

  /** Collects who spawns before the round's first kill, and returns whether anyone else acts. */
  private boolean scanOpening(Set<Integer> spawning) {
    boolean anyAct = false;
    for (Lookahead ahead = cursor.ahead();
        ahead.next() && ahead.kind() != EventKinds.ROUND_START; ) {
      String actor = ahead.actor();
      if (ahead.kind() == EventKinds.KILL) {
        return true;
      } else if (ahead.kind() == EventKinds.SPAWN && actor != null) {
        spawning.add(roster.player(actor));
      } else {
        anyAct |= actor != null;
      }
    }
    return anyAct;
  }

  private void carryOver(long time, Set<Integer> spawning) {
    int waiting = spawns.size();
    spawns.keySet().removeAll(spawning);
    // If half of them spawn again, the earlier spawns were a warm-up.
    if (spawns.size() * 2 > waiting) {
      lives.noteInference();
      spawns.forEach(
          (player, spawn) ->
              lives.inferSpawn(time, player).at(spawn.x, spawn.y, spawn.z).leaving(spawn.health));
    }
  }

  private void spawnEveryone(long time) {
    lives.noteInference();
    for (int player = 0; player < roster.playerCount(); player++) {
      Life life = lives.of(player);
      if (life.status != Status.LEFT && (life.everSpawned || !lives.logsSpawns())) {
        lives.inferSpawn(time, player);
      }
    }
  }

  private boolean startsSoon(long logged) {
    for (Lookahead ahead = cursor.ahead();
        ahead.next() && ahead.time() - logged <= COUNTDOWN_MS; ) {
      if (ahead.kind() == EventKinds.ROUND_START) {
        return true;
      }
    }
    return false;
  }

  private Problem alreadyAlive(int player, String cause) {
    return new Problem(
        cursor.file(),
        cursor.line(),
        Severity.WARNING,
        "already-alive",
        "player "
            + Problem.quote(roster.id(player))
            + " spawns while alive"
            + cause
            + "; the spawn was kept");
  }
}
