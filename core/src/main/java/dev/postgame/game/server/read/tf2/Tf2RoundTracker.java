package dev.postgame.game.server.read.tf2;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.TrackedPlayer;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a Team Fortress match's rounds and pauses, and who is there to play. Only what happens in
 * a running round counts.
 */
final class Tf2RoundTracker {
  /** A match's first round is announced twice within this time. */
  private static final long REPEAT_MS = 5000;

  private static final long SECOND_MS = 1000;

  private final LineCursor line;
  private final MatchSplitter splitter;
  private final Set<TrackedPlayer> present = new HashSet<>();
  private boolean paused;
  private boolean betweenStages;
  private long pausedAt;
  private long endedAt;

  Tf2RoundTracker(LineCursor line, MatchSplitter splitter) {
    this.line = line;
    this.splitter = splitter;
  }

  void see(PlayerMention player) {
    if (player.plays() && !player.doubtful()) {
      present.add(player.person());
    }
  }

  /** A server whose last player leaves drops its game without a line. */
  void leave(PlayerMention player) {
    CandidateMatch running = running();
    if (running != null) {
      running.leave(player);
    }
    present.removeIf(person -> person.respelled);
    CandidateMatch candidate = splitter.candidate();
    if (present.remove(player.person())
        && present.isEmpty()
        && (candidate == null || !candidate.isOver())) {
      splitter.close();
      splitter.expectWarmUp();
    }
  }

  /**
   * A round is announced twice at the start of a match, and again at each stage of a map, so one
   * that is running goes on. But the round that an idle server is in is warm-up if it never ends,
   * and a later one that is announced anew was dropped.
   */
  void start(boolean stage) {
    CandidateMatch candidate = splitter.candidate();
    boolean again = !stage && !betweenStages && running() != null;
    if (candidate == null || candidate.isOver()) {
      candidate = splitter.begin();
      candidate.surelyLive = !splitter.expectsWarmUp();
    } else if (again && candidate.rounds.size() == 1 && splitter.expectsWarmUp()) {
      boolean late = candidate.late;
      candidate = splitter.begin();
      candidate.late = late;
      candidate.surelyLive = true;
    }
    if (candidate.rounds.isEmpty() || candidate.round().ended || (again && isDropped(candidate))) {
      candidate.startRound(candidate.nextRoundNumber(), candidate.clock.now(), line.number());
    }
    betweenStages = false;
    pause(false);
  }

  void setUp() {
    CandidateMatch candidate = running();
    if (candidate != null) {
      candidate.round().setup = true;
    }
  }

  void endStage() {
    betweenStages = true;
  }

  void end(int winner) {
    CandidateMatch candidate = splitter.candidate();
    betweenStages = false;
    if (candidate == null) {
      if (winner != SideNames.NONE) {
        splitter.missedStart();
      }
      return;
    }
    if (!candidate.round().ended) {
      candidate.endRound(winner);
      endedAt = line.wallTime();
    } else if (candidate.round().winner == SideNames.NONE) {
      // The last round's result may follow Game_Over.
      candidate.round().winner = winner;
    }
    pause(false);
  }

  void endGame() {
    end(SideNames.NONE);
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null && !candidate.isOver()) {
      candidate.overAt = line.number();
    }
    splitter.forgetMissedStart();
    splitter.expectWarmUp();
  }

  void endMap() {
    pause(false);
    betweenStages = false;
    present.clear();
  }

  void pause(boolean paused) {
    pausedAt = this.paused ? pausedAt : line.wallTime();
    this.paused = paused;
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null) {
      candidate.clock.pause(paused);
    }
  }

  boolean isPaused() {
    return paused;
  }

  /**
   * Ends a pause at a sign of play, unless that is only the last of the second in which it began.
   */
  void playOn() {
    if (!isInSecondOf(pausedAt)) {
      pause(false);
    }
  }

  /** Returns the match if a round is running, paused or not, and else null. */
  @Nullable CandidateMatch running() {
    CandidateMatch candidate = splitter.candidate();
    return candidate == null || candidate.round().ended ? null : candidate;
  }

  /** Adds the line's event to the round, or else counts it as left out. */
  EventBatch add(int kind, @Nullable PlayerMention actor, @Nullable PlayerMention target) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate == null) {
      return splitter.leaveOut(LeftOutEvents.Reason.WARM_UP, kind);
    }
    if (candidate.round().ended) {
      return splitter.leaveOut(
          candidate.isOver() ? LeftOutEvents.Reason.AFTER_END : LeftOutEvents.Reason.BETWEEN_ROUNDS,
          kind);
    }
    return paused && !isInSecondOf(pausedAt)
        ? splitter.leaveOut(LeftOutEvents.Reason.PAUSE, kind)
        : candidate.add(kind, actor, target);
  }

  /** As {@link #add}. The capture that wins a round may be written just after the win. */
  EventBatch addCapture(int kind, @Nullable PlayerMention actor) {
    CandidateMatch candidate = splitter.candidate();
    return candidate != null && candidate.round().ended && isInSecondOf(endedAt)
        ? candidate.add(kind, actor, null)
        : add(kind, actor, null);
  }

  private boolean isInSecondOf(long wallTime) {
    return Math.abs(line.wallTime() - wallTime) < SECOND_MS;
  }

  private static boolean isDropped(CandidateMatch candidate) {
    return candidate.rounds.size() > 1
        && candidate.clock.now() - candidate.round().events.time(0) > REPEAT_MS;
  }
}
