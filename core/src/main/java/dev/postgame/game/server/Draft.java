package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Roster;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What may turn out to be a match. It is held back, because a later line can restart it or annul
 * its rounds.
 */
final class Draft {
  final Clock clock;
  final long firstLine;
  final List<Round> rounds = new ArrayList<>();

  /** The rounds that have not been annulled. */
  final Deque<Round> standing = new ArrayDeque<>();

  /** The game's own scoreboards, by the line of the round start at which each was written. */
  final TreeMap<Long, GameScoreboard> scoreboards = new TreeMap<>();

  @Nullable String map;

  /** The line that ended the game, or 0. */
  long overAt;

  /** Whether a round was seen to end before the first was seen to begin. */
  boolean late;

  private final Line line;
  private final Sides sides;
  private final List<Tag> tags = new ArrayList<>();
  private final IdentityHashMap<Tag, Integer> tagNumbers = new IdentityHashMap<>();
  private final BitSet loggedKinds = new BitSet();

  Draft(Line line, Sides sides) {
    this.line = line;
    this.sides = sides;
    this.clock = new Clock(line.wallTime());
    this.firstLine = line.number();
  }

  boolean isOver() {
    return overAt > 0;
  }

  long completedRounds() {
    return standing.stream().filter(round -> round.ended).count();
  }

  /** Returns whether anyone played, and a round was completed. */
  boolean isMatch() {
    return !tags.isEmpty() && completedRounds() > 0;
  }

  /** Returns whether the log begins after the match did. */
  boolean isPartial() {
    return late || standing.getLast().number > standing.size();
  }

  /** Returns whether any line stated an event of this kind. */
  boolean has(int kind) {
    return loggedKinds.get(kind);
  }

  Tag tag(int number) {
    return tags.get(number);
  }

  /** Returns the latest round; there must be one. */
  Round round() {
    return rounds.get(rounds.size() - 1);
  }

  /** Starts a round as of an earlier line, after which no event was added. */
  void startRound(int number, long time, long atLine) {
    rounds.add(new Round(number));
    standing.add(round());
    round().events.add(time, Kinds.ROUND_START, 0, atLine);
  }

  int nextRoundNumber() {
    return standing.isEmpty() ? 1 : standing.getLast().number + 1;
  }

  EventBatch endRound(int winner) {
    round().ended = true;
    round().winner = winner;
    return add(Kinds.ROUND_END, null, null);
  }

  /** Takes back the round with this number, and all after it. */
  void annulFrom(int number) {
    while (!standing.isEmpty() && standing.getLast().number >= number) {
      standing.removeLast().annulled = true;
    }
  }

  /**
   * Adds the current line's event, after a spawn for anyone who cannot have been in it without one.
   */
  EventBatch add(int kind, @Nullable Tag actor, @Nullable Tag target) {
    if (actor != null && !hasSpawned(actor)) {
      inferSpawn(actor);
    }
    if (target != null && (!hasSpawned(target) || (kind == Kinds.KILL && !target.person().alive))) {
      inferSpawn(target);
    }
    if (target != null && kind == Kinds.KILL) {
      target.person().alive = false;
    }
    loggedKinds.set(kind);
    return round()
        .events
        .add(clock.now(), kind, 0, line.number())
        .by(number(actor))
        .on(number(target));
  }

  void spawn(Tag player) {
    loggedKinds.set(Kinds.SPAWN);
    spawn(player, clock.now(), line.number(), 0);
  }

  void inferSpawn(Tag player) {
    spawn(player, clock.now(), line.number(), EventBatch.INFERRED);
  }

  void spawn(Tag player, long time, long atLine, int flags) {
    if (!player.plays()) {
      return;
    }
    Person person = player.person();
    person.round = round();
    person.alive = true;
    person.health = (int) Roster.DEFAULT_HEALTH;
    person.wounds.clear();
    EventBatch event =
        round()
            .events
            .add(time, Kinds.SPAWN, 0, atLine)
            .by(number(player))
            .flagged(flags)
            .put("side", sides.names().get(player.side()));
    if (person.role != null) {
      event.put("class", person.role);
    }
  }

  void leave(Tag player) {
    if (hasSpawned(player)) {
      add(Kinds.LEAVE, new Tag(player.person(), player.name(), Sides.NONE), null);
    }
  }

  /** Returns whether the player has spawned in the latest round. */
  boolean hasSpawned(Tag player) {
    return round().equals(player.person().round);
  }

  private int number(@Nullable Tag tag) {
    if (tag == null) {
      return Roster.NONE;
    }
    Integer number = tagNumbers.get(tag);
    if (number == null) {
      number = tags.size();
      tagNumbers.put(tag, number);
      tags.add(tag);
    }
    return number;
  }
}
