package dev.postgame.mapping.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.postgame.input.InputFile;
import dev.postgame.library.store.Sql;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes tables of log files: JSON, JSON Lines, CSV and Parquet, in any mixture. Every row has
 * {@code _file}, which is its file's place in the list of all, {@code _line}, {@code _path} and
 * {@code _match}.
 */
public final class LogTables {
  /** Begins the name of the column that holds a CSV cell as it was written. */
  private static final String CELL = "_cell:";

  private final LogDatabase db;
  private final Map<InputFile, Integer> numbers = new HashMap<>();
  private final ProblemLog problems;
  private final boolean matchesByName;
  private String sample = "LIMIT 20000";
  private boolean decimalCommas;
  private int tables;

  /**
   * Begins with the list of all files.
   *
   * @param fileMatch takes {@code _match} from a file's location; null for its plain name
   */
  public LogTables(
      LogDatabase db, List<InputFile> files, @Nullable String fileMatch, ProblemLog problems)
      throws SQLException {
    this.db = db;
    this.problems = problems;
    this.matchesByName = fileMatch == null;
    files.forEach(file -> numbers.put(file, numbers.size()));
    String match =
        fileMatch == null
            ? "stem"
            : "coalesce(nullif(regexp_extract(location, %s, 1), ''), stem)"
                .formatted(Sql.literal(fileMatch));
    db.run(
        """
        CREATE TABLE _files AS SELECT _file, _path, %s AS _match
        FROM (SELECT unnest(range(%s))::INTEGER AS _file, unnest(%s) AS _path,
          unnest(%s) AS location, unnest(%s) AS stem)"""
            .formatted(
                match,
                files.size(),
                list(files, InputFile::name),
                list(files, InputFile::location),
                list(files, InputFile::stem)));
  }

  /** Makes a CSV column a number only if all its cells are, which takes another pass. */
  public void typeByAllRows() {
    sample = "";
  }

  /** Returns the rows of some of the files, or nothing if they have none. */
  public Optional<Relation> read(List<InputFile> files, boolean header)
      throws IOException, SQLException {
    LogCopies copies = new LogCopies(db, header, problems);
    try (copies) {
      files.forEach(file -> copies.add(file, requireNonNull(numbers.get(file))));
    }
    if (matchesByName) {
      keepNamesakesApart(files);
    }
    decimalCommas |= copies.hasDecimalCommas();
    List<String> parts = new ArrayList<>();
    if (copies.jsonQuery().isPresent()) {
      parts.add("FROM " + loadJson(copies.jsonQuery().get()));
    }
    copies.parquetQuery().ifPresent(parts::add);
    if (!copies.sheetQueries().isEmpty()) {
      parts.add(withNumbers(union(copies.sheetQueries()), parts.isEmpty()));
    }
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(view("FROM (" + union(alike(parts)) + ") LEFT JOIN _files USING (_file)"));
  }

  /**
   * Returns a row for each item of a list, or for each value of an object, whose name is then the
   * field {@code key}. It has the item's fields, then those around the list, which are also under
   * {@code parent}. Its {@code _line} counts the file's items.
   */
  public Relation unnest(Relation outer, Field holder) throws SQLException {
    boolean keyed = holder.isObject() || holder.type().startsWith("MAP") && !holder.isList();
    String list =
        keyed ? entries(outer, holder) : holder.isList() ? holder.sql() : lists(outer, holder);
    String item = keyed ? "_item.value" : "_item";
    String items = " FROM (SELECT unnest(" + list + ") AS _item FROM " + outer.sql() + ")";
    String type = requireNonNull(db.describe("SELECT " + item + " AS value" + items).get("value"));
    boolean objects = type.startsWith("STRUCT") && !type.endsWith("]");
    List<String> columns =
        new ArrayList<>(List.of(objects ? "unnest(" + item + ")" : item + " AS value"));
    Set<String> inner = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    inner.addAll(db.describe("SELECT " + columns.get(0) + items).keySet());
    if (keyed && inner.add("key")) {
      columns.add("_item.key AS key");
    }
    List<String> around =
        db.describe("FROM " + outer.sql()).keySet().stream()
            .filter(name -> !Relation.ADDED.contains(name) && !name.equals("parent"))
            .filter(name -> !Sql.name(name).equals(holder.sql()))
            .toList();
    around.stream().filter(name -> !inner.contains(name)).map(Sql::name).forEach(columns::add);
    if (!around.isEmpty() && !inner.contains("parent")) {
      columns.add(
          around.stream().map(Sql::name).collect(joining(", ", "struct_pack(", ") AS parent")));
    }
    Relation rows =
        view(
            """
        SELECT %1$s, _file, (_before + _index)::BIGINT AS _line, _path, _match
        FROM (SELECT *, unnest(%2$s) AS _item, generate_subscripts(%2$s, 1) AS _index
          FROM %3$s JOIN (SELECT _file, _line,
              sum(len(%2$s)) OVER (PARTITION BY _file ORDER BY _line) - len(%2$s) AS _before
            FROM %3$s) USING (_file, _line))"""
                .formatted(String.join(", ", columns), list, outer.sql()));
    List<Field> own =
        rows.fields().stream()
            .filter(
                field ->
                    inner.contains(field.path())
                        || inner.contains(field.path().split("\\.", -1)[0]))
            .toList();
    return new Relation(rows.sql(), rows.fields(), own);
  }

  /** Returns the SQL for a field that is a list in only some rows. It is null in the others. */
  private String lists(Relation outer, Field mixed) throws SQLException {
    String shape =
        db.strings(
                "SELECT coalesce(json_group_structure(%1$s), '[\"JSON\"]') FROM %2$s WHERE json_type(%1$s) = 'ARRAY'"
                    .formatted(mixed.sql(), outer.sql()))
            .get(0);
    return "json_transform(" + mixed.sql() + ", " + Sql.literal(shape) + ")";
  }

  /** Returns the SQL for the list of an object's keys and values. */
  private String entries(Relation outer, Field object) throws SQLException {
    if (!object.isObject()) {
      return "map_entries(" + object.sql() + ")";
    }
    return db.describe("SELECT unnest(" + object.sql() + ") FROM " + outer.sql()).keySet().stream()
        .map(Sql::literal)
        .map(key -> "{'key': " + key + ", 'value': " + object.sql() + "[" + key + "]}")
        .collect(joining(", ", "list_filter([", "], lambda entry: entry.value IS NOT NULL)"));
  }

  /** Lets queries read a relation by this name. */
  public void name(Relation relation, String name) throws SQLException {
    db.run(
        "CREATE OR REPLACE VIEW %s AS SELECT COLUMNS(lambda c: NOT starts_with(c, '%s')) FROM %s"
            .formatted(Sql.name(name), CELL, relation.sql()));
  }

  /** Runs a stranger's query, and keeps its rows. */
  public Relation select(String query) throws SQLException {
    db.requireSelect(query);
    return relation(create("TABLE", query));
  }

  /** Returns the SQL that reads text as a number, or gives null. */
  public String number(String text) {
    return "TRY_CAST(" + withDecimalPoint(text) + " AS DOUBLE)";
  }

  private String withDecimalPoint(String text) {
    return decimalCommas ? "replace(" + text + ", ',', '.')" : text;
  }

  private String loadJson(String query) throws SQLException {
    String table = create("TABLE", query);
    String lost = db.strings("SELECT count(*) FROM " + table + " WHERE _file IS NULL").get(0);
    if (!lost.equals("0")) {
      problems.warning(null, 0, "malformed", lost + " JSON rows are not Unicode, and were skipped");
      db.run("DELETE FROM " + table + " WHERE _file IS NULL");
    }
    return table;
  }

  /**
   * Makes numbers of the columns that look so. With {@code keepCells}, their text is kept as well,
   * since an id of 007 or a version of 1.10 is no number, and a later cell may be none.
   */
  private String withNumbers(String cells, boolean keepCells) throws SQLException {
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
        columns.add(column + " AS " + Sql.name(CELL + name));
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

  /** Files of one name in several folders are several matches. */
  private void keepNamesakesApart(List<InputFile> files) throws SQLException {
    db.run(
        """
        UPDATE _files SET _match = regexp_replace(_path, '[^/]*$', '') || _match
        WHERE _file IN (SELECT _file FROM _files WHERE _file IN %s
          QUALIFY count(DISTINCT regexp_replace(_path, '[^/]*$', '')) OVER (PARTITION BY _match) > 1)"""
            .formatted(files.stream().map(numbers::get).toList()));
  }

  private Relation view(String query) throws SQLException {
    return relation(create("VIEW", query));
  }

  private String create(String kind, String query) throws SQLException {
    String name = "_rows" + tables++;
    db.run("CREATE " + kind + " " + name + " AS " + query);
    return name;
  }

  private Relation relation(String name) throws SQLException {
    List<Field> fields = new ArrayList<>();
    addFields(name, "", "", fields);
    return new Relation(name, List.copyOf(fields), List.copyOf(fields));
  }

  private void addFields(String table, String path, String sql, List<Field> fields)
      throws SQLException {
    String all = sql.isEmpty() ? "*" : "unnest(" + sql + ")";
    Map<String, String> types = db.describe("SELECT " + all + " FROM " + table);
    for (Map.Entry<String, String> column : types.entrySet()) {
      String name = column.getKey();
      if (!name.startsWith(CELL)) {
        Field field =
            new Field(
                path + name,
                sql.isEmpty() ? Sql.name(name) : sql + "[" + Sql.literal(name) + "]",
                column.getValue(),
                types.containsKey(CELL + name) ? Sql.name(CELL + name) : null);
        fields.add(field);
        if (field.isObject()) {
          addFields(table, field.path() + ".", field.sql(), fields);
        }
      }
    }
  }

  /** Makes JSON of each column that is one kind of thing in one format, and another in the next. */
  private List<String> alike(List<String> queries) throws SQLException {
    Map<String, Set<String>> kinds = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String query : queries) {
      db.describe(query)
          .forEach(
              (name, type) ->
                  kinds
                      .computeIfAbsent(name, unused -> new HashSet<>())
                      .add(
                          type.replaceAll("(?s)\\(.*\\)", "")
                              .replaceAll(
                                  "VARCHAR|DOUBLE|FLOAT|DECIMAL|\\w*INT(EGER)?$", "plain")));
    }
    List<String> alike = new ArrayList<>();
    for (String query : queries) {
      alike.add(
          db.describe(query).keySet().stream()
              .map(
                  name ->
                      (requireNonNull(kinds.get(name)).size() > 1 ? "to_json(%1$s) AS %1$s" : "%s")
                          .formatted(Sql.name(name)))
              .collect(joining(", ", "SELECT ", " FROM (" + query + ")")));
    }
    return alike;
  }

  private static String union(List<String> queries) {
    return queries.stream().collect(joining(") UNION ALL BY NAME (", "(", ")"));
  }

  private static String list(List<InputFile> files, Function<InputFile, String> text) {
    return files.stream().map(text).map(Sql::literal).toList().toString();
  }
}
