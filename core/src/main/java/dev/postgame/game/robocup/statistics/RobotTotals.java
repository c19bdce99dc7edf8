package dev.postgame.game.robocup.statistics;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds up the rows of the games' robots tables by machine, or by commit. */
public final class RobotTotals {
  private static final double MS_PER_HOUR = 3_600_000;
  private static final Column GAMES =
      Column.of("games", "Games", Type.COUNT, "Games with a folder from it.");
  private static final Column FALL_RATE =
      Column.of(
              "falls_per_hour",
              "Falls an hour",
              Type.AMOUNT,
              "Falls in an hour on the pitch, over the parts in which both are known.")
          .totalled(
              new Total.Ratio(PlayerTable.FALLS.key(), PlayerTable.ON_PITCH.key(), MS_PER_HOUR));
  private static final List<Column> FIGURES =
      List.of(
          PlayerTable.FALLS,
          FALL_RATE,
          PlayerTable.PENALTIES,
          PlayerTable.SILENT,
          PlayerTable.HEAT,
          PlayerTable.SILENCES,
          PlayerTable.PENALISED.secondary(),
          PlayerTable.ON_PITCH,
          RobotTable.FRAMES,
          RobotTable.DROPPED);

  private static final class Entry {
    final RowTotal total = new RowTotal();
    final Map<Column, Set<String>> labels = new LinkedHashMap<>();
    int games;
  }

  private final String key;
  private final String title;
  private final List<Column> identity;
  private final List<Column> labels;
  private final Map<String, Entry> entries = new TreeMap<>();

  /**
   * Rows with the same values in the {@code identity} columns are one; the {@code notes} columns
   * list all their values.
   */
  public RobotTotals(String key, String title, List<Column> identity, List<Column> notes) {
    this.key = key;
    this.title = title;
    this.identity = identity;
    this.labels = Stream.concat(identity.stream(), notes.stream()).toList();
  }

  public void addGame(List<Row> rows) {
    Set<String> seen = new HashSet<>();
    for (Row row : rows) {
      String id =
          identity.stream()
              .map(column -> row.text(column.key()))
              .filter(Objects::nonNull)
              .collect(Collectors.joining(" "));
      if (!id.isEmpty()) {
        Entry entry = entries.computeIfAbsent(id, unused -> new Entry());
        entry.games += seen.add(id) ? 1 : 0;
        entry.total.add(FIGURES, row);
        labels.forEach(
            column ->
                Optional.ofNullable(row.text(column.key()))
                    .ifPresent(
                        entry.labels.computeIfAbsent(column, unused -> new TreeSet<>())::add));
      }
    }
  }

  public Table table() {
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries.values()) {
      Row.Builder row = entry.total.row(FIGURES).set(GAMES, entry.games);
      entry.labels.forEach(
          (column, values) -> row.set(column, values.isEmpty() ? null : String.join(", ", values)));
      rows.add(row.build());
    }
    rows.sort(
        Comparator.comparingDouble(
            row -> -Objects.requireNonNullElse(row.number(FALL_RATE.key()), -1.0)));
    return new Table(
        key,
        title,
        "Those that fall most often come first.",
        Stream.of(labels, List.of(GAMES), FIGURES).flatMap(List::stream).toList(),
        rows);
  }
}
