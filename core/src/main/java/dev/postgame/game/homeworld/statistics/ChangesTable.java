package dev.postgame.game.homeworld.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets two folders' costs and rates side by side, each with the largest change first. */
public final class ChangesTable {
  private static final Column SUBJECT =
      Column.of(
          "subject",
          "Ship or upgrade",
          Type.TEXT,
          "The ship type, or the upgrade and who researches it.");
  private static final Column MEASURE =
      Column.of("measure", "Measure", Type.TEXT, "A column of the ship types or research table.");
  private static final Column CHANGE =
      Column.of(
          "change",
          "Change",
          Type.SHARE,
          "The second folder's rate less the first's, in percentage points; for a cost, the difference as a share of the first.");

  /** A figure is in RU or a share, so it has one column for programs and one to be read. */
  private record FolderColumns(Column value, Column text, Column sample) {
    static FolderColumns of(String key, String ordinal, String folder) {
      String figure = "The " + ordinal + " folder's figure";
      return new FolderColumns(
          BalanceColumns.figure(
                  key,
                  folder + " (number)",
                  Type.AMOUNT,
                  figure + ": RU, or a rate in which 1 is 100%.")
              .secondary(),
          Column.of(key + "_text", folder, Type.TEXT, figure + ", with its unit."),
          BalanceColumns.figure(
              key + "_sample",
              "Sample",
              Type.COUNT,
              "The fleets behind the "
                  + ordinal
                  + " folder's figure; for survival and cost, the squadrons."));
    }

    void fill(Row.Builder row, Column measure, double figure, @Nullable Object size) {
      boolean share = measure.type() == Type.SHARE;
      String number =
          new DecimalFormat(
                  share ? "0.#%" : "#,##0.## RU", DecimalFormatSymbols.getInstance(Locale.ROOT))
              .format(figure);
      row.set(value, figure).set(text, number).set(sample, size);
    }
  }

  /** Means of the same cost over different numbers of squadrons differ in their last digits. */
  private static final double LEAST_DIFFERENCE = 1e-9;

  private final FolderColumns before;
  private final FolderColumns after;

  private ChangesTable(String first, String second) {
    before = FolderColumns.of("before", "first", first);
    after = FolderColumns.of("after", "second", second);
  }

  public static Table between(List<String> folders, Table ships, Table research) {
    ChangesTable changes = new ChangesTable(folders.get(0), folders.get(1));
    List<Row> costs =
        changes.rows(
            ships, ChangesTable::ship, BalanceColumns.MEAN_COST, FleetColumns.SQUADRONS_BUILT);
    List<Row> rates =
        Stream.of(
                changes.rows(
                    ships, ChangesTable::ship, BalanceColumns.BUILD_RATE, BalanceColumns.FLEETS),
                changes.rows(
                    ships,
                    ChangesTable::ship,
                    BalanceColumns.SPENDING_SHARE,
                    BalanceColumns.FLEETS),
                changes.rows(
                    ships,
                    ChangesTable::ship,
                    BalanceColumns.SURVIVAL_RATE,
                    FleetColumns.SQUADRONS_BUILT),
                changes.rows(
                    research,
                    ChangesTable::upgrade,
                    BalanceColumns.RESEARCH_RATE,
                    BalanceColumns.FLEETS))
            .flatMap(List::stream)
            .toList();
    return changes.table(Stream.concat(largestFirst(costs), largestFirst(rates)).toList());
  }

  /** A subject that both folders have is on two rows in a row, in the order of the folders. */
  private List<Row> rows(
      Table table, Function<Row, String> subject, Column measure, Column sample) {
    List<Row> rows = new ArrayList<>();
    for (int i = 1; i < table.rows().size(); i++) {
      Row first = table.rows().get(i - 1);
      Row second = table.rows().get(i);
      Double from = first.number(measure.key());
      Double to = second.number(measure.key());
      if (from != null
          && to != null
          && Math.abs(to - from) > LEAST_DIFFERENCE
          && subject.apply(first).equals(subject.apply(second))) {
        Row.Builder row =
            Row.builder()
                .set(SUBJECT, subject.apply(first))
                .set(MEASURE, measure.key().replace('_', ' '))
                .set(CHANGE, measure.type() == Type.SHARE ? to - from : (to - from) / from);
        before.fill(row, measure, from, first.get(sample.key()));
        after.fill(row, measure, to, second.get(sample.key()));
        rows.add(row.build());
      }
    }
    return rows;
  }

  /** A cost that rises from nothing has no share to give, and comes first. */
  private static Stream<Row> largestFirst(List<Row> rows) {
    return rows.stream()
        .sorted(
            Comparator.comparingDouble(
                row -> -Math.abs(requireNonNullElse(row.number(CHANGE.key()), Double.MAX_VALUE))));
  }

  private Table table(List<Row> rows) {
    return new Table(
        "changes",
        "Changes between the two folders",
        "The costs that differ, then the rates, with the largest change first. In a small sample, a large change of rate may be chance.",
        List.of(
            SUBJECT,
            MEASURE,
            before.text,
            before.sample,
            after.text,
            after.sample,
            CHANGE,
            before.value,
            after.value),
        rows);
  }

  private static String ship(Row row) {
    return requireNonNull(row.text(FleetColumns.SHIP.key()));
  }

  private static String upgrade(Row row) {
    return FleetColumns.upgrade(row).label() + " (" + row.text(FleetColumns.RACE.key()) + ")";
  }
}
