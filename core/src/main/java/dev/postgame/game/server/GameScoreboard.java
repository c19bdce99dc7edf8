package dev.postgame.game.server;

import dev.postgame.analysis.shooter.Stats;
import dev.postgame.model.Column;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counter-Strike's own running totals after a round. They are only ever compared with ours. */
final class GameScoreboard {
  /** A statistic, and the game's name for it. */
  record Field(String name, Column column) {}

  static final List<Field> FIELDS =
      List.of(
          new Field("kills", Stats.KILLS),
          new Field("deaths", Stats.DEATHS),
          new Field("assists", Stats.ASSISTS),
          new Field("dmg", Stats.EFFECTIVE_DAMAGE),
          new Field("firstk", Stats.OPENING_KILLS));

  final int round;

  /** By account number, a value for each of {@link #FIELDS}. */
  final Map<Long, int[]> rows = new LinkedHashMap<>();

  GameScoreboard(int round) {
    this.round = round;
  }

  /**
   * Returns where the account and then each of the fields is in a row, or null if one is missing.
   */
  static int @Nullable [] places(String heading) {
    List<String> names =
        Stream.of(heading.replace('"', ',').split(",", -1)).map(String::strip).toList();
    int[] found =
        Stream.concat(Stream.of("accountid"), FIELDS.stream().map(Field::name))
            .mapToInt(names::indexOf)
            .toArray();
    return IntStream.of(found).allMatch(place -> place >= 0) ? found : null;
  }

  void readRow(Line line, int[] places) {
    int last = 0;
    for (int place : places) {
      last = Math.max(last, place);
    }
    long[] cells = new long[last + 1];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = line.cell();
    }
    // Account 0 is a bot or the spectator feed.
    if (cells[places[0]] != 0) {
      int[] values = new int[FIELDS.size()];
      Arrays.setAll(values, field -> (int) cells[places[field + 1]]);
      rows.put(cells[places[0]], values);
    }
  }
}
