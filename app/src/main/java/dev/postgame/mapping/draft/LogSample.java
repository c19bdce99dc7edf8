package dev.postgame.mapping.draft;

import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.mapping.source.Relation;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The first rows of each file as text, or some of those, and what can be asked of them. */
final class LogSample {
  private static final int ROWS = 200_000;
  private static final int FEWEST_ROWS_A_FILE = 200;

  /** A query of a sample failed, which only a limit on time or memory should cause. */
  static final class QueryFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final SQLException reason;

    QueryFailure(SQLException reason) {
      super(reason);
      this.reason = reason;
    }
  }

  private final LogDatabase db;
  private final String from;
  private final Map<SampledField, Long> filled = new LinkedHashMap<>();
  private final Map<SampledField, Map<String, Long>> counts = new HashMap<>();
  private final long rows;

  private LogSample(LogDatabase db, String from, List<SampledField> fields) {
    this.db = db;
    this.from = from;
    this.rows = (long) measure("count(*)");
    each(
        fields.stream()
            .map(field -> "count(" + field.sql() + ")")
            .collect(joining(", ", "SELECT ", " FROM " + from)),
        row -> {
          for (int i = 0; i < fields.size(); i++) {
            if (row.getLong(i + 1) > 0) {
              filled.put(fields.get(i), row.getLong(i + 1));
            }
          }
        });
  }

  static LogSample of(Relation relation, int files, LogDatabase db) throws SQLException {
    FieldParts first = FieldParts.of(relation, Math.max(FEWEST_ROWS_A_FILE, ROWS / files), db);
    List<SampledField> fields = new ArrayList<>();
    List<String> columns = new ArrayList<>();
    for (SampledField part : first.parts()) {
      String column = "field" + fields.size();
      fields.add(new SampledField(part.path(), part.value(), column));
      columns.add(
          "nullif(regexp_replace(trim(%s::VARCHAR, ' \"'), '^(-?\\d+)\\.0$', '\\1'), '') AS %s"
              .formatted(part.sql(), column));
    }
    String texts = relation.sql() + "_texts";
    db.run(
        "CREATE TABLE %s AS SELECT %s FROM %s"
            .formatted(texts, String.join(", ", columns), first.table()));
    return new LogSample(db, texts, fields);
  }

  /** Returns the rows that meet an SQL condition. */
  LogSample where(String condition) {
    return new LogSample(
        db, "(FROM " + from + " WHERE " + condition + ")", List.copyOf(filled.keySet()));
  }

  LogSample where(SampledField field, String value) {
    return where(field.sql() + " = " + Sql.literal(value));
  }

  long rows() {
    return rows;
  }

  /** Returns the fields that any row has. */
  List<SampledField> fields() {
    return List.copyOf(filled.keySet());
  }

  /** Returns the fields that have one of these {@link FieldNames names}, the likeliest first. */
  Stream<SampledField> named(String names) {
    return FieldNames.ranked(names, fields());
  }

  Optional<SampledField> first(String names) {
    return named(names).findFirst();
  }

  /** Returns the field that is each row's file's name. */
  SampledField fileName() {
    return fields().stream()
        .filter(field -> field.path().equals("_match"))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the share of the rows that have the field. */
  double shareWith(SampledField field) {
    return filled.getOrDefault(field, 0L) / (double) rows;
  }

  /** Returns how often each value occurs, the commonest first. */
  Map<String, Long> counts(SampledField field) {
    return counts.computeIfAbsent(
        field,
        unused -> {
          Map<String, Long> values = new LinkedHashMap<>();
          each(
              "SELECT %1$s, count(*) FROM %2$s WHERE %1$s IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1"
                  .formatted(field.sql(), from),
              row -> values.put(row.getString(1), row.getLong(2)));
          return values;
        });
  }

  /** Returns the share of a field's cells whose value passes. */
  double share(SampledField field, Predicate<String> test) {
    long passing =
        counts(field).entrySet().stream()
            .filter(count -> test.test(count.getKey()))
            .mapToLong(Map.Entry::getValue)
            .sum();
    return passing / (double) filled.getOrDefault(field, 1L);
  }

  /** Returns whether nearly all of a field's cells can be read by this SQL. */
  boolean reads(SampledField field, String sql) {
    return measure("count(" + sql + ") / count(" + field.sql() + ")") >= 0.9;
  }

  boolean isNumber(SampledField field) {
    return reads(field, number(field));
  }

  static String number(SampledField field) {
    return "TRY_CAST(replace(" + field.sql() + ", ',', '.') AS DOUBLE)";
  }

  /** Returns an SQL aggregate of all the rows, or 0 for null. */
  double measure(String aggregate) {
    return single("SELECT " + aggregate + " FROM " + from);
  }

  /** Returns the median of an SQL aggregate that is taken for each value of a field. */
  double medianBy(SampledField group, String aggregate) {
    return single(
        "SELECT median(figure) FROM (SELECT %s AS figure FROM %s GROUP BY %s)"
            .formatted(aggregate, from, group.sql()));
  }

  private double single(String query) {
    double[] result = {0};
    each(query, row -> result[0] = row.getDouble(1));
    return result[0];
  }

  private void each(String query, Sql.RowReader reader) {
    try {
      db.each(query, reader);
    } catch (SQLException e) {
      throw new QueryFailure(e);
    }
  }
}
