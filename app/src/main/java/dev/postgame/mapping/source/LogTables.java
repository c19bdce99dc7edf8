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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes tables of log files: JSON, JSON Lines, CSV and Parquet, in any mixture. Every row has
 * {@code _file}, which is its file's place in the list of all, {@code _line}, {@code _path} and
 * {@code _match}.
 */
public final class LogTables {
  private final LogDatabase db;
  private final Map<InputFile, Integer> numbers = new HashMap<>();
  private final ProblemLog problems;
  private final boolean matchesByName;
  private final CellNumbers cells;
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
    this.cells = new CellNumbers(db);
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

  public CellNumbers cells() {
    return cells;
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
    if (copies.hasDecimalCommas()) {
      cells.allowDecimalCommas();
    }
    List<String> parts = new ArrayList<>();
    List<String> json = new ArrayList<>();
    for (String query : copies.jsonQueries()) {
      json.add("FROM " + loadJson(query));
    }
    if (!json.isEmpty()) {
      parts.add(String.join(" UNION ALL ", json));
    }
    copies.parquetQuery().ifPresent(parts::add);
    if (!copies.sheetQueries().isEmpty()) {
      parts.add(cells.typed(union(copies.sheetQueries()), parts.isEmpty()));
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
    NestedRows items = new NestedRows(db, outer, holder);
    Relation rows = view(items.query());
    return new Relation(
        rows.sql(), rows.fields(), rows.fields().stream().filter(items::isOwn).toList());
  }

  /** Lets queries read a relation by this name. */
  public void name(Relation relation, String name) throws SQLException {
    db.run(
        "CREATE OR REPLACE VIEW %s AS SELECT COLUMNS(lambda c: NOT starts_with(c, '%s')) FROM %s"
            .formatted(Sql.name(name), CellNumbers.AS_WRITTEN, relation.sql()));
  }

  /** Runs a stranger's query, and keeps its rows. */
  public Relation select(String query) throws SQLException {
    db.requireSelect(query);
    return relation(create("TABLE", query));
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
      if (!name.startsWith(CellNumbers.AS_WRITTEN)) {
        Field field =
            new Field(
                path + name,
                sql.isEmpty() ? Sql.name(name) : sql + "[" + Sql.literal(name) + "]",
                column.getValue(),
                types.containsKey(CellNumbers.AS_WRITTEN + name)
                    ? Sql.name(CellNumbers.AS_WRITTEN + name)
                    : null);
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
                  kinds.computeIfAbsent(name, unused -> new HashSet<>()).add(kindOf(type)));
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

  /** DuckDB unites the types of one kind. */
  private static String kindOf(String type) {
    return type.replaceAll("(?s)\\(.*\\)", "")
        .replaceAll("VARCHAR|DOUBLE|FLOAT|DECIMAL|\\w*INT(EGER)?", "plain");
  }

  private static String union(List<String> queries) {
    return queries.stream().collect(joining(") UNION ALL BY NAME (", "(", ")"));
  }

  private static String list(List<InputFile> files, Function<InputFile, String> text) {
    return files.stream().map(text).map(Sql::literal).toList().toString();
  }
}
