package dev.postgame.library.store;

import dev.postgame.model.Column;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.table.PlacedColumn;
import dev.postgame.table.StoredType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives games' columns their place in the library, so that a new game needs no code here. */
public final class ColumnCatalog {
  /** Sorts rows that have a {@code game} into the order of a run. */
  public static final String BY_GAME =
      "list_position("
          + GameRegistry.BUILT_IN.stream().map(game -> Sql.literal(game.id())).toList()
          + ", game) NULLS LAST, game";

  /**
   * The columns that matches bring beside their game's own: one description of each, whatever came
   * first, and a total only where all agree on it.
   */
  private static final String OF_MATCHES =
      """
      (SELECT * REPLACE (CASE WHEN min(coalesce(total, '')) OVER same = max(total) OVER same THEN total END AS total)
      FROM (SELECT DISTINCT * EXCLUDE (match_key) FROM postgame_match_columns)
      WINDOW same AS (PARTITION BY game, table_name, column_name)
      QUALIFY row_number() OVER (same ORDER BY type, position, label, unit, definition, is_primary) = 1)""";

  private static final Set<String> NUMERIC = Set.of("BIGINT", "DOUBLE");

  private final Connection db;
  private final Schema schema;
  private final Set<List<String>> recorded = new HashSet<>();

  public ColumnCatalog(Connection db, Schema schema) throws SQLException {
    this.db = db;
    this.schema = schema;
    Sql.each(
        db,
        "SELECT game, table_name, column_name FROM game_columns",
        row -> recorded.add(List.of(row.getString(1), row.getString(2), row.getString(3))));
  }

  public boolean areDeclared(List<PlacedColumn> columns) throws SQLException {
    return areRecorded(values(columns));
  }

  /** Returns whether the column is there and can hold its values, however it is described. */
  public boolean hasRoomFor(PlacedColumn column) {
    return recorded.contains(List.of(column.game(), column.table(), column.name()))
        && holds(schema.columns(column.table()).get(column.name()), typeOf(column));
  }

  /**
   * Adds what the library lacks of these columns. DuckDB cannot do so in a transaction that has
   * changed their tables' rows.
   */
  public void declare(Game game, List<PlacedColumn> columns) throws SQLException {
    requireFreeNames(game, columns);
    for (PlacedColumn column : columns) {
      makeRoom(column.table(), column.name(), typeOf(column));
      recorded.add(List.of(column.game(), column.table(), column.name()));
    }
    describe(values(columns));
  }

  /** Adds a column, or gives it the narrowest type that holds both these values and its own. */
  public void makeRoom(String table, String column, String type) throws SQLException {
    String there = schema.columns(table).get(column);
    if (!holds(there, type)) {
      schema.put(table, column, widened(there, type));
    }
  }

  /** Describes the columns that matches bring as the matches now in the library do. */
  public void reconcile() throws SQLException {
    if (!areRecorded(OF_MATCHES)) {
      describe(OF_MATCHES);
    }
  }

  /** Returns a column's row in {@code game_columns}. */
  public static List<@Nullable Object> cells(PlacedColumn stored) {
    Column column = stored.column();
    return Arrays.<@Nullable Object>asList(
        stored.game(),
        stored.table(),
        column.key(),
        stored.name(),
        (long) stored.position(),
        column.type().name().toLowerCase(Locale.ROOT),
        column.label(),
        column.unit(),
        column.definition(),
        stored.total(),
        column.primary());
  }

  /** Records those of a game's columns that an earlier schema already has. */
  void adopt(Game game) throws SQLException {
    Sql.run(
        db,
        "INSERT INTO game_columns FROM "
            + values(
                PlacedColumn.of(game, GameRegistry.BUILT_IN).stream()
                    .filter(column -> schema.columns(column.table()).containsKey(column.name()))
                    .toList()));
  }

  private static String values(List<PlacedColumn> columns) {
    return columns.stream()
        .map(ColumnCatalog::row)
        .collect(Collectors.joining(", ", "(VALUES ", ")"));
  }

  private static String row(PlacedColumn column) {
    return cells(column).stream()
        .map(cell -> cell instanceof String text ? Sql.literal(text) : String.valueOf(cell))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private boolean areRecorded(String rows) throws SQLException {
    return Sql.strings(db, "FROM " + rows + " EXCEPT FROM game_columns").isEmpty();
  }

  private void describe(String rows) throws SQLException {
    Sql.run(
        db,
        "DELETE FROM game_columns WHERE (game, table_name, column_name) IN (SELECT (g, t, c) FROM "
            + rows
            + " AS given(g, t, k, c))");
    Sql.run(db, "INSERT INTO game_columns FROM " + rows);
    defineColumns();
    defineCareers();
  }

  /** A user's own table, or another game's, must never be taken for this game's. */
  private void requireFreeNames(Game game, List<PlacedColumn> columns) throws SQLException {
    List<String> defined =
        Sql.strings(
            db,
            "SELECT table_name FROM definitions UNION SELECT table_name || '.' || column_name FROM definitions");
    List<Map<String, @Nullable Object>> others =
        Sql.rows(
            db, "SELECT table_name, column_name, key FROM game_columns WHERE game <> ?", game.id());
    for (PlacedColumn column : columns) {
      boolean shared = PlacedColumn.isShared(column.table());
      String name = shared ? column.table() + "." + column.name() : column.table();
      Map<String, String> there = schema.columns(column.table());
      boolean ofUser =
          !defined.contains(name)
              && (shared
                  ? there.containsKey(column.name())
                      && !List.of("id", "name", "team").contains(column.name())
                  : !there.isEmpty());
      boolean ofGame =
          others.stream()
              .anyMatch(
                  other ->
                      column.table().equals(other.get("table_name"))
                          && (!shared
                              || (column.name().equals(other.get("column_name"))
                                  && !column.column().key().equals(other.get("key")))));
      if (ofUser || ofGame) {
        throw new LibraryException(
            "the game "
                + game.id()
                + " needs the name "
                + name
                + ", which something else in the library has");
      }
    }
  }

  private static String typeOf(PlacedColumn column) {
    return Sql.type(StoredType.of(column.column()));
  }

  private static boolean holds(@Nullable String there, String wanted) {
    return widened(there, wanted).equals(there);
  }

  private static String widened(@Nullable String there, String wanted) {
    if (there == null || there.equals(wanted)) {
      return wanted;
    }
    return NUMERIC.contains(there) && NUMERIC.contains(wanted) ? "DOUBLE" : "VARCHAR";
  }

  /** Users join to it by table and column, so it has one row for each: that of the first game. */
  private void defineColumns() throws SQLException {
    Sql.run(
        db,
        "DELETE FROM definitions WHERE (table_name, column_name) IN (SELECT (table_name, column_name) FROM game_columns)");
    Sql.run(
        db,
        """
    INSERT INTO definitions SELECT table_name, column_name, label, unit, definition, total FROM game_columns
    WHERE table_name NOT IN ('teams', 'players') OR column_name NOT IN ('id', 'name', 'team')
    QUALIFY row_number() OVER (PARTITION BY table_name, column_name ORDER BY %1$s) = 1
    ORDER BY table_name, %1$s, position, column_name"""
            .formatted(BY_GAME));
  }

  void defineCareers() throws SQLException {
    Map<String, String> totals = new HashMap<>();
    Sql.each(
        db,
        "SELECT column_name, total FROM definitions WHERE table_name = 'players' AND total IS NOT NULL AND column_name NOT IN ('matches', 'wins', 'game', 'player', 'game_tag')",
        row -> totals.put(row.getString(1), row.getString(2)));
    // A column in which some match has had text adds up no more.
    schema
        .columns("players")
        .forEach(
            (name, type) ->
                totals
                    .values()
                    .removeIf(total -> !NUMERIC.contains(type) && total.contains(Sql.name(name))));
    String columns =
        schema.columns("players").keySet().stream()
            .filter(totals::containsKey)
            .map(name -> ", " + totals.get(name) + " AS " + Sql.name(name))
            .collect(Collectors.joining());
    Sql.run(
        db,
        "CREATE OR REPLACE VIEW careers AS SELECT game, career AS player, mode(name) AS name, count(DISTINCT match_key) AS matches, count(DISTINCT match_key) FILTER (team = winner) AS wins"
            + columns
            + ", game_tag FROM (SELECT p.* REPLACE (c.name AS name, c.team AS team, c.career AS career) FROM players p JOIN corrected_players c USING (match_key, id))"
            + " JOIN (SELECT match_key, game, game_tag, winner FROM corrected_matches) USING (match_key) WHERE career IS NOT NULL GROUP BY game, game_tag, career");
  }
}
