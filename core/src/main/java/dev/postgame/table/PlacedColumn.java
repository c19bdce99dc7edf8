package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a game's table, and where it is stored. That depends on the column, its game and the
 * built-in games alone, never on what was stored before.
 *
 * @param table the stored table's name
 * @param name the stored column's name
 * @param position in the game's own table, from 1
 * @param total the SQL that adds it up, or null
 */
public record PlacedColumn(
    String game, String table, String name, int position, Column column, @Nullable String total) {
  /** The column of {@code teams} and {@code players} that says who a row is from match to match. */
  public static final String CAREER = "career";

  /** Returns the columns that a game declares. */
  public static List<PlacedColumn> of(Game game, List<Game> builtIn) {
    return game.tables().stream().flatMap(table -> of(game, table, builtIn).stream()).toList();
  }

  /** Returns the columns that a report has beside those, such as statistics from a log's header. */
  public static List<PlacedColumn> undeclared(Game game, Report report, List<Game> builtIn) {
    List<Table> declared = game.tables();
    List<PlacedColumn> columns = new ArrayList<>();
    for (Table table : tablesOf(report)) {
      Set<String> known = keysOf(table.key(), declared);
      if (!table.columns().stream().map(Column::key).allMatch(known::contains)) {
        of(game, table, builtIn).stream()
            .filter(each -> !known.contains(each.column.key()))
            .forEach(columns::add);
      }
    }
    return columns;
  }

  /**
   * The built-in games own the names that they declare. Any other column shares one only if it
   * means the same.
   */
  private static List<PlacedColumn> of(Game game, Table table, List<Game> builtIn) {
    Set<String> owned = builtIn.contains(game) ? keysOf(table.key(), game.tables()) : Set.of();
    Map<String, String> names = new HashMap<>();
    List<Column> taken = null;
    for (Column column : table.columns()) {
      if (isShared(table.key()) && !owned.contains(column.key())) {
        if (taken == null) {
          taken = builtIn.stream().flatMap(each -> columnsOf(table.key(), each.tables())).toList();
        }
        names.put(column.key(), sharedName(game, table, column, taken));
      }
    }
    UnaryOperator<String> stored = key -> names.getOrDefault(key, key);
    List<PlacedColumn> columns = new ArrayList<>();
    for (Column column : table.columns()) {
      columns.add(
          new PlacedColumn(
              game.id(),
              tableName(game.id(), table.key()),
              stored.apply(column.key()),
              columns.size() + 1,
              column,
              RowTotal.sql(column, stored)));
    }
    return columns;
  }

  public static String tableName(String game, String key) {
    return isShared(key) ? key : prefixed(game, key);
  }

  /** Returns whether all games have rows in this table. */
  public static boolean isShared(String table) {
    return table.equals("teams") || table.equals("players");
  }

  public static List<Table> tablesOf(Report report) {
    return Stream.concat(Stream.of(report.teams(), report.players()), report.tables().stream())
        .toList();
  }

  private static String prefixed(String game, String key) {
    return game.replace('-', '_') + "_" + key;
  }

  private static String sharedName(Game game, Table table, Column column, List<Column> builtIn) {
    boolean same =
        table.columns().stream()
            .filter(
                each ->
                    each.equals(column)
                        || (column.total() instanceof Total.Ratio ratio
                            && List.of(ratio.numerator(), ratio.denominator())
                                .contains(each.key())))
            .allMatch(
                own ->
                    builtIn.stream()
                        .anyMatch(
                            other ->
                                other.key().equals(own.key())
                                    && other.type() == own.type()
                                    && other.total().equals(own.total())));
    if (same) {
      return column.key();
    }
    String name = prefixed(game.id(), column.key());
    // No key ends with an underscore.
    return builtIn.stream().map(Column::key).anyMatch(name::equals) ? name + "_" : name;
  }

  private static Set<String> keysOf(String table, List<Table> among) {
    return columnsOf(table, among).map(Column::key).collect(Collectors.toSet());
  }

  private static Stream<Column> columnsOf(String table, List<Table> among) {
    return among.stream()
        .filter(each -> each.key().equals(table))
        .flatMap(each -> each.columns().stream());
  }
}
