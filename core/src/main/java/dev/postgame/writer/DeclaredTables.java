package dev.postgame.writer;

import static dev.postgame.writer.BrokenRuleException.present;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the tables that a game declares, and adds those that Postgame fills for it. */
public final class DeclaredTables {
  public static final int LONGEST_KEY = 60;
  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9]*+(?:_[a-z0-9]++)*+");

  /** The library and CSV output put columns of these names in front. */
  private static final Set<String> RESERVED = Set.of("match_key", "career", "match", "game");

  /** The totals by player and by team have columns of these names. */
  private static final Set<String> RESERVED_IN_CAREERS = Set.of("matches", "wins");

  private static final List<Column> LEADING = List.of(Columns.ID, Columns.NAME, Columns.TEAM);

  private DeclaredTables() {}

  /** Returns {@code teams}, {@code players} and the other tables, each with all its columns. */
  public static List<Table> complete(List<Table> declared, boolean shooter) {
    requireUnique(declared.stream().map(Table::key), "the tables");
    Map<String, Table> tables = new LinkedHashMap<>();
    given(shooter).forEach(table -> tables.put(table.key(), table));
    for (Table table : declared) {
      checkedWithRows(table);
      if (!table.rows().isEmpty()) {
        throw new BrokenRuleException("the declared table " + table.key() + " has rows");
      }
      tables.merge(table.key(), table, DeclaredTables::extended);
    }
    tables.values().forEach(DeclaredTables::check);
    return List.copyOf(tables.values());
  }

  /** Returns a summarizer's tables, once they are found sound. */
  public static List<Table> checkedTotals(List<Table> tables) {
    requireUnique(
        Stream.concat(Stream.of("matches", "players", "teams"), tables.stream().map(Table::key)),
        "the totals");
    return tables.stream().map(DeclaredTables::checkedWithRows).toList();
  }

  /** Returns the table, once it is found that every output can write it. */
  public static Table checkedWithRows(Table table) {
    String key = checkedKey(present(table, "a table").key());
    present(table.title(), "the title of " + key);
    present(table.description(), "the description of " + key);
    requireUnique(table.columns().stream().map(Column::key), "the table " + key);
    for (Column column : table.columns()) {
      Stream.of(column.label(), column.type(), column.unit(), column.definition(), column.total())
          .forEach(part -> present(part, "a part of the column " + key + "." + column.key()));
      if (column.total() instanceof Total.Ratio ratio) {
        checkedKey(ratio.numerator());
        checkedKey(ratio.denominator());
        CheckedEventWriter.finite(ratio.factor());
      }
    }
    table.rows().forEach(row -> checkRow(table, row));
    return table;
  }

  /** Returns the tables, or their first columns, that are there before a game declares any. */
  static List<Table> given(boolean shooter) {
    return shooter
        ? LogCapabilities.STANDARD.tables()
        : List.of(
            ReportBuilder.teamsTable(LEADING.subList(0, 2)), ReportBuilder.playersTable(LEADING));
  }

  static boolean isRoster(String table) {
    return table.equals("players") || table.equals("teams");
  }

  static void checkRow(Table table, Row row) {
    int declared = 0;
    for (Column column : table.columns()) {
      Object value = row.get(column.key());
      declared += value == null ? 0 : 1;
      if (value != null && !suits(value, column.type())) {
        throw new BrokenRuleException(
            table.key()
                + "."
                + column.key()
                + " is of type "
                + column.type()
                + ", and cannot hold the "
                + value.getClass().getSimpleName()
                + " "
                + Problem.quote(value.toString()));
      }
    }
    if (declared < row.keys().size()) {
      Set<String> others = new TreeSet<>(row.keys());
      table.columns().forEach(column -> others.remove(column.key()));
      throw new BrokenRuleException(
          "the table " + table.key() + " was not declared with the columns " + others);
    }
  }

  static String checkedKey(String key) {
    if (present(key, "a key").length() > LONGEST_KEY || !KEY.matcher(key).matches()) {
      throw new BrokenRuleException(
          Problem.quote(key)
              + " is not a key in snake_case, of up to "
              + LONGEST_KEY
              + " characters");
    }
    return key;
  }

  private static boolean suits(Object value, Column.Type type) {
    if (value instanceof Number number) {
      double exact = number.doubleValue();
      return type.isNumeric()
          && Double.isFinite(exact)
          && (exact == Math.rint(exact) || (type != Column.Type.COUNT && type != Column.Type.TIME));
    }
    return type == Column.Type.FLAG
        ? value instanceof Boolean
        : !type.isNumeric() && value instanceof String;
  }

  private static Table extended(Table given, Table own) {
    if (!isRoster(given.key())) {
      throw new BrokenRuleException("the table " + given.key() + " is one of a shooter's own");
    }
    Stream<Column> added =
        own.columns().stream()
            .filter(column -> !LEADING.contains(column) || !given.columns().contains(column));
    return Table.of(
        given.key(),
        given.title(),
        own.description(),
        Stream.concat(given.columns().stream(), added).toList());
  }

  private static void check(Table table) {
    if (table.columns().isEmpty()) {
      throw new BrokenRuleException("the table " + table.key() + " has no columns");
    }
    requireUnique(table.columns().stream().map(Column::key), "the table " + table.key());
    List<String> numbers =
        table.columns().stream()
            .filter(column -> column.type().isNumeric())
            .map(Column::key)
            .toList();
    for (Column column : table.columns()) {
      String name = table.key() + "." + column.key();
      if (RESERVED.contains(column.key())
          || (isRoster(table.key()) && RESERVED_IN_CAREERS.contains(column.key()))) {
        throw new BrokenRuleException("the key " + name + " is reserved");
      }
      if (!column.type().isNumeric() && column.total() != Total.Simple.NONE) {
        throw new BrokenRuleException(name + " has a total, and holds no numbers");
      }
      if (column.total() instanceof Total.Ratio ratio
          && !numbers.containsAll(List.of(ratio.numerator(), ratio.denominator()))) {
        throw new BrokenRuleException(
            "the parts of the ratio " + name + " are not numbers of the same table");
      }
    }
  }

  private static void requireUnique(Stream<String> keys, String place) {
    Set<String> seen = new HashSet<>();
    keys.forEach(
        key -> {
          if (!seen.add(checkedKey(key))) {
            throw new BrokenRuleException("the key " + key + " is used twice in " + place);
          }
        });
  }
}
