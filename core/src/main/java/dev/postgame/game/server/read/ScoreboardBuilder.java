package dev.postgame.game.server.read;

import dev.postgame.game.server.model.GameScoreboard;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one {@link GameScoreboard}. */
public final class ScoreboardBuilder {
  private final int round;
  private final Map<Long, List<Integer>> rows = new LinkedHashMap<>();

  public ScoreboardBuilder(int round) {
    this.round = round;
  }

  /**
   * Returns where the account and then each of the fields is in a row, or null if one is missing.
   */
  public static int @Nullable [] places(String heading) {
    List<String> names =
        Stream.of(heading.replace('"', ',').split(",", -1)).map(String::strip).toList();
    int[] found =
        Stream.concat(
                Stream.of("accountid"),
                GameScoreboard.FIELDS.stream().map(GameScoreboard.Field::name))
            .mapToInt(names::indexOf)
            .toArray();
    return IntStream.of(found).allMatch(place -> place >= 0) ? found : null;
  }

  public void readRow(LineCursor line, int[] places) {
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
      Integer[] values = new Integer[GameScoreboard.FIELDS.size()];
      Arrays.setAll(values, field -> (int) cells[places[field + 1]]);
      rows.put(cells[places[0]], List.of(values));
    }
  }

  public GameScoreboard build(long line) {
    return new GameScoreboard(round, line, Collections.unmodifiableMap(rows));
  }
}
