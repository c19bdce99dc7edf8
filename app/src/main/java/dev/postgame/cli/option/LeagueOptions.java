package dev.postgame.cli.option;

import dev.postgame.Postgame;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that set how a league table is ranked. */
public final class LeagueOptions {
  /** What earns points. */
  enum Unit {
    MATCHES,
    SERIES
  }

  @Option(
      names = "--points",
      paramLabel = "WIN,DRAW,LOSS",
      description = "The points for each result (3,1,0).")
  @Nullable String points;

  @Option(
      names = "--points-for",
      paramLabel = "UNIT",
      description = "matches (the default), or series.")
  Unit unit = Unit.MATCHES;

  @Option(
      names = "--tie-breaks",
      paramLabel = "LIST",
      description =
          "What decides between teams with equal points, in this order: any of head-to-head, difference, scored and wins; or none (head-to-head,difference,scored).")
  @Nullable String tieBreaks;

  public Postgame applyTo(Postgame postgame, InputOptions inputs) {
    Postgame result = unit == Unit.SERIES ? postgame.withPointsForSeries() : postgame;
    if (points != null) {
      List<String> each = items(points);
      if (each.size() != 3
          || !each.stream().allMatch(item -> item.matches("-?\\d{1,6}(\\.\\d{1,6})?"))) {
        throw inputs.wrongUsage(
            "--points takes three numbers, for a win, a draw and a loss, such as 1,0.5,0");
      }
      List<Double> numbers = each.stream().map(Double::valueOf).toList();
      result = result.withPoints(numbers.get(0), numbers.get(1), numbers.get(2));
    }
    try {
      return tieBreaks == null
          ? result
          : result.withTieBreaks(tieBreaks.equalsIgnoreCase("none") ? List.of() : items(tieBreaks));
    } catch (IllegalArgumentException e) {
      throw inputs.wrongUsage("--tie-breaks: " + e.getMessage());
    }
  }

  private static List<String> items(String list) {
    return List.of(list.strip().split("[,\\s]+", -1));
  }
}
