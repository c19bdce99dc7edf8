package dev.postgame.balance;

import dev.postgame.maps.PlaceClusters;
import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Joins the spawn places of many matches, so that one place has one name in all of them. */
final class SpawnBreakdown {
  static final String KEY = "spawns";
  private static final Column PLACE =
      Column.of(
          "place",
          "Place",
          Column.Type.TEXT,
          "The map, and the x and y of the spawns in the first match that had them.");

  private final Map<String, PlaceClusters> byMap = new HashMap<>();
  private final Map<PlaceClusters.Place, String> names = new HashMap<>();

  static boolean suits(Table table) {
    return table.columns().stream()
        .map(Column::key)
        .toList()
        .containsAll(List.of("x", "y", "spawns"));
  }

  Breakdown of(MatchView match, Table spawns) {
    Arena arena = match.report().arena();
    String map = Objects.requireNonNullElse(match.report().map(), "");
    List<Row> rows = new ArrayList<>();
    for (Row row : spawns.rows()) {
      Double x = row.number("x");
      Double y = row.number("y");
      Double count = row.number("spawns");
      if (arena != null && x != null && y != null && count != null) {
        PlaceClusters.Place place =
            byMap.computeIfAbsent(map, unused -> new PlaceClusters(arena)).add(x, y, count);
        String name = names.computeIfAbsent(place, unused -> name(map, arena, x, y));
        rows.add(row.toBuilder().set(PLACE, name).build());
      }
    }
    List<FigureFormula> formulas = new ArrayList<>();
    for (Column column : spawns.columns()) {
      if (column.total() instanceof Total.Ratio) {
        formulas.add(FigureFormula.ratio(column));
      } else if (column.key().equals("spawns")) {
        formulas.add(FigureFormula.total(column));
      }
    }
    return Breakdown.by(PLACE, spawns.withRows(rows), formulas, Breakdown.Kept.ALL);
  }

  private static String name(String map, Arena arena, double x, double y) {
    String format = Math.max(arena.width(), arena.height()) < 50 ? "%.2f" : "%.0f";
    return String.format(Locale.ROOT, "%s near " + format + ", " + format, map, x, y).strip();
  }
}
