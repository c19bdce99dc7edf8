package dev.postgame.table;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column that a game declares, and where it is stored. That depends on the game and the built-in
 * games alone, never on what was stored before.
 *
 * @param table the stored table's name
 * @param name the stored column's name
 * @param position in the game's own table, from 1
 * @param total the SQL that adds it up, or null
 */
public record GameColumn(
    String game, String table, String name, int position, Column column, @Nullable String total) {
  /** The column of {@code teams} and {@code players} that says who a row is from match to match. */
  public static final String CAREER = "career";

  /**
   * The built-in games own their names. Another game shares one of their columns only if it means
   * the same.
   */
  public static List<GameColumn> of(Game game, List<Game> builtIn) {
    List<GameColumn> columns = new ArrayList<>();
    for (Table table : game.tables()) {
      Map<String, String> names = new HashMap<>();
      for (Column column : table.columns()) {
        boolean plain =
            !isShared(table.key()) || builtIn.contains(game) || isBuiltIn(table, column, builtIn);
        names.put(column.key(), plain ? column.key() : prefixed(game.id(), column.key()));
      }
      UnaryOperator<String> stored = key -> requireNonNull(names.get(key));
      int position = 0;
      for (Column column : table.columns()) {
        columns.add(
            new GameColumn(
                game.id(),
                tableName(game.id(), table.key()),
                stored.apply(column.key()),
                ++position,
                column,
                RowTotal.sql(column, stored)));
      }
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

  private static boolean isBuiltIn(Table table, Column column, List<Game> builtIn) {
    List<Column> needed =
        table.columns().stream()
            .filter(
                each ->
                    each.equals(column)
                        || (column.total() instanceof Total.Ratio ratio
                            && List.of(ratio.numerator(), ratio.denominator())
                                .contains(each.key())))
            .toList();
    List<Column> known =
        builtIn.stream()
            .flatMap(game -> game.tables().stream())
            .filter(each -> each.key().equals(table.key()))
            .flatMap(each -> each.columns().stream())
            .toList();
    return needed.stream()
        .allMatch(
            own ->
                known.stream()
                    .anyMatch(
                        other ->
                            other.key().equals(own.key())
                                && other.type() == own.type()
                                && other.total().equals(own.total())));
  }
}
