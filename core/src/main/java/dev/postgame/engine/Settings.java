package dev.postgame.engine;

import dev.postgame.model.Visuals;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the user asked for.
 *
 * @param values the flags given, by name
 * @param heatmaps the kinds of heatmap wanted, at {@link Depth#FULL}
 */
public record Settings(Map<String, String> values, Depth depth, Set<String> heatmaps) {
  /** How much of a report is wanted. A game may always give more. */
  public enum Depth {
    /** Only each match's id, times, files and details. */
    LIST,
    /** Also the tables, moments and problems. */
    FIGURES,
    /** Also the {@link Visuals}. */
    FULL
  }

  public <T> Optional<T> get(Setting<T> setting) {
    return Optional.ofNullable(values.get(setting.name())).map(setting.parser());
  }

  public boolean wantsVisuals() {
    return depth == Depth.FULL;
  }
}
