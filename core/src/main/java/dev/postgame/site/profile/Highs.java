package dev.postgame.site.profile;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.season.SeasonMatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The highest value that each main figure had in one match. */
public final class Highs {
  /**
   * The first time that it was reached.
   *
   * @param player the season's id of whose it is, or null if it is the subject's own
   */
  public record High(Column column, double value, SeasonMatch match, @Nullable String player) {}

  /** A share is highest where there was least to count. */
  private final FigureColumns figures =
      new FigureColumns(
          column ->
              column.primary()
                  && column.type() != Column.Type.SHARE
                  && column.total() != Total.Simple.MIN);

  private final Map<String, High> highs = new HashMap<>();

  void add(Table table, Row row, SeasonMatch match, @Nullable String player) {
    for (Column column : figures.among(table)) {
      Double value = row.number(column.key());
      High high = highs.get(column.key());
      if (value != null && value > (high == null ? 0 : high.value)) {
        highs.put(column.key(), new High(column, value, match, player));
      }
    }
  }

  List<High> all() {
    return figures.all().stream()
        .map(column -> highs.get(column.key()))
        .filter(Objects::nonNull)
        .toList();
  }
}
