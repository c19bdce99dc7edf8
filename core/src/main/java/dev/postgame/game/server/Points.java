package dev.postgame.game.server;

import dev.postgame.analysis.Score;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Listener;

/** Scores the points that a team gains in a round which it does not win. */
record Points(Score score) implements Listener {
  @Override
  public boolean wants(int kind) {
    return kind == OwnKinds.SCORE;
  }

  @Override
  public void on(EventBatch events, int i) {
    score.add(events.time(i), events.team(i), events.amount(i));
  }
}
