package dev.postgame.generate;

/**
 * What to simulate. The match ends at whichever of the duration and the count of events comes
 * first.
 *
 * @param faults the share of lines to damage or lose
 */
public record Scenario(
    long seed, long durationMs, long events, int players, Mode mode, double faults) {
  /** How the match is played. */
  public enum Mode {
    /** The dead respawn; kills and captures score. */
    DEATHMATCH,
    /** The dead wait for the next round; rounds score. */
    ROUNDS
  }
}
