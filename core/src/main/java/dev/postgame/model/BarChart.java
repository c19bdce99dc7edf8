package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Amounts by category, for what has no time.
 *
 * @param player whom the chart is about, or null
 * @param measures what each of a bar's values is, such as "Built" and "Surviving"
 */
public record BarChart(
    String title, String unit, @Nullable String player, List<String> measures, List<Bar> bars) {
  /** A category, with one value for each measure. */
  public record Bar(String label, List<Double> values) {}
}
