package dev.postgame.game.homeworld.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Sets the rates of two folders side by side, with the largest change first. */
public final class ChangesTable {
  private static final Column SUBJECT =
      Column.of(
          "subject",
          "Ship or upgrade",
          Type.TEXT,
          "The ship type, or the upgrade and who researches it.");
  private static final Column MEASURE =
      Column.of("measure", "Rate", Type.TEXT, "A column of the ship types or research table.");
  private static final Column CHANGE =
      Column.of(
          "change",
          "Change",
          Type.SHARE,
          "The second folder's rate less the first's, in percentage points.");

  private final Column before;
  private final Column beforeSample;
  private final Column after;
  private final Column afterSample;
  private final List<Row> rows = new ArrayList<>();

  private ChangesTable(String first, String second) {
    before = Column.of("before", first, Type.SHARE, "The rate in the first folder.");
    after = Column.of("after", second, Type.SHARE, "The rate in the second folder.");
    beforeSample = sample("before_sample", "first");
    afterSample = sample("after_sample", "second");
  }

  public static Table between(List<String> folders, Table ships, Table research) {
    ChangesTable changes = new ChangesTable(folders.get(0), folders.get(1));
    changes.add(ships, ChangesTable::ship, BalanceColumns.BUILD_RATE, BalanceColumns.FLEETS);
    changes.add(ships, ChangesTable::ship, BalanceColumns.SPENDING_SHARE, BalanceColumns.FLEETS);
    changes.add(
        ships, ChangesTable::ship, BalanceColumns.SURVIVAL_RATE, FleetColumns.SQUADRONS_BUILT);
    changes.add(
        research, ChangesTable::upgrade, BalanceColumns.RESEARCH_RATE, BalanceColumns.FLEETS);
    return changes.table();
  }

  /** A subject that both folders have is on two rows in a row, in the order of the folders. */
  private void add(Table table, Function<Row, String> subject, Column rate, Column sample) {
    for (int i = 1; i < table.rows().size(); i++) {
      Row first = table.rows().get(i - 1);
      Row second = table.rows().get(i);
      Double from = first.number(rate.key());
      Double to = second.number(rate.key());
      if (from != null
          && to != null
          && !from.equals(to)
          && subject.apply(first).equals(subject.apply(second))) {
        rows.add(
            Row.builder()
                .set(SUBJECT, subject.apply(first))
                .set(MEASURE, rate.key().replace('_', ' '))
                .set(before, from)
                .set(beforeSample, first.get(sample.key()))
                .set(after, to)
                .set(afterSample, second.get(sample.key()))
                .set(CHANGE, to - from)
                .build());
      }
    }
  }

  private Table table() {
    rows.sort(
        Comparator.comparingDouble(row -> -Math.abs(requireNonNull(row.number(CHANGE.key())))));
    return new Table(
        "changes",
        "Changes between the two folders",
        "The rates that differ, with the largest change first. In a small sample, a large change may be chance.",
        List.of(SUBJECT, MEASURE, before, beforeSample, after, afterSample, CHANGE),
        rows);
  }

  private static Column sample(String key, String folder) {
    return BalanceColumns.figure(
        key,
        "Sample",
        Type.COUNT,
        "The fleets behind the " + folder + " folder's rate; for survival, the squadrons.");
  }

  private static String ship(Row row) {
    return requireNonNull(row.text(FleetColumns.SHIP.key()));
  }

  private static String upgrade(Row row) {
    return FleetColumns.upgrade(row).label() + " (" + row.text(FleetColumns.RACE.key()) + ")";
  }
}
