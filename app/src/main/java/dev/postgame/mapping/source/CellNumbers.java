package dev.postgame.mapping.source;

import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads numbers from the text of CSV cells. */
public final class CellNumbers {
  /** Begins the name of the column that holds a CSV cell as it was written. */
  static final String AS_WRITTEN = "_cell:";

  private final LogDatabase db;
  private String sample = "LIMIT 20000";
  private boolean decimalCommas;

  CellNumbers(LogDatabase db) {
    this.db = db;
  }

  /** Makes a column a number only if all its cells are, which takes another pass. */
  public void typeByAllRows() {
    sample = "";
  }

  void allowDecimalCommas() {
    decimalCommas = true;
  }

  /** Returns the SQL that reads text as a number, or gives null. */
  public String number(String text) {
    return "TRY_CAST(" + withDecimalPoint(text) + " AS DOUBLE)";
  }

  private String withDecimalPoint(String text) {
    return decimalCommas ? "replace(" + text + ", ',', '.')" : text;
  }

  /**
   * Makes numbers of the columns that look so. With {@code keepCells}, their text is kept as well,
   * since an id of 007 or a version of 1.10 is no number, and a later cell may be none.
   */
  String typed(String cells, boolean keepCells) throws SQLException {
    List<String> names = List.copyOf(db.describe(cells).keySet());
    Map<String, String> numeric = new HashMap<>();
    db.each(
        names.stream()
            .map(this::numberType)
            .collect(joining(", ", "SELECT ", " FROM (FROM (" + cells + ") " + sample + ")")),
        row -> {
          for (int i = 0; i < names.size(); i++) {
            numeric.put(names.get(i), row.getString(i + 1));
          }
        });
    List<String> columns = new ArrayList<>();
    for (String name : names) {
      String column = "cells." + Sql.name(name);
      String type = numeric.get(name);
      columns.add(
          type == null
              ? column
              : "TRY_CAST(%s AS %s) AS %s"
                  .formatted(withDecimalPoint(column), type, Sql.name(name)));
      if (type != null && keepCells) {
        columns.add(column + " AS " + Sql.name(AS_WRITTEN + name));
      }
    }
    return "SELECT " + String.join(", ", columns) + " FROM (" + cells + ") AS cells";
  }

  /**
   * Returns the SQL for the type of number that a column holds, or null. An id such as 007 is none.
   */
  private String numberType(String name) {
    String cell = "nullif(trim(" + Sql.name(name) + "), '')";
    return Relation.ADDED.contains(name)
        ? "NULL"
        : """
          CASE WHEN bool_or(regexp_full_match(%1$s, '0\\d+|\\d{19,}')) THEN NULL
            WHEN bool_and(regexp_full_match(%1$s, '-?\\d{1,18}')) THEN 'BIGINT'
            WHEN count(%1$s) = count(%2$s) AND count(%1$s) > 0 THEN 'DOUBLE' END"""
            .formatted(cell, number(cell));
  }
}
