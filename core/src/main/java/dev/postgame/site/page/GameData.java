package dev.postgame.site.page;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.html.PageTrimming;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.standings.SeasonTables;
import dev.postgame.season.Season;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game's part of the index. */
final class GameData {
  private static final int MOST_ROWS = 20_000;
  private static final int TREND_POINTS = 30;
  private static final int MOST_TEAMS_CROSSED = 24;

  /** The index has its own list of series, and each team's page has the rest. */
  private static final Set<String> SHOWN_ELSEWHERE =
      Set.of("series", "maps", "sides", "head_to_head");

  private GameData() {}

  static Map<String, @Nullable Object> of(
      SeasonIndex index, List<Table> totals, List<Summary.Trend> trends) {
    Season season = index.season();
    Map<String, Table> ofSeason = byKey(new SeasonTables(season).all());
    Map<String, Table> ofSummary = byKey(totals);
    Table standings = requireNonNull(ofSeason.remove(Subject.TEAMS));
    Table players =
        withTotals(
            requireNonNull(ofSeason.remove(Subject.PLAYERS)), ofSummary.remove(Subject.PLAYERS));
    Table headToHead =
        season.teams().size() > MOST_TEAMS_CROSSED ? null : ofSeason.get("head_to_head");
    ofSeason.keySet().removeAll(SHOWN_ELSEWHERE);
    return object(
        "id", index.game(),
        "title", index.title(),
        "standings", encode(standings),
        "headToHead", headToHead == null ? null : encode(headToHead),
        "series", encode(new MatchTables(index).series(season.series(), null)),
        "players", encode(players),
        "maps",
            each(
                index.subjects().stream().filter(subject -> subject.is(Subject.MAPS)).toList(),
                map -> map(index, map)),
        "totals", each(List.copyOf(ofSummary.values()), GameData::encode),
        "remarks", each(List.copyOf(ofSeason.values()), GameData::encode),
        "trends", trends(season, trends));
  }

  private static Map<String, Table> byKey(List<Table> tables) {
    Map<String, Table> byKey = new LinkedHashMap<>();
    tables.forEach(table -> byKey.put(table.key(), table));
    return byKey;
  }

  private static Object encode(Table table) {
    return ReportEncoder.table(PageTrimming.table(table, MOST_ROWS));
  }

  /** Puts each player's totals after the results and the rating. */
  private static Table withTotals(Table results, @Nullable Table totals) {
    if (totals == null) {
      return results;
    }
    Set<String> taken = results.columns().stream().map(Column::key).collect(Collectors.toSet());
    List<Column> added =
        totals.columns().stream()
            .filter(column -> !taken.contains(column.key()) && !column.key().equals("wins"))
            .toList();
    Map<@Nullable String, Row> byId = new HashMap<>();
    totals.rows().forEach(row -> byId.put(row.text("id"), row));
    List<Row> rows = new ArrayList<>();
    for (Row row : results.rows()) {
      Row.Builder whole = row.toBuilder();
      Row own = byId.getOrDefault(row.text("id"), row);
      added.forEach(column -> whole.set(column, own.get(column.key())));
      rows.add(whole.build());
    }
    return new Table(
        results.key(),
        results.title(),
        results.description(),
        Stream.concat(results.columns().stream(), added.stream()).toList(),
        rows);
  }

  private static Object map(SeasonIndex index, Subject map) {
    String thumbnail =
        index.arenaOf(map.id()) == null ? null : Addresses.thumbnail(index.game(), map.id());
    return object("map", map.id(), "matches", map.matches().size(), "thumbnail", thumbnail);
  }

  /** Keeps each figure's latest values, in the order of play. */
  private static List<?> trends(Season season, List<Summary.Trend> trends) {
    int[] places = new int[season.matches().size()];
    for (int i = 0; i < season.matches().size(); i++) {
      places[season.matches().get(i).number()] = i;
    }
    return each(
        trends,
        trend -> {
          Map<String, Object> values = new LinkedHashMap<>();
          trend
              .values()
              .forEach(
                  (column, points) ->
                      values.put(
                          column,
                          points.stream()
                              .sorted(Comparator.comparingInt(point -> places[(int) point.t()]))
                              .skip(Math.max(0, points.size() - TREND_POINTS))
                              .map(point -> PageTrimming.brief(requireNonNull(point.value())))
                              .toList()));
          return object("table", trend.table(), "id", trend.id(), "values", values);
        });
  }
}
