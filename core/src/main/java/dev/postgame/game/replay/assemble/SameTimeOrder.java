package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.assemble.Lives.Life;
import dev.postgame.game.replay.assemble.Lives.Status;
import dev.postgame.game.replay.read.Lookahead;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among the later lines of one millisecond, an event that must have happened before the one
 * being read. Wherever the log's own order is possible, it stands.
 */
final class SameTimeOrder {
  private final Roster roster;
  private final Lives lives;
  private final RoundSpawns rounds;
  private final ReplayCursor cursor;
  private final TimeRepair times;

  SameTimeOrder(
      Roster roster, Lives lives, RoundSpawns rounds, ReplayCursor cursor, TimeRepair times) {
    this.roster = roster;
    this.lives = lives;
    this.rounds = rounds;
    this.cursor = cursor;
    this.times = times;
  }

  /** Returns the join that brings in a player who is not known yet. */
  @Nullable Lookahead joinOf(String id, long logged) {
    return find(
        logged, next -> next.kind() == EventKinds.JOIN && id.equals(next.actor()), next -> false);
  }

  @Nullable Lookahead before(long logged, int kind, int actor, int target) {
    return switch (kind) {
      case EventKinds.SPAWN, EventKinds.LEAVE ->
          lives.isAlive(actor) ? endOfLife(logged, actor) : null;
      case EventKinds.ROUND_START ->
          rounds.isUnderWay() ? inRound(logged, next -> next.kind() == EventKinds.ROUND_END) : null;
      case EventKinds.MATCH_END ->
          find(logged, next -> next.kind() != EventKinds.MATCH_END, next -> false);
      default -> EventValidator.isAct(kind) ? beforeAct(logged, kind, actor, target) : null;
    };
  }

  private @Nullable Lookahead beforeAct(long logged, int kind, int actor, int target) {
    Lookahead spawn = spawnOf(logged, actor);
    spawn = spawn == null ? spawnOf(logged, target) : spawn;
    if (spawn != null || kind != EventKinds.KILL || target == Roster.NONE) {
      return spawn;
    }
    String victim = roster.id(target);
    return find(
        logged,
        next -> next.kind() == EventKinds.HIT && victim.equals(next.target()),
        next -> next.kind() == EventKinds.ROUND_START || isSpawn(next, victim));
  }

  private @Nullable Lookahead spawnOf(long logged, int player) {
    if (player == Roster.NONE || lives.isAlive(player)) {
      return null;
    }
    Life life = lives.of(player);
    boolean justDied = life.status == Status.DEAD && life.endedAt == times.stated(logged);
    Predicate<Lookahead> wanted = next -> isSpawn(next, roster.id(player));
    Lookahead spawn = justDied ? null : find(logged, wanted, next -> false);
    if (spawn == null) {
      return null;
    }
    // Where the spawn is the next round's, so is the act.
    return find(logged, wanted.or(next -> next.kind() == EventKinds.ROUND_START), next -> false);
  }

  private @Nullable Lookahead endOfLife(long logged, int player) {
    String id = roster.id(player);
    return inRound(logged, next -> next.kind() == EventKinds.KILL && id.equals(next.target()));
  }

  private @Nullable Lookahead inRound(long logged, Predicate<Lookahead> wanted) {
    return find(logged, wanted, next -> next.kind() == EventKinds.ROUND_START);
  }

  private @Nullable Lookahead find(
      long logged, Predicate<Lookahead> wanted, Predicate<Lookahead> barrier) {
    for (Lookahead next = cursor.ahead();
        next.next() && next.time() == logged && !barrier.test(next); ) {
      if (wanted.test(next)) {
        return next;
      }
    }
    return null;
  }

  private static boolean isSpawn(Lookahead event, String player) {
    return event.kind() == EventKinds.SPAWN && player.equals(event.actor());
  }
}
