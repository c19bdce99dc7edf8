package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What may turn out to be a match. It is held back, because a later line can restart it or annul
 * its rounds.
 */
public final class CandidateMatch {
  public final PausableClock clock;
  public final long firstLine;
  public final ProblemLog problems = new ProblemLog();
  public final ArrayList<CandidateRound> rounds = new ArrayList<>();

  /** The rounds that have not been annulled. */
  public final Deque<CandidateRound> standing = new ArrayDeque<>();

  /** The game's own scoreboards, by the line of the round start at which each was written. */
  public final TreeMap<Long, ScoreboardBuilder> scoreboards = new TreeMap<>();

  /** Starts before it that would have been matches, had the log stopped there. */
  public final List<CandidateMatch> abandoned = new ArrayList<>();

  public @Nullable String map;

  /** The line that ended the game, or 0. */
  public long overAt;

  /** The line at which the log went on to something else, or 0 if the log stopped first. */
  public long stoppedAt;

  /** The line that had last loaded a map by then, or 0. */
  public long mapLine;

  /** Each side's score as the game gave it at the end; -1 where it did not. */
  public final int[] finalScores = {-1, -1};

  /** Whether its first round is surely no warm-up, and so makes a match even if it never ends. */
  public boolean surelyLive;

  /** The first line after a restart of the server at which it went on from a backup, or 0. */
  public long resumedAt;

  /** Whether a round is known to have been played before the first that is here. */
  public boolean late;

  private final LineCursor line;
  private final SideNames sides;
  private final ArrayList<PlayerMention> mentions = new ArrayList<>();
  private final IdentityHashMap<PlayerMention, Integer> mentionNumbers = new IdentityHashMap<>();
  private final BitSet loggedKinds = new BitSet();

  CandidateMatch(LineCursor line, SideNames sides) {
    this(line, sides, new PausableClock(line.wallTime()), line.number());
  }

  private CandidateMatch(LineCursor line, SideNames sides, PausableClock clock, long firstLine) {
    this.line = line;
    this.sides = sides;
    this.clock = clock;
    this.firstLine = firstLine;
  }

  public boolean isOver() {
    return overAt > 0;
  }

  public long completedRounds() {
    return standing.stream().filter(round -> round.ended).count();
  }

  /** Returns whether anyone played, and a round was completed or at least fought in. */
  boolean isMatch() {
    return !mentions.isEmpty() && (completedRounds() > 0 || (surelyLive && hasFight()));
  }

  /** Returns whether the log begins after the match did. */
  public boolean isPartial() {
    return late || standing.getLast().number > standing.size();
  }

  /** Returns the kinds of event that some line stated. */
  public Set<Integer> loggedKinds() {
    return loggedKinds.stream().boxed().collect(Collectors.toUnmodifiableSet());
  }

  public PlayerMention mention(int number) {
    return mentions.get(number);
  }

  /** Returns everyone whom its events name, some of them more than once. */
  public Stream<TrackedPlayer> people() {
    return mentions.stream().map(PlayerMention::person);
  }

  /** Returns the latest round; there must be one. */
  public CandidateRound round() {
    return rounds.get(rounds.size() - 1);
  }

  /** Starts a round as of an earlier line, after which no event was added. */
  public void startRound(int number, long time, long atLine) {
    rounds.add(new CandidateRound(number, clock.mark()));
    standing.add(round());
    round().events.add(time, EventKinds.ROUND_START, 0, atLine);
  }

  public int nextRoundNumber() {
    return standing.isEmpty() ? 1 : standing.getLast().number + 1;
  }

  public EventBatch endRound(int winner) {
    round().ended = true;
    round().winner = winner;
    return add(EventKinds.ROUND_END, null, null);
  }

  /** Takes back the round with this number, and all after it. */
  public void annulFrom(int number) {
    while (!standing.isEmpty() && standing.getLast().number >= number) {
      standing.removeLast().annulled = true;
    }
  }

  /** Moves the latest round into a match of its own. */
  CandidateMatch splitBeforeLastRound() {
    CandidateRound round = rounds.remove(rounds.size() - 1);
    standing.removeLast();
    EventBatch events = round.events;
    CandidateMatch later =
        new CandidateMatch(line, sides, clock.splitAt(round.start, events.line(0)), events.line(0));
    later.map = map;
    later.overAt = overAt;
    overAt = 0;
    later.loggedKinds.or(loggedKinds);
    later.mentions.addAll(mentions);
    later.mentionNumbers.putAll(mentionNumbers);
    round.number = 1;
    round.events = new EventBatch(events.size());
    for (int i = 0; i < events.size(); i++) {
      round
          .events
          .add(events.time(i) - round.start.now(), events.kind(i), 0, events.line(i))
          .copy(events, i);
    }
    later.rounds.add(round);
    later.standing.add(round);
    return later;
  }

  /** Returns whether a backup of this match could lead to that round for any of these players. */
  boolean leadsTo(int number, Set<TrackedPlayer> players) {
    return number > standing.getFirst().number
        && number <= nextRoundNumber()
        && people().anyMatch(players::contains);
  }

  /**
   * Adds the current line's event, after a spawn for anyone who cannot have been in it without one.
   */
  public EventBatch add(int kind, @Nullable PlayerMention actor, @Nullable PlayerMention target) {
    if (actor != null && !hasSpawned(actor)) {
      inferSpawn(actor);
    }
    if (target != null
        && (!hasSpawned(target) || (kind == EventKinds.KILL && !target.person().alive))) {
      inferSpawn(target);
    }
    if (target != null && kind == EventKinds.KILL) {
      target.person().alive = false;
    }
    loggedKinds.set(kind);
    return round()
        .events
        .add(clock.now(), kind, 0, line.number())
        .by(number(actor))
        .on(number(target));
  }

  public void spawn(PlayerMention player) {
    loggedKinds.set(EventKinds.SPAWN);
    spawn(player, clock.now(), line.number(), 0);
  }

  public void inferSpawn(PlayerMention player) {
    spawn(player, clock.now(), line.number(), EventBatch.INFERRED);
  }

  public void spawn(PlayerMention player, long time, long atLine, int flags) {
    if (!player.plays()) {
      return;
    }
    TrackedPlayer person = player.person();
    person.round = round();
    person.alive = true;
    person.health = (int) Roster.DEFAULT_HEALTH;
    person.wounds.clear();
    EventBatch event =
        round()
            .events
            .add(time, EventKinds.SPAWN, 0, atLine)
            .by(number(player))
            .flagged(flags)
            .put("side", sides.names().get(player.side()));
    if (person.role != null) {
      event.put("class", person.role);
    }
  }

  public void leave(PlayerMention player) {
    if (hasSpawned(player)) {
      add(EventKinds.LEAVE, player.on(SideNames.NONE), null);
    }
  }

  /** Returns whether the player has spawned in the latest round. */
  public boolean hasSpawned(PlayerMention player) {
    return round().equals(player.person().round);
  }

  private int number(@Nullable PlayerMention mention) {
    if (mention == null) {
      return Roster.NONE;
    }
    Integer number = mentionNumbers.get(mention);
    if (number == null) {
      number = mentions.size();
      mentionNumbers.put(mention, number);
      mentions.add(mention);
    }
    return number;
  }

  private boolean hasFight() {
    EventBatch events = round().events;
    return IntStream.range(0, events.size())
        .filter(i -> events.kind(i) == EventKinds.KILL || events.kind(i) == EventKinds.HIT)
        .anyMatch(i -> mention(events.actor(i)).opposes(mention(events.target(i))));
  }
}
