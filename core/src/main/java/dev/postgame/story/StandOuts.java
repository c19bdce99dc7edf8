package dev.postgame.story;

import dev.postgame.model.Row;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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
    return PRAISED.stream()
        .flatMap(keys -> keys.stream().flatMap(key -> leaders(players.rows(), key)).limit(1))
        .limit(MOST)
        .toList();
  }

  private static Stream<Story.StandOut> leaders(List<Row> players, String key) {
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
        ? Stream.of(new Story.StandOut(key, List.copyOf(leaders)))
        : Stream.empty();
  }
}
