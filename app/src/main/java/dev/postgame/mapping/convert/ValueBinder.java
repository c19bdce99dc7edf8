package dev.postgame.mapping.convert;

import static java.util.Objects.requireNonNull;

import dev.postgame.mapping.source.Field;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.mapping.source.LogTables;
import dev.postgame.mapping.source.Relation;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.YamlText;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source's rows, in which a mapping's values are looked up and checked. */
final class ValueBinder {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
  private static final Pattern PATH = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_. -]*");
  private static final Pattern MISSING =
      Pattern.compile("(?:Referenced column|Could not find key|Referenced table) \"([^\"]*)\"");
  private static final String AS_NUMBER =
      " A field is text if any of its values is; TRY_CAST(field AS DOUBLE) makes it a number.";
  private static final Set<String> CONSTANTS = Set.of("true", "false", "null");

  private final LogDatabase db;
  private final LogTables tables;
  private final Relation rows;
  private final Map<String, BoundValue> bound = new HashMap<>();

  ValueBinder(LogDatabase db, LogTables tables, Relation rows) {
    this.db = db;
    this.tables = tables;
    this.rows = rows;
  }

  Relation rows() {
    return rows;
  }

  /** Returns whether a value may be an expression, as far as its text shows. */
  static boolean computes(YamlText value) {
    return !PATH.matcher(value.text().replaceFirst("\\?$", "")).matches()
        || value.text().matches(".*[ -].*");
  }

  /** Returns the SQL for a value, or throws the mistake in it. */
  BoundValue bind(YamlText value) {
    return bound.computeIfAbsent(
        value.text(), text -> field(value).map(this::asWritten).orElseGet(() -> expression(value)));
  }

  /** Returns the field that a value names, if it is no more than that. */
  Optional<Field> field(YamlText value) {
    return rows.field(value.text()).or(() -> rows.field(value.text().replaceFirst("\\?$", "")));
  }

  /** Returns an own event's field as JSON text. A CSV cell is a number if it can be. */
  String json(Field field) {
    BoundValue written = asWritten(field);
    return field.cellSql() == null ? written.json() : written.shortNumberAsJson();
  }

  /** Returns a row for each item of the list at this path, which may lead through other lists. */
  ValueBinder unnest(YamlText path) throws SQLException {
    List<String> steps = List.of(path.text().split("\\.", -1));
    ValueBinder binder = this;
    int start = 0;
    for (int end = 1; end <= steps.size(); end++) {
      String name = String.join(".", steps.subList(start, end));
      boolean last = end == steps.size();
      Optional<Field> list = binder.rows.field(name).filter(field -> holdsRows(field, last));
      if (list.isPresent()) {
        binder = new ValueBinder(db, tables, tables.unnest(binder.rows, list.get()));
        start = end;
      } else if (last) {
        List<String> lists =
            binder.rows.fields().stream().filter(Field::isList).map(Field::path).toList();
        throw path.mistake("the logs have no list " + name + Spelling.hint(name, lists));
      }
    }
    return binder;
  }

  /** Returns the SQL for whether a row has the first list on a path that {@link #unnest} took. */
  String hasRows(YamlText path) {
    String steps = path.text().toLowerCase(Locale.ROOT) + ".";
    Field first =
        rows.fields().stream()
            .filter(field -> steps.startsWith(field.path().toLowerCase(Locale.ROOT) + "."))
            .filter(field -> holdsRows(field, field.path().equalsIgnoreCase(path.text())))
            .findFirst()
            .orElseThrow();
    return first.type().equals("JSON")
        ? "json_type(" + first.sql() + ") IS NOT DISTINCT FROM 'ARRAY'"
        : first.sql() + " IS NOT NULL";
  }

  /** A field is JSON if it is a list in only some rows. */
  private static boolean holdsRows(Field field, boolean endsPath) {
    return field.isList()
        || (endsPath && (field.isObject() || field.isMap()))
        || field.type().equals("JSON");
  }

  private BoundValue asWritten(Field field) {
    return field.cellSql() == null
        ? new BoundValue(field.sql(), field.type(), tables.cells())
        : new BoundValue(field.cellSql(), "VARCHAR", tables.cells());
  }

  private BoundValue expression(YamlText value) {
    String text = value.text();
    if (text.endsWith("?")) {
      return new BoundValue("NULL::VARCHAR", "VARCHAR", tables.cells());
    }
    // DuckDB would take some words, such as user, for functions.
    if (NAME.matcher(text).matches() && !CONSTANTS.contains(text.toLowerCase(Locale.ROOT))) {
      throw noField(value, text);
    }
    String sql = "(" + text + "\n)";
    try {
      db.requireSelect("SELECT " + sql);
      String type = typeOf(sql, "WHERE true QUALIFY row_number() OVER () > 0 ORDER BY _line");
      return new BoundValue(tolerant(sql), type, tables.cells());
    } catch (SQLException e) {
      Matcher missing = MISSING.matcher(String.valueOf(e.getMessage()));
      if (PATH.matcher(text).matches() && (!text.contains(" ") || !missing.find(0))) {
        throw noField(value, text);
      }
      throw missing.find(0)
          ? noField(value, missing.group(1))
          : value.mistake(db.reason(e) + (db.reason(e).contains("VARCHAR") ? AS_NUMBER : ""));
    }
  }

  /** Makes an expression null for a row on which it fails. A window or subquery cannot be. */
  private String tolerant(String sql) {
    try {
      typeOf("TRY" + sql, "");
      return "TRY" + sql;
    } catch (SQLException e) {
      return sql;
    }
  }

  private String typeOf(String sql, String clauses) throws SQLException {
    String query = "SELECT " + sql + " AS value FROM " + rows.sql() + " " + clauses;
    return requireNonNull(db.describe(query).get("value"));
  }

  private InputException noField(YamlText value, String name) {
    List<String> paths =
        rows.fields().stream()
            .filter(field -> !field.isAdded() && !field.path().startsWith("parent."))
            .map(Field::path)
            .toList();
    return value.mistake("the logs have no field " + name + Spelling.hint(name, paths));
  }
}
