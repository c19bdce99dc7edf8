package dev.postgame.engine;

import dev.postgame.model.Visuals;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the user asked for, with what only built-in games and analyses act on.
 *
 * @param values the flags given, by name
 * @param heatmaps the kinds of heatmap wanted, at {@link Depth#FULL}
 */
public record RunSettings(
    Map<String, String> values, Depth depth, Set<String> heatmaps, TeamAliases teamAliases)
    implements Settings {

  /** How much of a report is wanted. A game may always give more. */
  public enum Depth {
    /** Only each match's id, times, files and details. */
    LIST,
    /** Also the tables, moments and problems. */
    FIGURES,
    /** Also the {@link Visuals}. */
    FULL
  }

  @Override
  public <T> Optional<T> get(Setting<T> setting) {
    return Optional.ofNullable(values.get(setting.name())).map(setting.parser());
  }

  @Override
  public boolean wantsVisuals() {
    return depth == Depth.FULL;
  }
}
