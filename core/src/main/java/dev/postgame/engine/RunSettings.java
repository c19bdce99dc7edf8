package dev.postgame.engine;

import dev.postgame.model.Problem;
import dev.postgame.model.Visuals;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import java.util.List;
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

  /** Parses a flag's value: exactly {@code count} numbers with commas between them. */
  public static List<Double> numbers(String text, int count) {
    List<String> parts = List.of(text.split(",", -1));
    if (parts.size() != count
        || !parts.stream().allMatch(part -> part.strip().matches("-?\\d{1,15}(\\.\\d+)?"))) {
      throw new IllegalArgumentException(
          Problem.quote(text)
              + " is not "
              + (count == 1 ? "a number" : count + " numbers with commas between them"));
    }
    return parts.stream().map(Double::valueOf).toList();
  }
}
