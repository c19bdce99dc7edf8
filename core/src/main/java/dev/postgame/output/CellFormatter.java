package dev.postgame.output;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Times;
import dev.postgame.report.NumberText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table's values as people read them: names for ids, clock times, percentages, and a dash for
 * unknown.
 */
public final class CellFormatter {
  public static final String UNKNOWN = "-";

  /** For tables that belong to no match. */
  public static final CellFormatter PLAIN = new CellFormatter(Map.of(), Map.of());

  private final Map<String, String> players;
  private final Map<String, String> teams;

  private CellFormatter(Map<String, String> players, Map<String, String> teams) {
    this.players = players;
    this.teams = teams;
  }

  public static CellFormatter of(Report report) {
    return new CellFormatter(names(report.players()), names(report.teams()));
  }

  public static CellFormatter ofTeams(Map<String, String> namesById) {
    return new CellFormatter(Map.of(), namesById);
  }

  public String player(String id) {
    return players.getOrDefault(id, id);
  }

  public String team(String id) {
    return teams.getOrDefault(id, id);
  }

  /**
   * Returns the columns worth showing: those with a value, and the id only where there is no name.
   */
  public static List<Column> shown(Table table) {
    List<Column> known = table.knownColumns();
    boolean named = known.stream().anyMatch(column -> column.key().equals("name"));
    return known.stream().filter(column -> !named || !column.key().equals("id")).toList();
  }

  public static String heading(Column column) {
    return column.unit().isEmpty() ? column.label() : column.label() + " (" + column.unit() + ")";
  }

  /**
   * Returns the text of a column's cells. Its numbers share their count of decimals, so that they
   * line up.
   */
  public List<String> column(Column column, List<Row> rows) {
    int decimals = decimals(column, rows);
    return rows.stream().map(row -> cell(column, row.get(column.key()), decimals)).toList();
  }

  /** Returns an event's attributes on one line, with names for ids. */
  public String attributes(Map<String, Object> attributes) {
    StringJoiner text = new StringJoiner(", ");
    attributes.forEach(
        (key, value) -> {
          String label = key.replace('_', ' ');
          if (value instanceof List<?> ids) {
            text.add(
                label
                    + " "
                    + (ids.isEmpty()
                        ? "none"
                        : ids.stream()
                            .map(item -> item instanceof String id ? player(id) : fact(item))
                            .collect(Collectors.joining(" and "))));
          } else if (key.equals("weapon") || key.equals("name")) {
            text.add(fact(value));
          } else {
            text.add(
                value.equals(true)
                    ? label
                    : label + " " + (key.equals("team") ? team(value.toString()) : fact(value)));
          }
        });
    return text.toString();
  }

  /** Returns a fact's value on one line. */
  public static String fact(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream()
          .map(CellFormatter::fact)
          .collect(Collectors.joining(list.stream().anyMatch(Map.class::isInstance) ? "; " : ", "));
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(item -> item.getKey() + " " + fact(item.getValue()))
          .collect(Collectors.joining(", "));
    }
    if (value instanceof Boolean flag) {
      return flag ? "yes" : "no";
    }
    return value instanceof Number number
        ? NumberText.exact(number)
        : Objects.toString(value, UNKNOWN);
  }

  private String cell(Column column, @Nullable Object value, int decimals) {
    if (value instanceof Number number) {
      long whole = number.longValue();
      return switch (column.type()) {
        case SHARE -> percent(number.doubleValue());
        case DURATION ->
            whole != 0 && Math.abs(whole) < 10_000
                ? NumberText.rounded(whole / 1000.0, 1) + " s"
                : Times.clock(whole);
        case TIME -> Times.clock(whole);
        default -> NumberText.rounded(number.doubleValue(), decimals);
      };
    }
    if (value instanceof String id && column.type() == Column.Type.PLAYER) {
      return player(id);
    }
    return value instanceof String id && column.type() == Column.Type.TEAM ? team(id) : fact(value);
  }

  private static String percent(double share) {
    return NumberText.rounded(share * 100, share != 0 && Math.abs(share) < 0.0995 ? 1 : 0) + "%";
  }

  private static int decimals(Column column, List<Row> rows) {
    double largest = 0;
    boolean fractions = false;
    for (Row row : rows) {
      double value = Objects.requireNonNullElse(row.number(column.key()), 0.0);
      largest = Math.max(largest, Math.abs(value));
      fractions |= value != Math.rint(value);
    }
    if (!fractions || largest >= 1000) {
      return 0;
    }
    return largest < 10 ? 2 : 1;
  }

  private static Map<String, String> names(Table table) {
    Map<String, String> names = new HashMap<>();
    for (Row row : table.rows()) {
      String id = String.valueOf(row.text("id"));
      names.put(id, Objects.requireNonNullElse(row.text("name"), id));
    }
    return names;
  }
}
