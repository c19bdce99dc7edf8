package dev.postgame.mapping.convert;

import static java.util.stream.Collectors.joining;

import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.model.Statistic;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.model.Arena;
import dev.postgame.spi.Limits;
import dev.postgame.spi.ProblemLog;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the table {@code _matches}, and the header of each. */
final class MatchHeaders {
  /** A clock past this is the time of day and year. */
  static final long EPOCH_FROM_MS = Limits.MATCH_MS;

  /**
   * A match's header, and what else its replay needs.
   *
   * @param files the numbers of those that tell of it
   * @param events how many the rules made
   */
  record Header(String id, Map<String, Object> fields, List<Integer> files, long events) {}

  private final Mapping mapping;
  private final Rosters rosters;
  private boolean anyInferredBounds;

  private MatchHeaders(Mapping mapping, Rosters rosters) {
    this.mapping = mapping;
    this.rosters = rosters;
  }

  /** Returns them by number, which is the order of their first rows. */
  static List<Header> read(Mapping mapping, Rosters rosters, LogDatabase db, ProblemLog problems)
      throws SQLException {
    // A row whose clock was not yet set must not put the start of a match in 1970.
    db.run(
        """
        CREATE TABLE _matches AS
        SELECT (row_number() OVER (ORDER BY place, "match") - 1)::INTEGER AS number, *,
          coalesce(epoch, if(%s OR first < 0, first, 0)) AS zero
        FROM (SELECT "match", min([_file, line]) AS place, min(first) AS first, sum(count) AS events,
            min(first) FILTER (first > %s) AS epoch,
            min(min_x) AS min_x, max(max_x) AS max_x, min(min_y) AS min_y, max(max_y) AS max_y
          FROM _taken GROUP BY ALL)
        JOIN (SELECT "match", list(DISTINCT _file ORDER BY _file) AS files, %s FROM _groups GROUP BY ALL) USING ("match")"""
            .formatted(
                mapping.clock().startsAtFirstEvent(),
                EPOCH_FROM_MS,
                detailColumns(mapping).stream()
                    .map("arg_min(%1$s, (_file, line, %1$s)) AS %1$s"::formatted)
                    .collect(joining(", "))));
    MatchHeaders reader = new MatchHeaders(mapping, rosters);
    List<Header> headers = new ArrayList<>();
    db.each(
        """
        SELECT *, coalesce(_started_at, epoch) AS start,
          min(min_x) OVER map AS west, max(max_x) OVER map AS east,
          min(min_y) OVER map AS low, max(max_y) OVER map AS high
        FROM _matches WINDOW map AS (PARTITION BY _map) ORDER BY number""",
        row -> headers.add(reader.header(row)));
    if (reader.anyInferredBounds) {
      problems.note(
          mapping.game().place().file(),
          0,
          "inferred-bounds",
          "the mapping has no bounds for a map, so its edges were taken from the positions in the logs");
    }
    return headers;
  }

  static List<String> detailColumns(Mapping mapping) {
    return Stream.concat(
            Stream.of("_map", "_started_at", "_winner"), EventRows.tagColumns(mapping).stream())
        .toList();
  }

  private Header header(ResultSet row) throws SQLException {
    String id = row.getString("match");
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("type", "header");
    fields.put("version", 1);
    fields.put("match_id", id);
    if (row.getObject("start") instanceof Double start) {
      fields.put("started_at", Instant.ofEpochMilli(Math.round(start)).toString());
    }
    fields.put("map", map(row));
    fields.put("teams", rosters.teams(id));
    fields.put("players", rosters.players(id));
    Map<String, String> tags = new LinkedHashMap<>();
    List<String> columns = EventRows.tagColumns(mapping);
    for (int i = 0; i < columns.size(); i++) {
      String tag = row.getString(columns.get(i));
      if (tag != null) {
        tags.put(mapping.details().tags().get(i).key(), tag);
      }
    }
    fields.put("tags", tags);
    fields.put("rules", mapping.replayRules());
    fields.put("statistics", mapping.statistics().stream().map(Statistic::declaration).toList());
    fields.values().removeIf(value -> value.equals(Map.of()) || value.equals(List.of()));
    List<Integer> files =
        Stream.of((Object[]) row.getArray("files").getArray()).map(Integer.class::cast).toList();
    return new Header(id, fields, files, row.getLong("events"));
  }

  private Map<String, Object> map(ResultSet row) throws SQLException {
    String name = row.getString("_map");
    Map<String, Object> map = new LinkedHashMap<>();
    if (name != null) {
      map.put("name", name);
    }
    Arena arena = mapping.bounds().of(name).orElse(null);
    if (arena == null && row.getObject("west") != null && row.getObject("low") != null) {
      arena =
          around(
              row.getDouble("west"),
              row.getDouble("east"),
              row.getDouble("low"),
              row.getDouble("high"));
      anyInferredBounds = true;
    }
    if (arena != null) {
      map.put("min_x", arena.minX());
      map.put("min_y", arena.minY());
      map.put("width", arena.width());
      map.put("height", arena.height());
      map.put("y_axis", arena.yUp() ? "up" : "down");
    }
    return map;
  }

  /** Rounds outwards by a power of two, so that the edges are exact and seldom move. */
  private Arena around(double west, double east, double low, double high) {
    double span = Math.max(east - west, high - low);
    double step = span == 0 ? 1 : Math.scalb(1.0, Math.getExponent(span) - 5);
    double minX = (Math.ceil(west / step) - 1) * step;
    double minY = (Math.ceil(low / step) - 1) * step;
    return new Arena(
        minX,
        minY,
        (Math.floor(east / step) + 1) * step - minX,
        (Math.floor(high / step) + 1) * step - minY,
        mapping.bounds().yUp(),
        List.of());
  }
}
