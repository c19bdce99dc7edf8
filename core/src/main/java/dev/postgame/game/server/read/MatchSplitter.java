package dev.postgame.game.server.read;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.server.model.SideNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts a log into matches, as its game's parser tells of starts, restarts and changes of map. */
public final class MatchSplitter {
  /** A knife round is one round; a game that was restarted after more was at least begun. */
  private static final int ROUNDS_OF_A_BEGUN_GAME = 2;

  /** How long after a server went down its match may go on from a backup. */
  public static final long LONGEST_OUTAGE_MS = 2 * 60 * 60_000;

  private static final int MOST_ABANDONED = 20;
  private static final int SCRATCH_EVENTS = 256;

  private final LineCursor line;
  private final SideNames sides;
  private final LeftOutEvents leftOut;
  private final Consumer<CandidateMatch> onStop;
  private final Consumer<CandidateMatch> onMatch;
  private final EventBatch scratch = new EventBatch();
  private final List<CandidateMatch> abandoned = new ArrayList<>();
  private @Nullable CandidateMatch candidate;
  private @Nullable CandidateMatch restarted;

  /** A match that stopped unfinished. It is held until the next, since a backup may resume it. */
  private @Nullable CandidateMatch interrupted;

  private @Nullable String map;
  private boolean warmUpExpected;
  private boolean missedStart;

  /**
   * A match goes to {@code onStop} whenever it stops, and to {@code onMatch} once it cannot go on.
   */
  MatchSplitter(
      LineCursor line,
      SideNames sides,
      LeftOutEvents leftOut,
      Consumer<CandidateMatch> onStop,
      Consumer<CandidateMatch> onMatch) {
    this.line = line;
    this.sides = sides;
    this.leftOut = leftOut;
    this.onStop = onStop;
    this.onMatch = onMatch;
  }

  /** Ends whatever was played on this map, as the next one is loaded or the log ends. */
  void leaveMap() {
    close();
    map = null;
    warmUpExpected = false;
    missedStart = false;
  }

  /** Hands over the match that was held. */
  void finish() {
    CandidateMatch held = interrupted;
    interrupted = null;
    if (held != null) {
      onMatch.accept(held);
    }
  }

  /** Returns the match being followed, if any. */
  public @Nullable CandidateMatch candidate() {
    return candidate;
  }

  /** Notes that nothing is being played, as when a map has just loaded or the server is empty. */
  public void expectWarmUp() {
    warmUpExpected = true;
  }

  public boolean expectsWarmUp() {
    return warmUpExpected;
  }

  public void map(String name) {
    map = name;
    if (candidate != null && candidate.map == null) {
      candidate.map = name;
    }
  }

  /** Ends whatever was played on another map, as the loading of this one would have. */
  public void changeMap(String name) {
    if (map != null && !map.equals(name)) {
      abandon();
      close();
    }
    map = name;
  }

  /** Notes that a round has ended whose start the log lacks, so what came before was no warm-up. */
  public void missedStart() {
    leftOut.relabel(LeftOutEvents.Reason.WARM_UP, LeftOutEvents.Reason.NO_START);
    missedStart = true;
  }

  /** Notes that the match whose start was missed is over. */
  public void forgetMissedStart() {
    missedStart = false;
  }

  /** Starts a match at this line, in place of any that was not over. */
  public CandidateMatch begin() {
    abandon();
    candidate = new CandidateMatch(line, sides);
    candidate.map = map;
    candidate.late = missedStart;
    missedStart = false;
    return candidate;
  }

  /**
   * Stops following the match. One that was under way is reported only if no other takes its place
   * on this map.
   */
  public void abandon() {
    if (candidate == null) {
      return;
    }
    if (candidate.isOver()) {
      close();
    } else if (candidate.isMatch() && candidate.completedRounds() >= ROUNDS_OF_A_BEGUN_GAME) {
      discard(restarted);
      restarted = candidate;
    } else {
      discard(candidate);
    }
    candidate = null;
  }

  /** Ends the match before its latest round, which has turned out to be another's first. */
  public void splitBeforeLastRound() {
    CandidateMatch later = requireNonNull(candidate).splitBeforeLastRound();
    close();
    candidate = later;
  }

  /**
   * Returns the match to follow from this round on. If the one just begun has come straight to it,
   * a backup was loaded, and that is the unfinished one which these players had on this map.
   */
  public CandidateMatch resume(CandidateMatch begun, int round, Set<TrackedPlayer> players) {
    CandidateMatch earlier = restarted == null ? interrupted : restarted;
    if (earlier == null
        || begun.completedRounds() > 0
        || (earlier.map != null && !earlier.map.equals(begun.map))
        || !earlier.leadsTo(round, players)) {
      return begun;
    }
    long outage = earlier.clock.silence(line.wallTime());
    if (outage < 0 || outage > LONGEST_OUTAGE_MS) {
      return begun;
    }
    interrupted = restarted == null ? null : interrupted;
    restarted = null;
    discard(begun);
    // A restart clears the game's totals, so not even the damage of these rounds is kept.
    while (earlier.round().number >= round || earlier.round().annulled) {
      earlier.standing.remove(earlier.round());
      leftOut.add(LeftOutEvents.Reason.ANNULLED, earlier.rounds.remove(earlier.rounds.size() - 1));
    }
    earlier.scoreboards.putAll(begun.scoreboards);
    earlier.clock.resume(line.wallTime());
    earlier.resumedAt = line.number();
    candidate = earlier;
    return earlier;
  }

  /**
   * Counts the line's event as left out, and returns a batch in which to fill it in for nothing.
   */
  public EventBatch leaveOut(LeftOutEvents.Reason reason, int kind) {
    leftOut.add(reason, kind, line.number());
    if (scratch.size() == SCRATCH_EVENTS) {
      scratch.clear();
    }
    return scratch.add(0, kind, 0, 0);
  }

  /** Ends the match as it stands. */
  public void close() {
    boolean played = candidate != null && candidate.isMatch();
    CandidateMatch match = played ? candidate : restarted;
    discard(played ? restarted : candidate);
    candidate = null;
    restarted = null;
    if (match != null) {
      match.abandoned.addAll(abandoned);
      abandoned.clear();
      onStop.accept(match);
      finish();
      if (match.isOver()) {
        onMatch.accept(match);
      } else {
        interrupted = match;
      }
    }
  }

  private void discard(@Nullable CandidateMatch unwanted) {
    if (unwanted != null) {
      if (unwanted.isMatch() && abandoned.size() < MOST_ABANDONED) {
        abandoned.add(unwanted);
      }
      unwanted.rounds.forEach(round -> leftOut.add(LeftOutEvents.Reason.WARM_UP, round));
    }
  }
}
