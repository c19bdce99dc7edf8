package dev.postgame.game.server.read.cs2;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LoggedPosition;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Counter-Strike's hits, deaths and assists. */
final class Cs2CombatParser {
  /** The least that earns one of the assists which the game does log. */
  private static final int LEAST_ASSIST_DAMAGE = 26;

  private static final String BOMB = "planted_c4";

  /** The day of the update since which the scoreboard counts a death by the bomb. */
  private static final long BOMB_DEATHS_COUNT_FROM =
      Instant.parse("2025-10-02T00:00:00Z").toEpochMilli();

  private final LineCursor line;
  private final Cs2RoundTracker rounds;

  /** The assist that the last suicide earned, which a line may yet state. */
  private @Nullable TrackedPlayer inferredAssister;

  Cs2CombatParser(LineCursor line, Cs2RoundTracker rounds) {
    this.line = line;
    this.rounds = rounds;
  }

  /** Reads on in a line that gives the player's position, from its first number. */
  void positioned(PlayerMention player) {
    LoggedPosition at = line.point();
    line.expect("] ");
    if (line.take("attacked ")) {
      hit(player, at);
    } else if (line.take("killed ")) {
      if (!line.take("other ")) {
        kill(player, at);
      }
    } else if (line.take("committed suicide with ")) {
      die(player, player, at, line.quoted());
    } else if (line.take("was killed by the bomb")) {
      die(null, player, at, BOMB);
    }
  }

  void assist(PlayerMention player, boolean flash) {
    PlayerMention victim = line.player();
    CandidateMatch candidate = live(ServerKinds.ASSIST);
    if (candidate != null && player.opposes(victim) && !player.person().equals(inferredAssister)) {
      EventBatch event = candidate.add(ServerKinds.ASSIST, player, victim);
      if (flash) {
        event.put("flash", true);
      }
    }
  }

  private void hit(PlayerMention attacker, LoggedPosition from) {
    PlayerMention victim = line.player();
    LoggedPosition to = position();
    String weapon = weapon();
    int damage = Math.max(0, line.integer("damage"));
    int health = Math.max(0, line.integer("health"));
    boolean head = "head".equals(line.text("hitgroup"));
    rounds.see(victim);
    CandidateMatch candidate = live(EventKinds.HIT);
    if (candidate == null) {
      return;
    }
    TrackedPlayer person = victim.person();
    if (!person.alive && health > 0) {
      candidate.inferSpawn(victim);
    }
    EventBatch event = candidate.add(EventKinds.HIT, attacker, victim);
    int lost = person.alive ? healthLost(person.health, damage, health) : 0;
    person.health = health;
    if (attacker.opposes(victim)) {
      person.wounds.merge(attacker, lost, Integer::sum);
    }
    LoggedPosition.place(event, from, to)
        .of(damage)
        .leaving(health)
        .with(weapon)
        .flagged(head ? EventBatch.HEADSHOT : 0)
        .put("health_lost", lost);
  }

  /**
   * The logged damage includes overkill, and is often one short of the loss. Any more than that
   * went to something that is not logged, such as a fall.
   */
  private static int healthLost(int before, int damage, int after) {
    int loss = before - after;
    if (loss > damage + 1) {
      return damage;
    }
    return after == 0 ? loss : Math.max(damage, loss);
  }

  private void kill(PlayerMention killer, LoggedPosition from) {
    PlayerMention victim = line.player();
    LoggedPosition to = position();
    String weapon = weapon();
    rounds.see(victim);
    inferredAssister = null;
    CandidateMatch candidate = live(EventKinds.KILL);
    if (candidate != null) {
      LoggedPosition.place(candidate.add(EventKinds.KILL, killer, victim), from, to)
          .with(weapon)
          .flagged(line.contains("headshot") ? EventBatch.HEADSHOT : 0);
    }
  }

  /**
   * A death by oneself or the bomb. The bomb's is also logged as a suicide, so the dead do not die
   * again.
   */
  private void die(
      @Nullable PlayerMention killer, PlayerMention victim, LoggedPosition at, String weapon) {
    CandidateMatch candidate = live(EventKinds.KILL);
    if (candidate == null
        || (candidate.hasSpawned(victim) ? !victim.person().alive : !victim.plays())) {
      return;
    }
    EventBatch death =
        LoggedPosition.place(
                candidate.add(EventKinds.KILL, killer, victim), LoggedPosition.UNKNOWN, at)
            .with(weapon);
    if (weapon.equals(BOMB) && line.wallTime() < BOMB_DEATHS_COUNT_FROM) {
      death.flagged(EventBatch.UNCOUNTED).put("counted", false);
      return;
    }
    if (rounds.isFrozen()) {
      candidate.round().frozenSuicides.add(victim.person());
    }
    PlayerMention assister =
        victim.person().wounds.entrySet().stream()
            .filter(wound -> wound.getValue() >= LEAST_ASSIST_DAMAGE)
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(null);
    inferredAssister = assister == null ? null : assister.person();
    if (assister != null) {
      candidate.add(ServerKinds.ASSIST, assister, victim).flagged(EventBatch.INFERRED);
    }
  }

  private @Nullable CandidateMatch live(int kind) {
    CandidateMatch candidate = rounds.live();
    if (candidate == null) {
      rounds.leaveOut(kind);
    }
    return candidate;
  }

  private LoggedPosition position() {
    line.expect(" [");
    LoggedPosition point = line.point();
    line.expect(']');
    return point;
  }

  private String weapon() {
    line.expect(" with ");
    return line.quoted();
  }
}
