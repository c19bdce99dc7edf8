package dev.postgame.game.server.read.cs2;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.ScoreboardBuilder;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a Counter-Strike match's restarts, rounds, pauses and restored backups, and who is there
 * to spawn.
 */
final class Cs2RoundTracker {
  /** Twice what a server holds. */
  private static final int MOST_PRESENT = 128;

  /**
   * A freeze period. It becomes a round only once something happens, as a restart or the log's end
   * may follow it.
   */
  private record Freeze(long time, long line) {}

  private final LineCursor line;
  private final MatchSplitter splitter;
  private final Map<TrackedPlayer, PlayerMention> present = new LinkedHashMap<>();
  private final Set<TrackedPlayer> gone = new HashSet<>();
  private @Nullable Freeze freeze;

  /** The number that the game gave the coming round, or 0. */
  private int announced;

  private boolean warmUp;
  private boolean frozen;
  private boolean paused;
  private boolean restoring;

  Cs2RoundTracker(LineCursor line, MatchSplitter splitter) {
    this.line = line;
    this.splitter = splitter;
  }

  /**
   * Notes a player's side. The disconnected are still named, by their suicide or their last
   * grenade.
   */
  void see(PlayerMention player) {
    if (player.plays()
        && !player.doubtful()
        && !gone.contains(player.person())
        && present.put(player.person(), player) == null
        && present.size() > MOST_PRESENT) {
      present.remove(present.keySet().iterator().next());
    }
  }

  void arrive(PlayerMention player) {
    gone.remove(player.person());
    see(player);
  }

  void depart(PlayerMention player) {
    present.remove(player.person());
    gone.add(player.person());
    CandidateMatch candidate = running();
    if (candidate != null) {
      candidate.leave(player);
    }
  }

  void startMatch() {
    forgetFreeze();
    // Whatever was missed came before this start.
    splitter.begin().late = false;
    warmUp = false;
    startFreeze();
  }

  void restart() {
    forgetFreeze();
    splitter.abandon();
  }

  void startWarmUp() {
    restart();
    warmUp = true;
  }

  void endWarmUp() {
    warmUp = false;
  }

  void startFreeze() {
    if (splitter.candidate() == null && !warmUp) {
      splitter.begin();
    }
    CandidateMatch candidate = following();
    if (candidate != null) {
      if (freeze != null) {
        candidate.scoreboards.remove(freeze.line);
      }
      freeze = new Freeze(candidate.clock.now(), line.number());
      frozen = true;
      restoring = false;
      pause(paused);
    }
  }

  /** Ends the freeze period. Whoever joined or changed team in it is alive too. */
  void startPlay() {
    CandidateMatch candidate = running();
    if (freeze == null && (candidate == null || candidate.round().ended)) {
      startFreeze();
    }
    frozen = false;
    pause(false);
    candidate = live();
    if (candidate != null) {
      for (PlayerMention player : present.values()) {
        if (!candidate.hasSpawned(player) || !player.person().alive) {
          candidate.inferSpawn(player);
        }
      }
    }
  }

  /** A pause that is called in a round takes hold in the next freeze period. */
  void pause(boolean paused) {
    this.paused = paused;
    CandidateMatch candidate = following();
    if (candidate != null) {
      candidate.clock.pause(paused && frozen);
    }
  }

  /** Notes that a backup was loaded, which undoes at least the round under way. */
  void restore() {
    CandidateMatch candidate = running();
    if (candidate != null && !candidate.round().ended) {
      candidate.annulFrom(candidate.round().number);
    }
    restoring = true;
  }

  boolean isFrozen() {
    return frozen;
  }

  boolean isRestoring() {
    return restoring;
  }

  /** Notes which round comes next. If it has been played, it and all after it are annulled. */
  void announce(int number) {
    announced = following() == null ? 0 : Math.max(0, number);
  }

  void keep(ScoreboardBuilder scoreboard) {
    CandidateMatch candidate = following();
    if (candidate != null && freeze != null) {
      candidate.scoreboards.put(freeze.line, scoreboard);
    }
  }

  void endGame(int ct, int t) {
    CandidateMatch candidate = following();
    if (candidate != null) {
      forgetFreeze();
      candidate.overAt = line.number();
      candidate.finalScores[0] = ct;
      candidate.finalScores[1] = t;
    }
  }

  /** Returns the match whose round a side has just won, or null if none is followed. */
  @Nullable CandidateMatch win() {
    if (splitter.candidate() == null && !warmUp && !splitter.expectsWarmUp()) {
      splitter.missedStart();
    }
    frozen = false;
    return live();
  }

  void endMap() {
    CandidateMatch candidate = following();
    if (candidate != null) {
      annulReplayed(candidate);
      if (isKnifeRound(candidate)) {
        splitter.abandon();
      }
    }
    freeze = null;
    announced = 0;
    warmUp = false;
    frozen = false;
    paused = false;
    present.clear();
    gone.clear();
  }

  /** Returns the match if a round is under way or just over, and else null. */
  @Nullable CandidateMatch running() {
    CandidateMatch candidate = following();
    return candidate == null || freeze != null || candidate.rounds.isEmpty() ? null : candidate;
  }

  /** As {@link #running}, for an event that turns a freeze period into a round. */
  @Nullable CandidateMatch live() {
    CandidateMatch candidate = following();
    if (candidate != null && freeze != null) {
      CandidateMatch resumed = splitter.resume(candidate, announced, present.keySet());
      if (!resumed.equals(candidate)) {
        candidate = resumed;
        freeze = new Freeze(candidate.clock.now(), freeze.line);
        pause(paused);
      }
      annulReplayed(candidate);
      candidate.startRound(
          announced > 0 ? announced : candidate.nextRoundNumber(), freeze.time, freeze.line);
      for (PlayerMention player : present.values()) {
        candidate.spawn(player, freeze.time, freeze.line, EventBatch.INFERRED);
      }
      freeze = null;
      announced = 0;
    }
    return running();
  }

  /** Counts an event that came while no match was live. */
  void leaveOut(int kind) {
    CandidateMatch candidate = splitter.candidate();
    splitter.leaveOut(
        candidate != null && candidate.isOver()
            ? LeftOutEvents.Reason.AFTER_END
            : LeftOutEvents.Reason.WARM_UP,
        kind);
  }

  private @Nullable CandidateMatch following() {
    CandidateMatch candidate = splitter.candidate();
    return candidate == null || candidate.isOver() ? null : candidate;
  }

  private void annulReplayed(CandidateMatch candidate) {
    if (announced > 0) {
      candidate.annulFrom(announced);
    }
  }

  private void forgetFreeze() {
    CandidateMatch candidate = following();
    if (candidate != null && freeze != null) {
      candidate.scoreboards.remove(freeze.line);
    }
    freeze = null;
    announced = 0;
  }

  /** A restart follows a knife round, unless the log stops first. */
  private static boolean isKnifeRound(CandidateMatch candidate) {
    if (candidate.completedRounds() != 1) {
      return false;
    }
    EventBatch events = candidate.standing.getFirst().events;
    List<String> weapons =
        IntStream.range(0, events.size())
            .filter(i -> events.kind(i) == EventKinds.KILL && events.actor(i) != events.target(i))
            .mapToObj(i -> String.valueOf(events.weapon(i)))
            .toList();
    return !weapons.isEmpty()
        && weapons.stream()
            .allMatch(weapon -> weapon.startsWith("knife") || weapon.equals("bayonet"));
  }
}
