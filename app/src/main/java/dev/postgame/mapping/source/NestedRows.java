package dev.postgame.mapping.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The query that gives a row for each item of a list, or for each value of an object. */
final class NestedRows {
  private final LogDatabase db;
  private final Relation outer;
  private final Field holder;
  private final String list;
  private final List<String> columns = new ArrayList<>();
  private final Set<String> ownNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  NestedRows(LogDatabase db, Relation outer, Field holder) throws SQLException {
    this.db = db;
    this.outer = outer;
    this.holder = holder;
    boolean keyed = holder.isObject() || holder.isMap();
    this.list = keyed ? entries() : holder.isList() ? holder.sql() : occasionalList();
    addOwnColumns(keyed ? "_item.value" : "_item");
    if (keyed && ownNames.add("key")) {
      columns.add("_item.key AS key");
    }
    addOuterColumns();
  }

  String query() {
    return """
        SELECT %1$s, _file, (_before + _index)::BIGINT AS _line, _path, _match
        FROM (SELECT *, unnest(%2$s) AS _item, generate_subscripts(%2$s, 1) AS _index
          FROM %3$s JOIN (SELECT _file, _line,
              sum(len(%2$s)) OVER (PARTITION BY _file ORDER BY _line) - len(%2$s) AS _before
            FROM %3$s) USING (_file, _line))"""
        .formatted(String.join(", ", columns), list, outer.sql());
  }

  /** Returns whether a field of the query is the item's, and not one of those around it. */
  boolean isOwn(Field field) {
    return ownNames.contains(field.path()) || ownNames.contains(field.path().split("\\.", -1)[0]);
  }

  private void addOwnColumns(String item) throws SQLException {
    String items = " FROM (SELECT unnest(" + list + ") AS _item FROM " + outer.sql() + ")";
    String type = requireNonNull(db.describe("SELECT " + item + " AS value" + items).get("value"));
    boolean objects = type.startsWith("STRUCT") && !type.endsWith("]");
    columns.add(objects ? "unnest(" + item + ")" : item + " AS value");
    ownNames.addAll(db.describe("SELECT " + columns.get(0) + items).keySet());
  }

  private void addOuterColumns() throws SQLException {
    List<String> around =
        db.describe("FROM " + outer.sql()).keySet().stream()
            .filter(name -> !Relation.ADDED.contains(name) && !name.equals("parent"))
            .filter(name -> !Sql.name(name).equals(holder.sql()))
            .toList();
    around.stream().filter(name -> !ownNames.contains(name)).map(Sql::name).forEach(columns::add);
    if (!around.isEmpty() && !ownNames.contains("parent")) {
      columns.add(
          around.stream().map(Sql::name).collect(joining(", ", "struct_pack(", ") AS parent")));
    }
  }

  /** Returns the SQL for a field that is a list in only some rows. It is null in the others. */
  private String occasionalList() throws SQLException {
    String shape =
        db.strings(
                "SELECT coalesce(json_group_structure(%1$s), '[\"JSON\"]') FROM %2$s WHERE json_type(%1$s) = 'ARRAY'"
                    .formatted(holder.sql(), outer.sql()))
            .get(0);
    return "json_transform(" + holder.sql() + ", " + Sql.literal(shape) + ")";
  }

  /** Returns the SQL for the list of an object's keys and values. */
  private String entries() throws SQLException {
    if (holder.isMap()) {
      return "map_entries(" + holder.sql() + ")";
    }
    return db.describe("SELECT unnest(" + holder.sql() + ") FROM " + outer.sql()).keySet().stream()
        .map(Sql::literal)
        .map(key -> "{'key': " + key + ", 'value': " + holder.sql() + "[" + key + "]}")
        .collect(joining(", ", "list_filter([", "], lambda entry: entry.value IS NOT NULL)"));
  }
}
