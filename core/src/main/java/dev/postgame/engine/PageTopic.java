package dev.postgame.engine;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Things of a game's own that each get a page, such as its ships.
 *
 * @param kind their name in the plural, in lower case
 * @param label the name of one
 * @param table the key of the report's table that names them: {@code players}, or one with a player
 *     in each row
 * @param identity the columns that together tell one from another
 */
public record PageTopic(String kind, String label, String table, List<Column> identity) {
  /** Returns the id of the one that a row names, or null. */
  public @Nullable String idOf(Row row) {
    String id =
        identity.stream()
            .map(column -> row.text(column.key()))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" "));
    return id.isEmpty() ? null : id;
  }

  /** Returns the rows that may name one. */
  public List<Row> rowsIn(Report report) {
    return report.table(table).map(Table::rows).orElse(List.of());
  }

  public static List<PageTopic> of(Game game) {
    return game instanceof BuiltInGame builtIn ? builtIn.pageTopics() : List.of();
  }
}
