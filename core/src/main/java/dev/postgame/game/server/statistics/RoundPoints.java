package dev.postgame.game.server.statistics;

import dev.postgame.analysis.TeamScores;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.game.server.model.ServerKinds;

/** Scores the points that a team gains in a round which it does not win. */
record RoundPoints(TeamScores score) implements MatchListener {
  @Override
  public boolean wants(int kind) {
    return kind == ServerKinds.SCORE;
  }

  @Override
  public void on(EventBatch events, int i) {
    score.add(events.time(i), events.team(i), events.amount(i));
  }
}
