package dev.postgame.game.homeworld.statistics;

import static dev.postgame.game.homeworld.statistics.BalanceColumns.BUILD_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN_COST;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SPENDING_SHARE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SURVIVAL_RATE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.statistics.Estimate;
import dev.postgame.statistics.GroupDifference;
import dev.postgame.statistics.Significance;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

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

  private static final Column LOW =
      Column.of("low", "At least", Type.SHARE, "The lower end of the change's 95% interval.");
  private static final Column HIGH =
      Column.of("high", "At most", Type.SHARE, "The upper end of the change's 95% interval.");
  private static final Column VERDICT =
      Column.of(
          "verdict",
          "Verdict",
          Type.TEXT,
          "Up, down or unclear, with the game as the unit, and allowing for the number of figures.");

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

    void fill(Row.Builder row, Column measure, double figure, long size) {
      boolean share = measure.type() == Type.SHARE;
      String number =
          new DecimalFormat(
                  share ? "0.#%" : "#,##0.## RU", DecimalFormatSymbols.getInstance(Locale.ROOT))
              .format(figure);
      row.set(value, figure).set(text, number).set(sample, size);
    }
  }

  /** A figure that both folders have, and the one whose denominator is its sample. */
  private record Compared(
      String subject, FleetFigure figure, FleetFigure sample, GroupDifference contrast) {}

  private final FolderTotals first;
  private final FolderTotals second;
  private final FolderColumns before;
  private final FolderColumns after;
  private final List<Compared> compared = new ArrayList<>();

  private ChangesTable(List<Map.Entry<String, FolderTotals>> folders) {
    first = folders.get(0).getValue();
    second = folders.get(1).getValue();
    before = FolderColumns.of("before", "first", folders.get(0).getKey());
    after = FolderColumns.of("after", "second", folders.get(1).getKey());
  }

  /** Compares two folders, for the subjects of these tables. */
  public static Table between(Map<String, FolderTotals> folders, Table ships, Table research) {
    ChangesTable changes = new ChangesTable(List.copyOf(folders.entrySet()));
    List<String> types =
        ships.rows().stream().map(row -> text(row, FleetColumns.SHIP)).distinct().toList();
    for (Column measure : List.of(MEAN_COST, BUILD_RATE, SPENDING_SHARE, SURVIVAL_RATE)) {
      Column sample = measure.equals(SPENDING_SHARE) ? BUILD_RATE : measure;
      for (String type : types) {
        changes.compare(type, FleetFigure.ofShip(measure, type), FleetFigure.ofShip(sample, type));
      }
    }
    Map<FleetFigure, String> upgrades = new LinkedHashMap<>();
    for (Row row : research.rows()) {
      Upgrade upgrade = FleetColumns.upgrade(row);
      String race = text(row, FleetColumns.RACE);
      upgrades.put(FleetFigure.ofUpgrade(race, upgrade), upgrade.label() + " (" + race + ")");
    }
    upgrades.forEach((figure, subject) -> changes.compare(subject, figure, figure));
    return changes.table(
        Stream.concat(
                largestFirst(changes.rows(Type.AMOUNT)), largestFirst(changes.rows(Type.SHARE)))
            .toList());
  }

  private void compare(String subject, FleetFigure figure, FleetFigure sample) {
    boolean ofTrials = figure.measure().type() == Type.SHARE && figure.equals(sample);
    GroupDifference contrast = GroupDifference.of(first.figures, second.figures, figure, ofTrials);
    if (contrast.isKnown()) {
      compared.add(new Compared(subject, figure, sample, contrast));
    }
  }

  private List<Row> rows(Type type) {
    Predicate<GroupDifference> clear =
        Significance.amongFigures(
            compared.stream().map(Compared::contrast).toList(), Significance.LEVEL);
    return compared.stream()
        .filter(each -> each.figure.measure().type() == type)
        .filter(each -> each.contrast.a() != each.contrast.b())
        .map(each -> row(each, clear.test(each.contrast)))
        .toList();
  }

  private Row row(Compared change, boolean clear) {
    Column measure = change.figure.measure();
    GroupDifference contrast = change.contrast;
    double unit = measure.type() == Type.SHARE ? 1 : contrast.a();
    Row.Builder row =
        Row.builder()
            .set(SUBJECT, change.subject)
            .set(MEASURE, measure.key().replace('_', ' '))
            .set(CHANGE, (contrast.b() - contrast.a()) / unit)
            .set(VERDICT, !clear ? "unclear" : contrast.b() > contrast.a() ? "up" : "down");
    Estimate difference = contrast.difference();
    if (difference != null) {
      double margin = difference.margin();
      row.set(LOW, (difference.value() - margin) / unit)
          .set(HIGH, (difference.value() + margin) / unit);
    }
    before.fill(
        row, measure, contrast.a(), (long) first.figures.total(change.sample).denominator());
    after.fill(
        row, measure, contrast.b(), (long) second.figures.total(change.sample).denominator());
    return row.build();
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
        "The costs that differ, then the rates, with the largest change first. One that is unclear may be chance, or more games are needed to tell.",
        List.of(
            SUBJECT,
            MEASURE,
            before.text,
            before.sample,
            after.text,
            after.sample,
            CHANGE,
            LOW,
            HIGH,
            VERDICT,
            before.value,
            after.value),
        rows);
  }

  private static String text(Row row, Column column) {
    return requireNonNull(row.text(column.key()));
  }
}
