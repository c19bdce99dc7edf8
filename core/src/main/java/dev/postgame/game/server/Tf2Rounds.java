package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;
import org.jspecify.annotations.Nullable;

/**
 * Follows a Team Fortress match's rounds and pauses. Only what happens in a running round counts.
 */
final class Tf2Rounds {
  private final ServerLog log;
  private boolean paused;

  Tf2Rounds(ServerLog log) {
    this.log = log;
  }

  /**
   * A round is announced twice at the start of a match, and again at each stage of a map, so one
   * that is running goes on. But the round that a map loads into is warm-up if it never ends.
   */
  void start(boolean stage) {
    Draft draft = log.draft();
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
    Draft draft = log.draft();
    if (draft == null) {
      if (winner != Sides.NONE && !log.sawMapLoad()) {
        log.missedStart();
      }
      return;
    }
    if (!draft.round().ended) {
      draft.endRound(winner);
    } else if (draft.round().winner == Sides.NONE) {
      // The last round's result may follow Game_Over.
      draft.round().winner = winner;
    }
    pause(false);
  }

  void endGame() {
    end(Sides.NONE);
    Draft draft = log.draft();
    if (draft != null && !draft.isOver()) {
      draft.overAt = log.line.number();
    }
  }

  void score(int side, int score) {
    Draft draft = log.draft();
    if (draft != null && side != Sides.NONE) {
      draft.round().scores[side] = score;
    }
  }

  void pause(boolean paused) {
    this.paused = paused;
    Draft draft = log.draft();
    if (draft != null) {
      draft.clock.pause(paused);
    }
  }

  /** Returns the match if a round is running, paused or not, and else null. */
  @Nullable Draft running() {
    Draft draft = log.draft();
    return draft == null || draft.round().ended ? null : draft;
  }

  /** Adds the line's event to the round, or else counts it as left out. */
  EventBatch add(int kind, @Nullable Tag actor, @Nullable Tag target) {
    Draft draft = log.draft();
    if (draft == null) {
      return log.leaveOut(LeftOut.Reason.WARM_UP, kind);
    }
    if (draft.round().ended) {
      return log.leaveOut(
          draft.isOver() ? LeftOut.Reason.AFTER_END : LeftOut.Reason.BETWEEN_ROUNDS, kind);
    }
    return paused ? log.leaveOut(LeftOut.Reason.PAUSE, kind) : draft.add(kind, actor, target);
  }
}
