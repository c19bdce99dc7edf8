package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.table.LineUps;
import dev.postgame.table.RowTotal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up matches by the ships flown, and by each side's line-up. */
public final class ShipTotals {
  public static final PageTopic TOPIC =
      new PageTopic("ships", "Ship", "players", List.of(EveColumns.SHIP));

  private static final Column FLOWN =
      Column.of("flown", "Flown", Type.COUNT, "Once for each pilot and match.");
  private static final Column FIELDED =
      Column.of("matches", "Matches", Type.COUNT, "Once for each side that fielded it.");
  private static final Column WON =
      Column.of("matches_won", "Won", Type.COUNT, "Of those with a known winner.");
  private static final Column LOST =
      Column.of("matches_lost", "Lost", Type.COUNT, "Of those with a known winner.");
  private static final Column DECIDED =
      Column.of("decided", "Decided", Type.COUNT, "Those with a known winner.").secondary();
  private static final Column WIN_RATE =
      Column.of("win_rate", "Win rate", Type.SHARE, "Of those with a known winner.")
          .ratio(WON, DECIDED);
  private static final List<Column> RESULTS = List.of(FIELDED, WON, LOST, WIN_RATE, DECIDED);
  private static final List<Column> OF_PILOTS =
      Stream.concat(
              Stream.of(FLOWN),
              EveColumns.PLAYERS.stream()
                  .filter(column -> column.primary() && column.total() == Total.Simple.SUM))
          .toList();

  private final Map<String, RowTotal> ships = new TreeMap<>();
  private final Map<String, RowTotal> lineUps = new TreeMap<>();

  public void add(Report report) {
    for (Row side : report.teams().rows()) {
      String id = side.text("id");
      List<Row> pilots =
          report.players().rows().stream()
              .filter(pilot -> Objects.equals(id, pilot.text("team")))
              .toList();
      Row result = result(report.winner(), id);
      Set<String> fielded = new HashSet<>();
      for (Row pilot : pilots) {
        String ship = TOPIC.idOf(pilot);
        if (ship != null) {
          RowTotal total = ships.computeIfAbsent(ship, unused -> new RowTotal());
          total.add(OF_PILOTS, pilot.toBuilder().set(FLOWN, 1).build());
          if (fielded.add(ship)) {
            total.add(RESULTS, result);
          }
        }
      }
      String lineUp = LineUps.of(pilots, EveColumns.SHIP);
      if (lineUp != null) {
        lineUps.computeIfAbsent(lineUp, unused -> new RowTotal()).add(RESULTS, result);
      }
    }
  }

  public List<Table> tables() {
    String partial =
        "A pilot without a log is seen only through the logs of others, so the figures can be too low.";
    return Stream.of(
            table(
                "ships",
                "Ships",
                partial,
                EveColumns.SHIP,
                ships,
                Stream.concat(RESULTS.stream(), OF_PILOTS.stream()).toList()),
            table(
                "line_ups",
                "Line-ups",
                "Of the pilots whom the logs show.",
                LineUps.COLUMN,
                lineUps,
                RESULTS))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  private static Row result(@Nullable String winner, @Nullable String side) {
    Row.Builder row = Row.builder().set(FIELDED, 1);
    if (winner != null) {
      row.set(DECIDED, 1)
          .set(WON, winner.equals(side) ? 1 : 0)
          .set(LOST, winner.equals(side) ? 0 : 1);
    }
    return row.build();
  }

  /** Those that won most come first, and then those fielded most. */
  private static Table table(
      String key,
      String title,
      String description,
      Column by,
      Map<String, RowTotal> totals,
      List<Column> figures) {
    List<Row> rows =
        totals.entrySet().stream()
            .map(each -> each.getValue().row(figures).set(by, each.getKey()).build())
            .sorted(mostOf(WON).thenComparing(mostOf(FIELDED)))
            .toList();
    return new Table(
        key, title, description, Stream.concat(Stream.of(by), figures.stream()).toList(), rows);
  }

  private static Comparator<Row> mostOf(Column column) {
    return Comparator.comparingDouble(row -> -requireNonNullElse(row.number(column.key()), 0.0));
  }
}
