package dev.postgame.output.comparison;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.BoundCheck;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Comparison.Group;
import dev.postgame.model.Comparison.Interval;
import dev.postgame.model.Comparison.Subject;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A comparison as the tables that JSON and CSV have. */
public final class ComparisonTables {
  private static final Column NAME = text("name");
  private static final Column MATCHES = number("matches");
  private static final Column TABLE = text("table");
  private static final Column ROW = text("row");
  private static final Column METRIC = text("metric");
  private static final Column A = number("a");
  private static final Column B = number("b");
  private static final Column DIFFERENCE = number("difference");
  private static final Column LOW = number("low");
  private static final Column HIGH = number("high");
  private static final Column VERDICT = text("verdict");
  private static final Column NEEDED = number("matches_needed");
  private static final Column VALUE = number("value");
  private static final Column AT_LEAST = number("at_least");
  private static final Column AT_MOST = number("at_most");
  private static final Column STATUS = text("status");

  private ComparisonTables() {}

  public static List<Table> all(Comparison comparison) {
    return List.of(
        table(
            "groups",
            List.of(NAME, MATCHES),
            List.of(comparison.a(), comparison.b()),
            ComparisonTables::group),
        changes(comparison),
        table(
            "bounds",
            List.of(TABLE, ROW, METRIC, VALUE, LOW, HIGH, AT_LEAST, AT_MOST, STATUS),
            comparison.bounds(),
            ComparisonTables::bound));
  }

  public static Table changes(Comparison comparison) {
    return table(
        "changes",
        List.of(TABLE, ROW, METRIC, A, B, DIFFERENCE, LOW, HIGH, VERDICT, NEEDED),
        comparison.changes(),
        ComparisonTables::change);
  }

  private static Row.Builder group(Group group) {
    return Row.builder().set(NAME, group.name()).set(MATCHES, group.matches());
  }

  private static Row.Builder change(Change change) {
    return figure(change.subject(), change.interval())
        .set(A, change.a())
        .set(B, change.b())
        .set(DIFFERENCE, change.b() - change.a())
        .set(VERDICT, ComparisonSentences.word(change.verdict()))
        .set(NEEDED, change.matchesNeeded());
  }

  private static Row.Builder bound(BoundCheck bound) {
    return figure(bound.subject(), bound.interval())
        .set(VALUE, bound.value())
        .set(bound.atMost() ? AT_MOST : AT_LEAST, bound.limit())
        .set(STATUS, ComparisonSentences.word(bound.status()));
  }

  private static Row.Builder figure(Subject subject, @Nullable Interval interval) {
    Row.Builder row =
        Row.builder()
            .set(TABLE, subject.table())
            .set(ROW, subject.row())
            .set(METRIC, subject.metric().key());
    return interval == null ? row : row.set(LOW, interval.low()).set(HIGH, interval.high());
  }

  private static <T> Table table(
      String key, List<Column> columns, List<T> items, Function<T, Row.Builder> row) {
    return new Table(
        key, key, "", columns, items.stream().map(row).map(Row.Builder::build).toList());
  }

  private static Column text(String key) {
    return Column.of(key, key, Type.TEXT, "");
  }

  private static Column number(String key) {
    return Column.of(key, key, Type.AMOUNT, "");
  }
}
