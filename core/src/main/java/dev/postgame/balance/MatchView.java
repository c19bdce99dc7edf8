package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.table.Careers;
import dev.postgame.table.PlacedColumn;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's tables, perhaps of one team alone, and the values that matches are grouped by. */
public final class MatchView {
  private final Report report;
  private final Game game;
  private final List<Table> tables;
  private final Map<String, String> teams = new HashMap<>();
  private @Nullable Map<String, @Nullable Object> attributes;

  public MatchView(Report report, Game game) {
    this(report, game, PlacedColumn.tablesOf(report));
  }

  private MatchView(Report report, Game game, List<Table> tables) {
    this.report = report;
    this.game = game;
    this.tables = tables;
    for (Row player : report.players().rows()) {
      teams.put(String.valueOf(player.text("id")), Objects.toString(player.text("team"), ""));
    }
  }

  /** Returns the view with only the rows of the team that has this id or name, if it played. */
  public Optional<MatchView> ofTeam(String name) {
    return report.teams().rows().stream()
        .filter(
            team ->
                Stream.of(team.text("id"), team.text("name"), career(report.teams(), team))
                    .anyMatch(name::equalsIgnoreCase))
        .findFirst()
        .map(team -> String.valueOf(team.text("id")))
        .map(id -> new MatchView(report, game, tables.stream().map(t -> only(id, t)).toList()));
  }

  public Report report() {
    return report;
  }

  public List<Table> tables() {
    return tables;
  }

  /** Returns the rows of a table; none if the game has no such table. */
  public List<Row> rows(String table) {
    return table(table).map(Table::rows).orElse(List.of());
  }

  Optional<Table> table(String key) {
    return tables.stream().filter(table -> table.key().equals(key)).findFirst();
  }

  /** Returns who a row of the players or teams is from match to match. */
  public @Nullable String career(Table table, Row row) {
    return Careers.of(game, report, table, row);
  }

  @Nullable String teamOf(@Nullable String player) {
    return teams.get(player);
  }

  /**
   * Returns the match's values for a tag, a detail, or a column of text such as {@code commit} or
   * {@code players.ship}: sorted, and none if it is unknown.
   */
  public List<String> values(String key) {
    Object value = attributes().get(key);
    Stream<?> values =
        value instanceof Collection<?> several
            ? several.stream()
            : value != null ? Stream.of(value) : cells(key);
    return values
        .filter(Objects::nonNull)
        .map(each -> each.toString().strip())
        .filter(text -> !text.isEmpty())
        .distinct()
        .sorted(NaturalOrder.INSTANCE)
        .toList();
  }

  /** Returns those as one text, which is empty if there are none. */
  public String value(String key) {
    return String.join(", ", values(key));
  }

  /** Returns the keys that it has values for, but for columns. */
  public List<String> keys() {
    return attributes().keySet().stream().filter(key -> !values(key).isEmpty()).toList();
  }

  private Map<String, @Nullable Object> attributes() {
    if (attributes == null) {
      Map<String, @Nullable Object> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      Instant start = report.startedAt();
      all.put("game", report.game());
      all.put("map", report.map());
      all.put("folder", folder());
      all.put("started_at", start);
      all.put("date", start == null ? null : LocalDate.ofInstant(start, ZoneOffset.UTC));
      for (Fact fact : report.details()) {
        if (fact.value() instanceof Map<?, ?> tags) {
          if (fact.key().equals("tags")) {
            tags.forEach((tag, value) -> all.put(String.valueOf(tag), value));
          }
        } else if (fact.value() != null) {
          all.put(fact.key(), fact.value());
        }
      }
      attributes = all;
    }
    return attributes;
  }

  /** Returns the outermost folder below the path given, or else that path. */
  private @Nullable String folder() {
    String file = report.files().isEmpty() ? "" : report.files().get(0);
    return file.contains("/") ? file.substring(0, file.indexOf('/')) : report.source();
  }

  private Stream<?> cells(String key) {
    for (Table table : tables) {
      for (Column column : table.columns()) {
        if (column.type() == Column.Type.TEXT
            && (key.equalsIgnoreCase(column.key())
                || key.equalsIgnoreCase(table.key() + "." + column.key()))) {
          return table.rows().stream().map(row -> row.get(column.key()));
        }
      }
    }
    return Stream.empty();
  }

  /** A table that does not say whose its rows are is about the whole match, and stays whole. */
  private Table only(String team, Table table) {
    for (Column column : table.columns()) {
      String key = column.key();
      if (key.equals(table.key().equals("teams") ? "id" : "team")) {
        return table.withRows(table.rows().stream().filter(r -> team.equals(r.get(key))).toList());
      }
      if (key.equals("player")) {
        return table.withRows(
            table.rows().stream().filter(row -> team.equals(teamOf(row.text(key)))).toList());
      }
    }
    return table;
  }
}
