package dev.postgame.mapping.draft;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.source.Field;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.mapping.source.Relation;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A table's plain values, also those packed into one field: coordinates and JSON text.
 *
 * @param table a copy of some rows, from which the parts are selected
 */
record FieldParts(String table, List<SampledField> parts) {
  private static final int MOST_FIELDS = 250;
  private static final Pattern WORDS = Pattern.compile("[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)*");

  /** Takes this many rows of each file, and the fields that are least deep. */
  static FieldParts of(Relation relation, int rows, LogDatabase db) throws SQLException {
    List<Field> plain =
        relation.fields().stream()
            .filter(field -> !field.type().startsWith("STRUCT"))
            .filter(field -> !field.isAdded() || field.path().equals("_match"))
            .filter(field -> !field.path().matches("(?i)parent\\.(?!(id|uuid|guid)$).*"))
            .sorted(comparingInt(field -> field.path().split("\\.").length))
            .limit(MOST_FIELDS)
            .toList();
    FieldParts found = new FieldParts(relation.sql() + "_first", new ArrayList<>());
    db.run(
        "CREATE TABLE %s AS SELECT %s FROM %s WHERE _line <= %s"
            .formatted(
                found.table,
                plain.stream()
                    .map(field -> field.sql() + " AS part" + plain.indexOf(field))
                    .collect(joining(", ")),
                relation.sql(),
                rows));
    for (Field field : plain) {
      found.add(field, "part" + plain.indexOf(field), db);
    }
    return found;
  }

  private void add(Field field, String column, LogDatabase db) throws SQLException {
    parts.add(new SampledField(field.path(), field.path(), column));
    String operand = WORDS.matcher(field.path()).matches() ? field.path() : field.sql();
    if (FieldNames.isPosition(field.path())) {
      String list = field.isList() ? "%s" : "regexp_extract_all(%s::VARCHAR, '-?[0-9.]+')";
      for (int axis = 1; axis <= 3; axis++) {
        String item = list + "[" + axis + "]";
        parts.add(
            new SampledField(
                field.path() + "." + "xyz".charAt(axis - 1),
                item.formatted(operand),
                item.formatted(column)));
      }
    }
    if (List.of("VARCHAR", "JSON").contains(field.type())) {
      for (String path : jsonPaths(column, db)) {
        String member = "->>" + Sql.literal(path);
        parts.add(
            new SampledField(
                field.path() + path.substring(1),
                operand + member,
                "TRY(" + column + member + ")"));
      }
    }
  }

  private List<String> jsonPaths(String column, LogDatabase db) throws SQLException {
    return db.strings(
        """
        SELECT DISTINCT fullkey
        FROM (SELECT %1$s AS text FROM %2$s
          WHERE starts_with(%1$s, '{') AND json_valid(%1$s) LIMIT 10000), json_tree(text)
        WHERE atom IS NOT NULL AND '[' NOT IN fullkey ORDER BY ALL LIMIT 200"""
            .formatted(column, table));
  }
}
