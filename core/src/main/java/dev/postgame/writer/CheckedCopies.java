package dev.postgame.writer;

import static dev.postgame.writer.BrokenRuleException.present;
import static dev.postgame.writer.CheckedEventWriter.finite;

import dev.postgame.engine.OpenMatch;
import dev.postgame.model.Arena;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Position;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import dev.postgame.spi.MatchStart;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Checks and copies the parts of a report that a game makes itself. Outputs read them later and on
 * other threads, where a fault would stop the whole run.
 */
final class CheckedCopies {
  private static final int DEEPEST_FACT = 16;
  private static final long LARGEST_EXACT = 1L << 53;
  private static final long YEAR_1 = -62_135_596_800L;
  private static final long YEAR_10000 = 253_402_300_800L;

  private CheckedCopies() {}

  static MatchStart of(MatchStart start) {
    Instant at = start.startedAt();
    if (at != null && (at.getEpochSecond() < YEAR_1 || at.getEpochSecond() >= YEAR_10000)) {
      throw new BrokenRuleException("the start " + at + " is not in the years 1 to 9999");
    }
    String map = start.map();
    Arena arena = start.arena();
    return new MatchStart(
        name(start.id()), at, map == null ? null : name(map), arena == null ? null : of(arena));
  }

  static Fact of(Fact fact) {
    return new Fact(
        DeclaredTables.checkedKey(fact.key()),
        present(fact.label(), "a fact's label"),
        value(fact.value(), DEEPEST_FACT));
  }

  static Moment of(Moment moment, OpenMatch match) {
    List<String> players = each(moment.players(), "a moment's players", id -> id);
    players.forEach(id -> CheckedEventWriter.player(match, id));
    return new Moment(
        time("a moment", moment.t(), 0),
        time("a moment's end", moment.end(), moment.t()),
        DeclaredTables.checkedKey(moment.kind()),
        present(moment.text(), "a moment's text"),
        players);
  }

  static Chart of(Chart chart, OpenMatch match) {
    return new Chart(
        present(chart.key(), "a chart's key"),
        present(chart.title(), "a chart's title"),
        present(chart.unit(), "a chart's unit"),
        chart.stepped(),
        each(chart.series(), "a chart's series", series -> of(series, match)));
  }

  static BarChart of(BarChart chart, OpenMatch match) {
    List<String> measures = each(chart.measures(), "a chart's measures", measure -> measure);
    return new BarChart(
        present(chart.title(), "a chart's title"),
        present(chart.unit(), "a chart's unit"),
        player(chart.player(), match),
        measures,
        each(chart.bars(), "a chart's bars", bar -> of(bar, measures.size())));
  }

  static String name(String name) {
    if (present(name, "a name or an id").length() > Limits.NAME_CHARS) {
      throw InputException.limit(
          null, 0, "a name or an id has more than " + Limits.NAME_CHARS + " characters");
    }
    return name;
  }

  static long time(String what, long t, long earliest) {
    if (t < earliest || t > Limits.MATCH_MS) {
      throw new BrokenRuleException(
          what
              + " at "
              + t
              + " ms is "
              + (t < earliest ? "before " + earliest + " ms" : "after 366 days"));
    }
    return t;
  }

  /** Returns whether a double would round it, as it would a 64-bit id. */
  static boolean isLongId(Object value) {
    return value instanceof Long whole && (whole > LARGEST_EXACT || whole < -LARGEST_EXACT);
  }

  private static Arena of(Arena arena) {
    if (!(arena.width() > 0
        && arena.height() > 0
        && Math.abs(arena.minX()) + Math.abs(arena.minY()) + arena.width() + arena.height()
            <= 4 * Limits.MAP_UNITS)) {
      throw new BrokenRuleException(
          "an arena needs a finite place, and a width and height above 0");
    }
    return new Arena(
        arena.minX(),
        arena.minY(),
        arena.width(),
        arena.height(),
        arena.yUp(),
        each(
            arena.markings(),
            "an arena's markings",
            line ->
                new Arena.Marking(each(line.points(), "a marking's points", CheckedCopies::of))));
  }

  private static Position of(Position at) {
    return new Position(finite(at.x()), finite(at.y()), known(at.z()));
  }

  private static Chart.Series of(Chart.Series series, OpenMatch match) {
    String team = series.team();
    if (team != null) {
      CheckedEventWriter.team(match, team);
    }
    List<Chart.Point> points =
        each(
            series.points(),
            "a chart's points",
            point -> new Chart.Point(point.t(), known(point.value())));
    long last = 0;
    for (Chart.Point point : points) {
      last = time("a chart's point", point.t(), last);
    }
    return new Chart.Series(
        present(series.label(), "a series' label"), team, player(series.player(), match), points);
  }

  private static BarChart.Bar of(BarChart.Bar bar, int measures) {
    List<Double> values = each(bar.values(), "a bar's values", CheckedEventWriter::finite);
    if (values.size() != measures) {
      throw new BrokenRuleException("a bar needs one value for each of its chart's measures");
    }
    return new BarChart.Bar(present(bar.label(), "a bar's label"), values);
  }

  private static @Nullable Object value(@Nullable Object value, int depthLeft) {
    if (value == null
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Integer
        || value instanceof Long) {
      return value;
    }
    if (value instanceof Number number) {
      return known(number.doubleValue());
    }
    if (depthLeft == 0) {
      throw new BrokenRuleException("a fact is nested more than " + DEEPEST_FACT + " deep");
    }
    if (value instanceof List<?> list) {
      return list.stream().map(item -> value(item, depthLeft - 1)).toList();
    }
    if (value instanceof Map<?, ?> map
        && map.keySet().stream().allMatch(String.class::isInstance)) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> copy.put(key, value(item, depthLeft - 1)));
      return Collections.unmodifiableMap(copy);
    }
    throw new BrokenRuleException(
        "a fact holds a "
            + value.getClass().getName()
            + ", which is no string, number, boolean, list or string-keyed map");
  }

  private static @Nullable Double known(@Nullable Double number) {
    return number != null && Double.isFinite(number) ? number : null;
  }

  private static @Nullable String player(@Nullable String id, OpenMatch match) {
    if (id != null) {
      CheckedEventWriter.player(match, id);
    }
    return id;
  }

  private static <T> List<T> each(List<T> items, String what, UnaryOperator<T> copy) {
    return present(items, "the list of " + what).stream()
        .map(item -> copy.apply(present(item, "one of " + what)))
        .toList();
  }
}
