package dev.postgame.game.robocup.model.referee;

import dev.postgame.model.Times;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a log says before play begins. A YAML log numbers its teams, and a text log names them.
 *
 * @param division {@code small}, {@code middle} or {@code large} in the Humanoid Soccer League
 * @param openedAt null if the log has no time zone
 * @param durations of the phases in milliseconds, as far as known
 */
public record GameSetup(
    League league,
    @Nullable String competition,
    @Nullable String division,
    @Nullable Integer playersPerTeam,
    @Nullable Instant openedAt,
    @Nullable LocalDateTime openedLocally,
    LoggedTeam home,
    LoggedTeam away,
    Map<String, Long> durations) {
  /** Whose rules and team numbers apply. */
  public enum League {
    SPL,
    HSL,
    /** The Humanoid League, until 2025. */
    HL
  }

  /** A team as the log gives it. */
  public record LoggedTeam(@Nullable Integer number, @Nullable String name) {}

  public LoggedTeam team(TeamSide side) {
    return side.pick(home, away);
  }

  /** Returns what the match clock reads with so much of a phase left. */
  String clock(String phase, @Nullable Long remainingMs) {
    String name =
        switch (phase) {
          case "firstHalf" -> "1st half";
          case "secondHalf" -> "2nd half";
          case "firstExtraHalf" -> "1st extra half";
          case "secondExtraHalf" -> "2nd extra half";
          case GameState.SHOOTOUT -> "shoot-out";
          default -> phase;
        };
    Long duration = durations.get(phase);
    return duration == null || remainingMs == null
        ? name
        : name + " " + Times.clock(Math.max(0, duration - remainingMs));
  }
}
