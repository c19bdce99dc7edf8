package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Counter-Strike's hits, deaths and assists. */
final class Cs2Combat {
  /** The least that earns one of the assists which the game does log. */
  private static final int LEAST_ASSIST_DAMAGE = 26;

  private final Line line;
  private final Cs2Rounds rounds;

  /** The assist that the last suicide earned, which a line may yet state. */
  private @Nullable Person inferredAssister;

  Cs2Combat(Line line, Cs2Rounds rounds) {
    this.line = line;
    this.rounds = rounds;
  }

  /** Reads on in a line that gives the player's position, from its first number. */
  void positioned(Tag player) {
    Point at = line.point();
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
      die(null, player, at, "planted_c4");
    }
  }

  void assist(Tag player, boolean flash) {
    Tag victim = line.player();
    Draft draft = live(OwnKinds.ASSIST);
    if (draft != null && player.opposes(victim) && !player.person().equals(inferredAssister)) {
      EventBatch event = draft.add(OwnKinds.ASSIST, player, victim);
      if (flash) {
        event.put("flash", true);
      }
    }
  }

  private void hit(Tag attacker, Point from) {
    Tag victim = line.player();
    Point to = position();
    String weapon = weapon();
    int damage = Math.max(0, line.integer("damage"));
    int health = Math.max(0, line.integer("health"));
    boolean head = "head".equals(line.text("hitgroup"));
    rounds.see(victim);
    Draft draft = live(Kinds.HIT);
    if (draft == null) {
      return;
    }
    Person person = victim.person();
    if (!person.alive && health > 0) {
      draft.inferSpawn(victim);
    }
    EventBatch event = draft.add(Kinds.HIT, attacker, victim);
    // The logged damage includes overkill, and is often one short of the loss.
    int lost =
        !person.alive ? 0 : health == 0 ? person.health : Math.max(damage, person.health - health);
    person.health = health;
    if (attacker.opposes(victim)) {
      person.wounds.merge(attacker, lost, Integer::sum);
    }
    Point.place(event, from, to)
        .of(damage)
        .leaving(health)
        .with(weapon)
        .flagged(head ? EventBatch.HEADSHOT : 0)
        .put("health_lost", lost);
  }

  private void kill(Tag killer, Point from) {
    Tag victim = line.player();
    Point to = position();
    String weapon = weapon();
    rounds.see(victim);
    inferredAssister = null;
    Draft draft = live(Kinds.KILL);
    if (draft != null) {
      Point.place(draft.add(Kinds.KILL, killer, victim), from, to)
          .with(weapon)
          .flagged(line.contains("headshot") ? EventBatch.HEADSHOT : 0);
    }
  }

  /**
   * A death by oneself or the bomb. The bomb's is also logged as a suicide, so the dead do not die
   * again.
   */
  private void die(@Nullable Tag killer, Tag victim, Point at, String weapon) {
    Draft draft = live(Kinds.KILL);
    if (draft == null || (draft.hasSpawned(victim) && !victim.person().alive)) {
      return;
    }
    Point.place(draft.add(Kinds.KILL, killer, victim), Point.UNKNOWN, at).with(weapon);
    Tag assister =
        victim.person().wounds.entrySet().stream()
            .filter(wound -> wound.getValue() >= LEAST_ASSIST_DAMAGE)
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(null);
    inferredAssister = assister == null ? null : assister.person();
    if (assister != null) {
      draft.add(OwnKinds.ASSIST, assister, victim).flagged(EventBatch.INFERRED);
    }
  }

  private @Nullable Draft live(int kind) {
    Draft draft = rounds.live();
    if (draft == null) {
      rounds.leaveOut(kind);
    }
    return draft;
  }

  private Point position() {
    line.expect(" [");
    Point point = line.point();
    line.expect(']');
    return point;
  }

  private String weapon() {
    line.expect(" with ");
    return line.quoted();
  }
}
