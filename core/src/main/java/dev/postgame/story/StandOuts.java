package dev.postgame.story;

import dev.postgame.model.Row;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds who led in something to be proud of. */
final class StandOuts {
  private static final int MOST = 4;
  private static final int MOST_TIED = 2;

  /** Columns in which more is better, the weightiest first. Of one list, only one is taken. */
  private static final List<List<String>> PRAISED =
      List.of(
          List.of("swing"),
          List.of("kills"),
          List.of("adr", "damage_done"),
          List.of("clutches_won"),
          List.of("healing_done", "repair_done"),
          List.of("captures"),
          List.of("opening_kills"),
          List.of("assists"),
          List.of("tackle_done"),
          List.of("jams_done"),
          List.of("neut_done"),
          List.of("accuracy"),
          List.of("time_on_pitch_ms"),
          List.of("distance"),
          List.of("value_surviving"),
          List.of("value_built"),
          List.of("upgrades"));

  private StandOuts() {}

  static List<Story.StandOut> of(Table players) {
    List<Story.StandOut> found = new ArrayList<>();
    for (List<String> keys : PRAISED) {
      Story.StandOut first = null;
      for (int i = 0; i < keys.size() && first == null && found.size() < MOST; i++) {
        first = leaders(players.rows(), keys.get(i));
      }
      if (first != null) {
        found.add(first);
      }
    }
    return List.copyOf(found);
  }

  private static Story.@Nullable StandOut leaders(List<Row> players, String key) {
    double best = 0;
    List<String> leaders = new ArrayList<>();
    for (Row row : players) {
      if (row.get(key) instanceof Number number && number.doubleValue() >= best) {
        if (number.doubleValue() > best) {
          best = number.doubleValue();
          leaders.clear();
        }
        leaders.add(String.valueOf(row.text("id")));
      }
    }
    return best > 0 && leaders.size() <= MOST_TIED && leaders.size() < players.size()
        ? new Story.StandOut(key, List.copyOf(leaders))
        : null;
  }
}
