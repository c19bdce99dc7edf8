package dev.postgame.site.profile;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.season.SeasonMatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A match's rows, by the player whom they are about. All of the match's subjects share one. */
public final class MatchFigures {
  /** A table with rows about single players, such as each one's weapons. */
  record Detail(Table table, List<Column> keys, Map<String, List<Row>> byPlayer) {}

  /** A table of what each player did to each other one. */
  record Pairs(Table table, Map<String, List<Row>> byPlayer, Map<String, List<Row>> byTarget) {}

  static final String PLAYER = "player";
  static final String TARGET = "target";

  final SeasonMatch match;
  final Report report;
  final List<Detail> details = new ArrayList<>();
  final List<Pairs> pairs = new ArrayList<>();

  /** The columns that say what each player played as, such as a ship or a class. */
  final List<Column> roles;

  private final Map<String, Row> players = new HashMap<>();
  private final Map<@Nullable String, List<Row>> playersByTeam = new HashMap<>();
  private final Map<@Nullable String, SeasonMatch.Team> teams = new HashMap<>();
  private final Map<@Nullable String, String> seasonIds = new HashMap<>();

  public MatchFigures(SeasonMatch match, Report report) {
    this.match = match;
    this.report = report;
    this.roles = labelsOf(report.players());
    match.teams().forEach(team -> teams.put(team.row(), team));
    match.players().forEach(player -> seasonIds.put(player.row(), player.id()));
    for (Row row : report.players().rows()) {
      players.put(idOf(row), row);
      playersByTeam
          .computeIfAbsent(
              teams.containsKey(row.text("team")) ? row.text("team") : null,
              unused -> new ArrayList<>())
          .add(row);
    }
    report.tables().forEach(this::add);
  }

  static String idOf(Row player) {
    return requireNonNull(player.text("id"));
  }

  @Nullable Row player(@Nullable String row) {
    return players.get(row);
  }

  /** Returns a player's id in the season, or null for one who cannot be known again. */
  @Nullable String seasonId(@Nullable String row) {
    return seasonIds.get(row);
  }

  SeasonMatch.@Nullable Team teamOf(@Nullable Row player) {
    return player == null ? null : teams.get(player.text("team"));
  }

  /** For null, returns those with no team. */
  List<Row> playersOf(SeasonMatch.@Nullable Team team) {
    return playersByTeam.getOrDefault(team == null ? null : team.row(), List.of());
  }

  /** A table with a time in each row lists events, which do not add up by what they name. */
  private void add(Table table) {
    Set<String> people = new HashSet<>();
    boolean addsUp = false;
    for (Column column : table.columns()) {
      if (column.type() == Column.Type.TIME && column.primary()) {
        return;
      }
      if (column.type() == Column.Type.PLAYER) {
        people.add(column.key());
      }
      addsUp |= column.total() != Total.Simple.NONE;
    }
    List<Column> keys = labelsOf(table);
    if (addsUp && people.equals(Set.of(PLAYER, TARGET))) {
      pairs.add(new Pairs(table, grouped(table, PLAYER), grouped(table, TARGET)));
    } else if (addsUp && people.equals(Set.of(PLAYER)) && !keys.isEmpty()) {
      details.add(new Detail(table, keys, grouped(table, PLAYER)));
    }
  }

  private static List<Column> labelsOf(Table table) {
    List<Column> labels = new ArrayList<>();
    for (Column column : table.columns()) {
      if (column.type() == Column.Type.TEXT && column.primary() && !column.key().equals("name")) {
        labels.add(column);
      }
    }
    return labels;
  }

  private static Map<String, List<Row>> grouped(Table table, String key) {
    Map<String, List<Row>> groups = new HashMap<>();
    for (Row row : table.rows()) {
      groups.computeIfAbsent(String.valueOf(row.text(key)), unused -> new ArrayList<>()).add(row);
    }
    return groups;
  }
}
