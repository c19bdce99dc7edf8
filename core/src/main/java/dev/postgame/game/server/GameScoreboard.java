package dev.postgame.game.server;

import java.util.Arrays;
import dev.postgame.model.Column;
import java.util.stream.IntStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import dev.postgame.analysis.shooter.Stats;
import java.util.stream.Stream;
/** Counter-Strike's own running totals after a round. They are only ever compared with ours. */
final class GameScoreboard {
  /** A statistic, and the game's name for it. */
  record Field(String name, Column column) {}

  static final List<Field> FIELDS = List.of(new Field("kills", Stats.KILLS), new Field("deaths", Stats.DEATHS), new Field("assists", Stats.ASSISTS), new Field("dmg", Stats.EFFECTIVE_DAMAGE), new Field("firstk", Stats.OPENING_KILLS));

  final int round;

  /** By account number, a value for each of {@link #FIELDS}. */
  final Map<Long, int[]> rows = new LinkedHashMap<>();

  /** Where the account and then each of the fields is in a row; empty if one is missing. */
  private int[] places = {};

  GameScoreboard(int round) {
    this.round = round;
  }

  void readFields(Line line) {
    List<String> names = Stream.of(line.rest().replace('"', ',').split(",", -1)).map(String::strip).toList();
    int[] found = Stream.concat(Stream.of("accountid"), FIELDS.stream().map(Field::name)).mapToInt(names::indexOf).toArray();
    if (IntStream.of(found).allMatch(place -> place >= 0)) {
      places = found;
    }
  }

  void readRow(Line line) {
    if (places.length == 0) {
      return;
    }
    long[] cells = new long[IntStream.of(places).max().orElseThrow() + 1];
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
