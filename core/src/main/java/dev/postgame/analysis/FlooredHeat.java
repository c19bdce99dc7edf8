package dev.postgame.analysis;

import dev.postgame.engine.Roster;
import dev.postgame.maps.Floor;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import java.util.ArrayList;
import java.util.List;

/** One kind of heatmap: for the whole map, and for each of its floors. */
final class FlooredHeat {
  private final String kind;
  private final String title;
  private final String unit;
  private final HeatGrid whole;
  private final Floor[] floors;
  private final HeatGrid[] byFloor;

  FlooredHeat(String kind, String title, String unit, Arena arena, List<Floor> floors) {
    this.kind = kind;
    this.title = title;
    this.unit = unit;
    this.whole = new HeatGrid(arena);
    this.floors = floors.toArray(Floor[]::new);
    this.byFloor = floors.stream().map(floor -> new HeatGrid(arena)).toArray(HeatGrid[]::new);
  }

  String kind() {
    return kind;
  }

  long sliceEnd(long time) {
    return whole.sliceEnd(time);
  }

  /** A position with no height is on no floor. */
  void add(int player, int team, long time, double x, double y, double z, double weight) {
    whole.add(player, team, time, x, y, weight);
    for (int floor = 0; floor < floors.length; floor++) {
      if (floors[floor].contains(z)) {
        byFloor[floor].add(player, team, time, x, y, weight);
      }
    }
  }

  /** Returns those that have any weight. */
  List<Heatmap> build(Roster roster) {
    List<Heatmap> maps = new ArrayList<>();
    if (!whole.isEmpty()) {
      maps.add(whole.build(kind, title, unit, roster));
    }
    for (int floor = 0; floor < floors.length; floor++) {
      if (!byFloor[floor].isEmpty()) {
        maps.add(
            byFloor[floor].build(
                floors[floor].kind(kind),
                title + ", " + floors[floor].name() + " floor",
                unit,
                roster));
      }
    }
    return maps;
  }
}
