package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.server.model.SideNames;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts a log into matches, as its game's parser tells of starts, restarts and changes of map. */
public final class MatchSplitter {
  /** A knife round is one round; a game that was restarted after more was at least begun. */
  private static final int ROUNDS_OF_A_BEGUN_GAME = 2;

  private static final int SCRATCH_EVENTS = 256;

  private final LineCursor line;
  private final SideNames sides;
  private final LeftOutEvents leftOut;
  private final Consumer<CandidateMatch> onMatch;
  private final EventBatch scratch = new EventBatch();
  private @Nullable CandidateMatch candidate;
  private @Nullable CandidateMatch restarted;
  private @Nullable String map;
  private boolean mapLoaded;
  private boolean missedStart;

  MatchSplitter(
      LineCursor line, SideNames sides, LeftOutEvents leftOut, Consumer<CandidateMatch> onMatch) {
    this.line = line;
    this.sides = sides;
    this.leftOut = leftOut;
    this.onMatch = onMatch;
  }

  /** Ends whatever was played on this map, as the next one is loaded or the log ends. */
  void leaveMap() {
    close();
    map = null;
    mapLoaded = true;
    missedStart = false;
  }

  /** Returns the match being followed, if any. */
  public @Nullable CandidateMatch candidate() {
    return candidate;
  }

  /** Returns whether the log holds the loading of this map, and so all that has happened on it. */
  public boolean sawMapLoad() {
    return mapLoaded;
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

  private void close() {
    boolean played = candidate != null && candidate.isMatch();
    CandidateMatch match = played ? candidate : restarted;
    discard(played ? restarted : candidate);
    candidate = null;
    restarted = null;
    if (match != null) {
      match.rounds.stream()
          .filter(round -> round.annulled)
          .forEach(round -> leftOut.add(LeftOutEvents.Reason.ANNULLED, round));
      onMatch.accept(match);
    }
  }

  private void discard(@Nullable CandidateMatch unwanted) {
    if (unwanted != null) {
      unwanted.rounds.forEach(round -> leftOut.add(LeftOutEvents.Reason.WARM_UP, round));
    }
  }
}
