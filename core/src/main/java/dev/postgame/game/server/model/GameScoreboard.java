package dev.postgame.game.server.model;

import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.model.Column;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counter-Strike's own running totals after a round. They are only ever compared with ours. */
public final class GameScoreboard {
  /** A statistic, and the game's name for it. */
  public record Field(String name, Column column) {}

  public static final List<Field> FIELDS =
      List.of(
          new Field("kills", ShooterColumns.KILLS),
          new Field("deaths", ShooterColumns.DEATHS),
          new Field("assists", ShooterColumns.ASSISTS),
          new Field("dmg", ShooterColumns.EFFECTIVE_DAMAGE),
          new Field("firstk", ShooterColumns.OPENING_KILLS));

  public final int round;

  /** By account number, a value for each of {@link #FIELDS}. */
  public final Map<Long, int[]> rows = new LinkedHashMap<>();

  public GameScoreboard(int round) {
    this.round = round;
  }

  /**
   * Returns where the account and then each of the fields is in a row, or null if one is missing.
   */
  public static int @Nullable [] places(String heading) {
    List<String> names =
        Stream.of(heading.replace('"', ',').split(",", -1)).map(String::strip).toList();
    int[] found =
        Stream.concat(Stream.of("accountid"), FIELDS.stream().map(Field::name))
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
      int[] values = new int[FIELDS.size()];
      Arrays.setAll(values, field -> (int) cells[places[field + 1]]);
      rows.put(cells[places[0]], values);
    }
  }
}
