package dev.postgame;

import dev.postgame.story.chance.ModelFitter;

/**
 * Fits the model of the chance to win to the matches that it receives from {@link Postgame#read}.
 * The setting {@code win-chance} takes a file with the result.
 */
public final class WinChanceFit implements MatchReceiver {
  private final ModelFitter fitter = new ModelFitter();

  /** Starts with no matches. */
  public WinChanceFit() {}

  @Override
  public void accept(MatchResult match) {
    fitter.add(match.course());
  }

  /** Returns how many of the matches could be used: finished ones, between two teams. */
  public int matchesUsed() {
    return fitter.matchesUsed();
  }

  /** Returns the model's file, whose comments tell how well it does. */
  public String yaml() {
    return fitter.yaml();
  }
}
