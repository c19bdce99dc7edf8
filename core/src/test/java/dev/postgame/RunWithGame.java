package dev.postgame;

import dev.postgame.model.Summary;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import java.util.List;

/** Runs a built-in game that a test has made in a special way. */
public final class RunWithGame {
  private RunWithGame() {}

  public static Summary read(Game game, int threads, LogInput input, MatchReceiver receiver) {
    RunRequest request = new RunRequest(GameRegistry.onClassPath());
    request.game = game;
    request.threads = threads;
    return new AnalysisRun(request, receiver, new Progress()).read(List.of(input));
  }
}
