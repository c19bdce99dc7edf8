package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names a team by what its players played as: {@code 2 × Drake, Scimitar}. */
public final class LineUps {
  public static final Column COLUMN =
      Column.of("line_up", "Line-up", Column.Type.TEXT, "What the team's players played as.");

  private LineUps() {}

  /** Returns null if that is known of none of them. */
  public static @Nullable String of(List<Row> players, Column role) {
    Map<String, Integer> counts = new TreeMap<>();
    players.stream()
        .map(player -> player.text(role.key()))
        .filter(Objects::nonNull)
        .forEach(name -> counts.merge(name, 1, Integer::sum));
    long unknown = players.stream().filter(player -> player.text(role.key()) == null).count();
    return counts.isEmpty()
        ? null
        : counts.entrySet().stream()
            .map(
                each ->
                    each.getValue() == 1
                        ? each.getKey()
                        : each.getValue() + " \u00d7 " + each.getKey())
            .collect(Collectors.joining(", ", "", unknown == 0 ? "" : ", " + unknown + " unknown"));
  }
}
