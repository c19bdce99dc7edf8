package dev.postgame.summary;

import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.spi.Columns;
import dev.postgame.table.RowTotal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Totals and trends by player, or by team, across matches. */
final class CareerTotals {
  private static final int TREND_POINTS = 200_000;

  /** Past that many in all, a trend of this length drops a point for each that it gains. */
  private static final int LEAST_TREND = 30;

  private static final Column MATCHES =
      Column.of("matches", "Matches", Type.COUNT, "Matches taken part in.");
  private static final Column WINS =
      Column.of("wins", "Wins", Type.COUNT, "Matches won, of those with a known winner.");

  private static final class Career {
    final RowTotal total = new RowTotal();
    final Map<String, Deque<Chart.Point>> trend = new LinkedHashMap<>();
    @Nullable String name;
    int matches;
    @Nullable Integer wins;
    int lastMatch = -1;
    final Set<String> loggedAs = new TreeSet<>();
  }

  private final String key;
  private final String title;
  private final boolean withTrends;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<TaggedName, Career> careers = new LinkedHashMap<>();
  private int trendPoints;

  CareerTotals(String key, String title, boolean withTrends) {
    this.key = key;
    this.title = title;
    this.withTrends = withTrends;
  }

  /** Adds a row of a match; {@code won} is null if the match has no winner. */
  void add(
      TaggedName id, List<Column> rowColumns, Row row, @Nullable Boolean won, int matchNumber) {
    Career career = careers.computeIfAbsent(id, unused -> new Career());
    career.name = row.text("name");
    Optional.ofNullable(row.text(CorrectionMarks.LOGGED_NAME.key()))
        .ifPresent(career.loggedAs::add);
    // Two accounts of one person may be in one match.
    if (career.lastMatch != matchNumber) {
      career.lastMatch = matchNumber;
      career.matches++;
      if (won != null) {
        career.wins = Objects.requireNonNullElse(career.wins, 0) + (won ? 1 : 0);
      }
    }
    career.total.add(rowColumns, row);
    for (Column column : rowColumns) {
      if (column.total() == Total.Simple.NONE) {
        continue;
      }
      columns.putIfAbsent(column.key(), column);
      Double value = row.number(column.key());
      if (withTrends && column.primary() && value != null) {
        Deque<Chart.Point> points =
            career.trend.computeIfAbsent(column.key(), unused -> new ArrayDeque<>());
        points.add(new Chart.Point(matchNumber, value));
        if (++trendPoints > TREND_POINTS && points.size() > LEAST_TREND) {
          points.removeFirst();
        }
      }
    }
  }

  Table table(boolean withTags) {
    List<Column> totalled = List.copyOf(columns.values());
    List<Row> rows = new ArrayList<>();
    careers.forEach(
        (id, career) ->
            rows.add(
                career
                    .total
                    .row(totalled)
                    .set(Columns.ID, id.text(withTags))
                    .set(Columns.NAME, career.name)
                    .set(
                        CorrectionMarks.LOGGED_NAME,
                        career.loggedAs.isEmpty() ? null : String.join(", ", career.loggedAs))
                    .set(MATCHES, career.matches)
                    .set(WINS, career.wins)
                    .build()));
    boolean corrected = careers.values().stream().anyMatch(career -> !career.loggedAs.isEmpty());
    String description =
        trendPoints > TREND_POINTS
            ? "The totals are whole; the trends cover only the latest matches."
            : "";
    return new Table(
        key,
        title,
        description,
        Stream.concat(
                Stream.of(Columns.ID, Columns.NAME, CorrectionMarks.LOGGED_NAME, MATCHES, WINS),
                totalled.stream())
            .filter(column -> corrected || !column.equals(CorrectionMarks.LOGGED_NAME))
            .toList(),
        rows);
  }

  Stream<Summary.Trend> trends(boolean withTags) {
    return careers.entrySet().stream()
        .filter(career -> !career.getValue().trend.isEmpty())
        .map(
            career -> {
              Map<String, List<Chart.Point>> values = new LinkedHashMap<>();
              career
                  .getValue()
                  .trend
                  .forEach((column, points) -> values.put(column, List.copyOf(points)));
              return new Summary.Trend(key, career.getKey().text(withTags), values);
            });
  }
}
