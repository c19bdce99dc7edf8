package dev.postgame.mapping.convert;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.CellNumbers;

/**
 * The SQL for a mapping's value, which can be read as whatever its key needs. No reading fails on a
 * row: it gives null.
 *
 * @param type as DuckDB names it
 */
record BoundValue(String sql, String type, CellNumbers cells) {

  String text() {
    return switch (type) {
      case "VARCHAR" -> trimmed();
      case "JSON" -> "nullif(" + sql + "->>'$', '')";
      // A table with gaps in a column of whole ids is often saved with fractions.
      case "DOUBLE", "FLOAT" -> "regexp_replace(" + sql + "::VARCHAR, '\\.0$', '')";
      default -> sql + "::VARCHAR";
    };
  }

  /** It may be NaN or infinite. */
  String number() {
    if (type.equals("FLOAT")) {
      // By way of text, or 0.1 would become 0.10000000149.
      return sql + "::VARCHAR::DOUBLE";
    }
    return isNumber() ? sql + "::DOUBLE" : cells.number(type.equals("VARCHAR") ? sql : text());
  }

  String flag() {
    return type.equals("BOOLEAN")
        ? sql
        : "coalesce(TRY_CAST(" + text() + " AS BOOLEAN), " + number() + " <> 0)";
  }

  /** Reads a list, or one written as JSON or with any usual separator. None is the empty list. */
  String texts() {
    String list =
        type.endsWith("]")
            ? sql + "::VARCHAR[]"
            : "regexp_split_to_array(" + text() + ", '\\s*[\\[\\]\"'',;|]+\\s*')";
    return "coalesce(list_filter(" + list + ", lambda id: id <> ''), [])";
  }

  /** Returns milliseconds: on the log's own clock, or of the epoch for a date. */
  String milliseconds(Mapping.Clock clock) {
    if (type.startsWith("TIME") || type.equals("DATE") || type.equals("INTERVAL")) {
      return "epoch(" + sql + ") * 1000";
    }
    if (clock.format() != null) {
      return "epoch(try_strptime(%s, %s)) * 1000"
          .formatted(text(), Sql.literal(clock.format().text()));
    }
    String counted = number() + " * " + clock.msPerUnit() + "::DOUBLE";
    return isNumber()
        ? counted
        : """
          coalesce(%1$s, epoch(TRY_CAST(%2$s AS TIMESTAMPTZ)) * 1000,
            if(regexp_full_match(%2$s, '\\d+:\\d\\d:[\\d.]+'), epoch(TRY_CAST(%2$s AS INTERVAL)) * 1000, NULL))"""
            .formatted(counted, text());
  }

  /** Returns milliseconds of the epoch, of a date or of a Unix time in any unit. */
  String instant(Mapping.Clock clock) {
    return "list_filter([1000, 1, 0.001, 0.000001].list_transform(lambda unit: unit * (%s)), lambda ms: ms BETWEEN 1e11 AND 1e14)[1]"
        .formatted(milliseconds(new Mapping.Clock(1, clock.format(), false)));
  }

  /** Returns JSON text. What is no number is passed on, for the replay's reader to warn of. */
  String numberAsJson() {
    String number = "if(isfinite(%1$s), to_json(%1$s)::VARCHAR, NULL)".formatted(number());
    return isNumber()
        ? number
        : "coalesce(%s, if(%s IS NULL, to_json(%s)::VARCHAR, NULL))"
            .formatted(number, number(), text());
  }

  /** Likewise, but a whole number has no fraction, and a long one keeps its digits. */
  String shortNumberAsJson() {
    return "coalesce(nullif(regexp_extract(%s, '^(-?(0|[1-9]\\d*))(\\.0+)?$', 1), ''), %s)"
        .formatted(text(), numberAsJson());
  }

  /** Returns JSON text of whatever kind the value is. */
  String json() {
    if (type.equals("DOUBLE") || type.equals("FLOAT")) {
      return shortNumberAsJson();
    }
    return type.equals("VARCHAR")
        ? "to_json(" + text() + ")::VARCHAR"
        : "nullif(to_json(" + sql + ")::VARCHAR, 'null')";
  }

  /** Trimming is slow, so a field is first tested for being ASCII with no space at either end. */
  private String trimmed() {
    String trimmed = "nullif(trim(" + sql + "), '')";
    boolean isField = sql.startsWith("\"");
    return isField
        ? "if(%1$s >= '!' AND NOT suffix(%1$s, ' ') AND strlen(%1$s) = length(%1$s), %1$s, %2$s)"
            .formatted(sql, trimmed)
        : trimmed;
  }

  private boolean isNumber() {
    return Sql.isNumber(type);
  }
}
