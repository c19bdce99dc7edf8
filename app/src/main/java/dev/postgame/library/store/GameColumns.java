package dev.postgame.library.store;

import dev.postgame.model.Column;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.table.GameColumn;
import dev.postgame.table.StoredType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives a game's declared tables their place in the library, so that a new game needs no code here.
 */
public final class GameColumns {
  /** Sorts rows that have a {@code game} into the order of a run. */
  public static final String BY_GAME =
      "list_position("
          + GameRegistry.BUILT_IN.stream().map(game -> Sql.literal(game.id())).toList()
          + ", game) NULLS LAST, game";

  private final Connection db;
  private final Schema schema;

  public GameColumns(Connection db, Schema schema) {
    this.db = db;
    this.schema = schema;
  }

  public boolean areDeclared(List<GameColumn> columns) throws SQLException {
    return Sql.strings(db, "FROM " + values(columns) + " EXCEPT FROM game_columns").isEmpty();
  }

  /**
   * Adds what the library lacks of the game's tables. DuckDB cannot do so in a transaction that has
   * changed their rows.
   */
  public void declare(Game game, List<GameColumn> columns) throws SQLException {
    String declared = values(columns);

    requireFreeNames(game, columns);
    for (GameColumn column : columns) {
      makeRoom(column);
    }
    Sql.run(
        db,
        "DELETE FROM game_columns WHERE game = ? AND (table_name, column_name) IN (SELECT (col1, col3) FROM "
            + declared
            + ")",
        game.id());
    Sql.run(db, "INSERT INTO game_columns FROM " + declared);
    defineColumns();
    defineCareers();
  }

  /** Records those of a game's columns that an earlier schema already has. */
  void adopt(Game game) throws SQLException {
    Sql.run(
        db,
        "INSERT INTO game_columns FROM "
            + values(
                GameColumn.of(game, GameRegistry.BUILT_IN).stream()
                    .filter(column -> schema.columns(column.table()).containsKey(column.name()))
                    .toList()));
  }

  private static String values(List<GameColumn> columns) {
    return columns.stream()
        .map(GameColumns::row)
        .collect(Collectors.joining(", ", "(VALUES ", ")"));
  }

  private static String row(GameColumn stored) {
    Column column = stored.column();
    String total = stored.total();
    return String.join(
        ", ",
        "(" + Sql.literal(stored.game()),
        Sql.literal(stored.table()),
        Sql.literal(column.key()),
        Sql.literal(stored.name()),
        String.valueOf(stored.position()),
        Sql.literal(column.type().name().toLowerCase(Locale.ROOT)),
        Sql.literal(column.label()),
        Sql.literal(column.unit()),
        Sql.literal(column.definition()),
        total == null ? "NULL" : Sql.literal(total),
        column.primary() + ")");
  }

  /** A user's own table, or another game's, must never be taken for this game's. */
  private void requireFreeNames(Game game, List<GameColumn> columns) throws SQLException {
    List<String> defined =
        Sql.strings(
            db,
            "SELECT table_name FROM definitions UNION SELECT table_name || '.' || column_name FROM definitions");
    List<Map<String, @Nullable Object>> others =
        Sql.rows(
            db, "SELECT table_name, column_name, key FROM game_columns WHERE game <> ?", game.id());
    for (GameColumn column : columns) {
      boolean shared = GameColumn.isShared(column.table());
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

  private void makeRoom(GameColumn column) throws SQLException {
    String wanted = Sql.type(StoredType.of(column.column()));
    String there = schema.columns(column.table()).get(column.name());
    if (there == null || (there.equals("BIGINT") && wanted.equals("DOUBLE"))) {
      schema.put(column.table(), column.name(), wanted);
    } else if (!there.equals(wanted) && !(there.equals("DOUBLE") && wanted.equals("BIGINT"))) {
      throw new LibraryException(
          "the game "
              + column.game()
              + " now has "
              + wanted
              + " in "
              + column.table()
              + "."
              + column.name()
              + ", where the library has "
              + there
              + "; import into a new library");
    }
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
    ORDER BY table_name, %1$s, position"""
            .formatted(BY_GAME));
  }

  private void defineCareers() throws SQLException {
    Map<String, String> totals = new HashMap<>();
    Sql.each(
        db,
        "SELECT column_name, total FROM definitions WHERE table_name = 'players' AND total IS NOT NULL AND column_name NOT IN ('matches', 'wins', 'game', 'player')",
        row -> totals.put(row.getString(1), row.getString(2)));
    String columns =
        schema.columns("players").keySet().stream()
            .filter(totals::containsKey)
            .map(name -> ", " + totals.get(name) + " AS " + Sql.name(name))
            .collect(Collectors.joining());
    Sql.run(
        db,
        "CREATE OR REPLACE VIEW careers AS SELECT game, career AS player, mode(name) AS name, count(*) AS matches, count(*) FILTER (team = winner) AS wins"
            + columns
            + " FROM players JOIN (SELECT match_key, game, winner FROM matches) USING (match_key) WHERE career IS NOT NULL GROUP BY game, career");
  }
}
