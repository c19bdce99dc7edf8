package dev.postgame.game.server.read.tf2;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.LeftOutEvents;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.ServerLogReader;
import org.jspecify.annotations.Nullable;

/**
 * Follows a Team Fortress match's rounds and pauses. Only what happens in a running round counts.
 */
final class Tf2RoundTracker {
  private final ServerLogReader log;
  private boolean paused;

  Tf2RoundTracker(ServerLogReader log) {
    this.log = log;
  }

  /**
   * A round is announced twice at the start of a match, and again at each stage of a map, so one
   * that is running goes on. But the round that a map loads into is warm-up if it never ends.
   */
  void start(boolean stage) {
    CandidateMatch draft = log.draft();
    boolean warmUp =
        draft != null
            && !stage
            && log.sawMapLoad()
            && draft.rounds.size() == 1
            && running() != null;
    if (draft == null || draft.isOver() || warmUp) {
      draft = log.begin();
    }
    if (draft.rounds.isEmpty() || draft.round().ended) {
      draft.startRound(draft.nextRoundNumber(), draft.clock.now(), log.line.number());
    }
    pause(false);
  }

  void end(int winner) {
    CandidateMatch draft = log.draft();
    if (draft == null) {
      if (winner != SideNames.NONE && !log.sawMapLoad()) {
        log.missedStart();
      }
      return;
    }
    if (!draft.round().ended) {
      draft.endRound(winner);
    } else if (draft.round().winner == SideNames.NONE) {
      // The last round's result may follow Game_Over.
      draft.round().winner = winner;
    }
    pause(false);
  }

  void endGame() {
    end(SideNames.NONE);
    CandidateMatch draft = log.draft();
    if (draft != null && !draft.isOver()) {
      draft.overAt = log.line.number();
    }
  }

  void score(int side, int score) {
    CandidateMatch draft = log.draft();
    if (draft != null && side != SideNames.NONE) {
      draft.round().scores[side] = score;
    }
  }

  void pause(boolean paused) {
    this.paused = paused;
    CandidateMatch draft = log.draft();
    if (draft != null) {
      draft.clock.pause(paused);
    }
  }

  /** Returns the match if a round is running, paused or not, and else null. */
  @Nullable CandidateMatch running() {
    CandidateMatch draft = log.draft();
    return draft == null || draft.round().ended ? null : draft;
  }

  /** Adds the line's event to the round, or else counts it as left out. */
  EventBatch add(int kind, @Nullable PlayerMention actor, @Nullable PlayerMention target) {
    CandidateMatch draft = log.draft();
    if (draft == null) {
      return log.leaveOut(LeftOutEvents.Reason.WARM_UP, kind);
    }
    if (draft.round().ended) {
      return log.leaveOut(
          draft.isOver() ? LeftOutEvents.Reason.AFTER_END : LeftOutEvents.Reason.BETWEEN_ROUNDS,
          kind);
    }
    return paused ? log.leaveOut(LeftOutEvents.Reason.PAUSE, kind) : draft.add(kind, actor, target);
  }
}
