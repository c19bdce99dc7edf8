package dev.postgame.game.server.read.tf2;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.PlayerMention;
import org.jspecify.annotations.Nullable;

/**
 * Follows a Team Fortress match's rounds and pauses. Only what happens in a running round counts.
 */
final class Tf2RoundTracker {
  private final LineCursor line;
  private final MatchSplitter splitter;
  private boolean paused;

  Tf2RoundTracker(LineCursor line, MatchSplitter splitter) {
    this.line = line;
    this.splitter = splitter;
  }

  /**
   * A round is announced twice at the start of a match, and again at each stage of a map, so one
   * that is running goes on. But the round that a map loads into is warm-up if it never ends.
   */
  void start(boolean stage) {
    CandidateMatch candidate = splitter.candidate();
    boolean warmUp =
        candidate != null
            && !stage
            && splitter.sawMapLoad()
            && candidate.rounds.size() == 1
            && running() != null;
    if (candidate == null || candidate.isOver() || warmUp) {
      candidate = splitter.begin();
    }
    if (candidate.rounds.isEmpty() || candidate.round().ended) {
      candidate.startRound(candidate.nextRoundNumber(), candidate.clock.now(), line.number());
    }
    pause(false);
  }

  void end(int winner) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate == null) {
      if (winner != SideNames.NONE && !splitter.sawMapLoad()) {
        splitter.missedStart();
      }
      return;
    }
    if (!candidate.round().ended) {
      candidate.endRound(winner);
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
  }

  void score(int side, int score) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null && side != SideNames.NONE) {
      candidate.round().scores[side] = score;
    }
  }

  void pause(boolean paused) {
    this.paused = paused;
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null) {
      candidate.clock.pause(paused);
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
    return paused
        ? splitter.leaveOut(LeftOutEvents.Reason.PAUSE, kind)
        : candidate.add(kind, actor, target);
  }
}
