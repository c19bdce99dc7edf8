package dev.postgame.mapping.convert;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who is in each match: those whom the mapping's rosters list, and then whoever an event names. */
final class Rosters {
  /** Stands for the match of a roster that holds for all. */
  private static final String ANY_MATCH = "";

  private final LogDatabase db;
  private final Mapping mapping;
  private final Members players = new Members();
  private final Members teams = new Members();

  /** By match and id, the objects of a header's list. */
  private static final class Members {
    private final Map<String, Map<String, Map<String, Object>>> byMatch = new HashMap<>();

    Map<String, Map<String, Object>> of(String match) {
      return byMatch.computeIfAbsent(match, unused -> new LinkedHashMap<>());
    }

    /** Returns the member, who is added if new. */
    Map<String, Object> get(String match, String id) {
      Map<String, Object> known = of(ANY_MATCH).getOrDefault(id, Map.of("id", id));
      return of(match).computeIfAbsent(id, unused -> new LinkedHashMap<>(known));
    }
  }

  /** Reads the rosters into the tables {@code _players} and {@code _teams}. */
  Rosters(Mapping mapping, Sources sources, LogDatabase db) throws SQLException {
    this.db = db;
    this.mapping = mapping;
    create("_teams", mapping.teams(), sources);
    create("_players", mapping.players(), sources);
    db.run(
        """
        UPDATE _players SET team = _teams.id FROM _teams
        WHERE _teams."match" = _players."match" AND _teams.slot = _players.team""");
    read("_teams", teams);
    read("_players", players);
  }

  /** Returns the query of events with ids in place of slots. */
  String withIds(String events) {
    String query = events;
    if (hasSlots(mapping.players())) {
      query =
          withIds(
              query,
              "_players",
              List.of("player", "target"),
              ", list_transform(assists, lambda slot: coalesce(_ids[slot], slot)) AS assists");
    }
    return hasSlots(mapping.teams())
        ? withIds(query, "_teams", List.of("team", "target_team", "winner", "_winner"), "")
        : query;
  }

  /**
   * Adds whoever the events name, each in their first team.
   *
   * @return whether a player whose team no roster gives is named with another later
   */
  boolean addNamed() throws SQLException {
    Set<String> changing = new HashSet<>();
    db.each(
        """
        SELECT "match", id, arg_min(name, (first, name)), arg_min(team, (first, team)), count(DISTINCT team)
        FROM (SELECT "match", player AS id, player_name AS name, team, first FROM _taken
          UNION ALL SELECT "match", target, target_name, target_team, first FROM _taken
          UNION ALL SELECT "match", unnest(assists), NULL, NULL, first FROM _taken)
        WHERE id IS NOT NULL GROUP BY ALL ORDER BY min(first), id""",
        row -> {
          Map<String, Object> player = players.get(row.getString(1), row.getString(2));
          if (row.getInt(5) > 1 && !player.containsKey("team")) {
            changing.add(row.getString(2));
          }
          fill(player, "name", row.getString(3));
          fill(player, "team", row.getString(4));
        });
    db.each(
        """
        SELECT DISTINCT "match", team FROM _taken
        WHERE team IS NOT NULL AND (player IS NULL OR kind = 'objective') ORDER BY ALL""",
        row -> teams.get(row.getString(1), row.getString(2)));
    return !changing.isEmpty();
  }

  /** Returns a header's players. */
  Collection<Map<String, Object>> players(String match) {
    return players.of(match).values();
  }

  /** Returns a header's teams: a roster's in its order, or else all by id. */
  List<Map<String, Object>> teams(String match) {
    for (Map<String, Object> player : players(match)) {
      if (player.get("team") instanceof String team) {
        teams.get(match, team);
      }
    }
    Map<String, Map<String, Object>> listed = teams.of(match);
    return List.copyOf((mapping.teams() == null ? new TreeMap<>(listed) : listed).values());
  }

  private static boolean hasSlots(Mapping.@Nullable Roster roster) {
    return roster != null && roster.values().containsKey("slot");
  }

  private static String withIds(String events, String table, List<String> columns, String more) {
    return """
        SELECT * EXCLUDE (_ids) REPLACE (%s%s) FROM (%s) LEFT JOIN (
          SELECT "match", map(list(slot), list(id)) AS _ids
          FROM (SELECT "match", slot, min(id) AS id FROM %s WHERE slot IS NOT NULL GROUP BY ALL)
          GROUP BY ALL) USING ("match")"""
        .formatted(
            columns.stream()
                .map("coalesce(_ids[%1$s], %1$s) AS %1$s"::formatted)
                .collect(joining(", ")),
            more,
            events,
            table);
  }

  private void create(String table, Mapping.@Nullable Roster roster, Sources sources)
      throws SQLException {
    db.run(
        "CREATE TABLE "
            + table
            + " (\"match\" VARCHAR, id VARCHAR, name VARCHAR, team VARCHAR,"
            + " max_health VARCHAR, slot VARCHAR, place BIGINT[])");
    ValueBinder binder = roster == null ? null : sources.find(roster).orElse(null);
    if (roster != null && binder != null) {
      String columns =
          roster.values().entrySet().stream()
              .map(
                  value -> binder.bind(value.getValue()).text() + " AS " + Sql.name(value.getKey()))
              .collect(joining(", "));
      boolean placed =
          binder.rows().field("_line").isPresent() && binder.rows().field("_file").isPresent();
      db.run(
          """
          INSERT INTO %s BY NAME SELECT * EXCLUDE (place), min(place) AS place
          FROM (SELECT %s, %s AS place FROM %s) WHERE id IS NOT NULL GROUP BY ALL"""
              .formatted(table, columns, placed ? "[_file, _line]" : "[0]", binder.rows().sql()));
    }
  }

  private void read(String table, Members members) throws SQLException {
    db.each(
        "SELECT *, TRY_CAST(max_health AS DOUBLE) AS health FROM "
            + table
            + " ORDER BY place, id, name, team, max_health",
        row -> {
          Map<String, Object> member =
              members.get(
                  requireNonNullElse(row.getString("match"), ANY_MATCH), row.getString("id"));
          fill(member, "name", row.getString("name"));
          fill(member, "team", row.getString("team"));
          // What is no number stays text, for the replay's reader to name.
          fill(
              member,
              "max_health",
              row.getObject("health") instanceof Double health && Double.isFinite(health)
                  ? health
                  : row.getString("max_health"));
        });
  }

  private static void fill(Map<String, Object> member, String key, @Nullable Object value) {
    if (value != null) {
      member.putIfAbsent(key, value);
    }
  }
}
