package dev.postgame.library.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.table.EventFields;
import dev.postgame.table.FixedTable;
import dev.postgame.table.MatchKey;
import dev.postgame.table.StoredColumn;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the schema, or brings an earlier one up to date. Nothing that users may query is changed or
 * taken away.
 */
public final class Migration {
  static final int VERSION = 2;
  private static final List<String> ADDED_TABLES =
      List.of(
          "reports",
          "game_columns",
          "run_tables",
          "run_problems",
          "postgame_match_columns",
          "postgame_identities",
          StoredTimes.TABLE,
          StoredFormerNames.TABLE,
          "corrections",
          "corrected_values",
          "corrected_matches",
          "corrected_players",
          "corrected_teams");
  private static final List<String> ADDED_COLUMNS =
      List.of("match_uid", "analysis", "source", "game_tag");

  private Migration() {}

  static void create(Connection db, String storageVersion) throws SQLException {
    for (FixedTable<?> table : FixedTable.ALL) {
      createTable(db, table.name(), "", table.columns());
    }
    createTable(db, EventFields.TABLE, EventFields.SEQUENCE + " BIGINT, ", EventFields.ALL);
    runScript(db, "schema-1.sql");
    runScript(db, "schema-2.sql");
    Sql.run(db, "INSERT INTO postgame VALUES (?, ?)", VERSION, storageVersion);
  }

  /** It is one transaction, so a library that is interrupted stays as it was. */
  static void upgrade(Connection db) throws SQLException {
    if (new Schema(db).version() < VERSION) {
      Sql.run(db, "BEGIN");
      fromSchema1(db);
      Sql.run(db, "COMMIT");
    }
  }

  public static void fromSchema1(Connection db) throws SQLException {
    requireFreeNames(new Schema(db));
    for (StoredColumn<?> column : FixedTable.MATCHES.columns()) {
      if (ADDED_COLUMNS.contains(column.name())) {
        Sql.run(db, "ALTER TABLE matches ADD COLUMN " + declaration(column));
      }
    }
    Sql.run(db, "ALTER TABLE moments ADD COLUMN importance DOUBLE");
    runScript(db, "schema-2.sql");
    ColumnCatalog columns = new ColumnCatalog(db, new Schema(db));
    List<String> stored = Sql.strings(db, "SELECT DISTINCT game FROM matches");
    List<String> tables = Sql.strings(db, "SELECT DISTINCT table_name FROM definitions");
    for (Game game : GameRegistry.BUILT_IN) {
      // A game whose matches were all removed still has its tables.
      if (stored.contains(game.id())
          || tables.stream().anyMatch(table -> table.startsWith(game.id() + "_"))) {
        columns.adopt(game);
      }
    }
    columns.defineCareers();
    Sql.run(db, "UPDATE matches SET match_uid = match_key, game_tag = details ->> '$.tags.game'");
    Sql.run(db, "UPDATE postgame SET schema_version = ?", VERSION);
  }

  private static void requireFreeNames(Schema schema) {
    Stream.concat(
            ADDED_TABLES.stream()
                .filter(table -> !schema.columns(table).isEmpty())
                .map(table -> "the table or view " + table),
            ADDED_COLUMNS.stream()
                .filter(schema.columns("matches")::containsKey)
                .map(column -> "the column matches." + column))
        .findFirst()
        .ifPresent(
            own -> {
              throw new LibraryException(
                  "this Postgame needs the name of "
                      + own
                      + ", which it did not make; rename that, and try again. The library was left untouched");
            });
  }

  private static void createTable(
      Connection db, String name, String leading, List<? extends StoredColumn<?>> columns)
      throws SQLException {
    Sql.run(
        db,
        "CREATE TABLE "
            + name
            + " ("
            + MatchKey.COLUMN
            + " VARCHAR, "
            + leading
            + columns.stream().map(Migration::declaration).collect(Collectors.joining(", "))
            + ")");
  }

  private static String declaration(StoredColumn<?> column) {
    return Sql.name(column.name()) + " " + Sql.type(column.type());
  }

  private static void runScript(Connection db, String name) throws SQLException {
    try (Statement statement = db.createStatement();
        InputStream script = requireNonNull(Migration.class.getResourceAsStream(name))) {
      statement.execute(new String(script.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
