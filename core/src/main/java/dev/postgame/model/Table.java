package dev.postgame.model;

import java.util.List;
import java.util.Optional;

/**
 * Rows under columns that describe themselves.
 *
 * @param key its snake_case name in JSON, SQL and file names
 * @param description what the reader should know about it; may be empty
 */
public record Table(
    String key, String title, String description, List<Column> columns, List<Row> rows) {
  /** Copies the lists. */
  public Table {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
  }

  /** Returns a table with no rows. */
  public static Table of(String key, String title, String description, List<Column> columns) {
    return new Table(key, title, description, columns, List.of());
  }

  /** Returns this table with other rows. */
  public Table withRows(List<Row> rows) {
    return new Table(key, title, description, columns, rows);
  }

  /** Returns the first row whose {@code id} is the one given. */
  public Optional<Row> row(String id) {
    return rows.stream().filter(row -> id.equals(row.get("id"))).findFirst();
  }

  /** Returns the columns in which some row has a value. */
  public List<Column> knownColumns() {
    return columns.stream()
        .filter(column -> rows.stream().anyMatch(row -> row.get(column.key()) != null))
        .toList();
  }
}
