package dev.postgame.generate;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to simulate. The match ends at whichever of the duration and the count of events comes
 * first.
 *
 * @param faults the share of lines to damage or lose
 * @param moveEveryMs the least time between a player's logged moves
 */
public record Scenario(
    long seed,
    long durationMs,
    long events,
    int players,
    Mode mode,
    double faults,
    long moveEveryMs,
    List<Weapon> weapons,
    Map<String, String> tags) {
  /** Makes one with the usual weapons, every move and no tags. */
  public Scenario(long seed, long durationMs, long events, int players, Mode mode, double faults) {
    this(seed, durationMs, events, players, mode, faults, 0, Weapon.USUAL, Map.of());
  }

  /** Returns the match's id but for its seed. With the tags' values, two builds may share seeds. */
  public String name() {
    return Stream.concat(Stream.of(mode.name().toLowerCase(Locale.ROOT)), tags.values().stream())
        .collect(Collectors.joining("-"));
  }

  /** How the match is played. */
  public enum Mode {
    /** The dead respawn; kills and captures score. */
    DEATHMATCH,
    /** The dead wait for the next round; rounds score. */
    ROUNDS
  }
}
