package dev.postgame.site.profile;

import static dev.postgame.output.json.Json.each;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.SeasonMatch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The highest value that each main figure had in one match. */
public final class MatchBests {
  /**
   * Where it was reached; of several matches, the one that was added first.
   *
   * @param player the season's id of whose it is, or null if it is the subject's own
   */
  public record High(Column column, double value, SeasonMatch match, @Nullable String player) {}

  /** A share is highest where there was least to count. */
  private final FigureColumns figures =
      new FigureColumns(
          column ->
              column.primary()
                  && column.type() != Column.Type.SHARE
                  && column.total() != Total.Simple.MIN);

  private final Map<String, High> highs = new HashMap<>();

  void add(Table table, Row row, SeasonMatch match, @Nullable String player) {
    for (Column column : figures.among(table)) {
      Double value = row.number(column.key());
      High high = highs.get(column.key());
      if (value != null && value > (high == null ? 0 : high.value)) {
        highs.put(column.key(), new High(column, value, match, player));
      }
    }
  }

  /** It names each match by its place among these. */
  Object state(List<SeasonMatch> matches) {
    List<Integer> numbers = matches.stream().map(SeasonMatch::number).toList();
    return List.of(
        figures.state(),
        each(
            all(),
            high ->
                Arrays.asList(
                    ReportEncoder.column(high.column),
                    high.value,
                    numbers.indexOf(high.match.number()),
                    high.player)));
  }

  void restore(JsonValue state, List<SeasonMatch> matches) {
    figures.restore(state.get(0));
    state
        .get(1)
        .each(
            high ->
                new High(
                    ReportDecoder.column(high.get(0)),
                    high.get(1).number(),
                    matches.get((int) high.get(2).whole()),
                    high.get(3).textOrNull()))
        .forEach(high -> highs.put(high.column.key(), high));
  }

  List<High> all() {
    return figures.all().stream()
        .map(column -> highs.get(column.key()))
        .filter(Objects::nonNull)
        .toList();
  }
}
