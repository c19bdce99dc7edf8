package dev.postgame.analysis;

import dev.postgame.model.Column;
import dev.postgame.model.Total;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A statistic that a log declares for itself.
 *
 * @param event the type of the events that it adds up
 * @param field the field that it adds up; a count takes only events that have it
 * @param where for each field, the values of which an event must have one
 * @param toTarget whether it goes to the event's target, and not to its player
 * @param opponentsOnly whether the event's player and target must be opponents
 */
public record OwnStatistic(
    String key,
    String label,
    String event,
    @Nullable String field,
    Way way,
    Map<String, List<Object>> where,
    boolean toTarget,
    boolean opponentsOnly) {

  /** How events are added up. */
  public enum Way {
    COUNT,
    SUM,
    MEAN,
    MIN,
    MAX
  }

  /** Returns its column; for a mean, followed by the sum and the count that let means add up. */
  public List<Column> columns() {
    return switch (way) {
      case COUNT -> List.of(count(key, label));
      case SUM -> List.of(amount(key, label, "sum of"));
      case MIN -> List.of(amount(key, label, "lowest").totalled(Total.Simple.MIN));
      case MAX -> List.of(amount(key, label, "highest").totalled(Total.Simple.MAX));
      case MEAN -> {
        Column sum = amount(key + "_sum", label + ", sum", "sum of").secondary();
        Column count = count(key + "_count", label + ", count").secondary();
        yield List.of(amount(key, label, "mean").ratio(sum, count), sum, count);
      }
    };
  }

  private Column count(String name, String title) {
    return Column.of(name, title, Column.Type.COUNT, "The number of " + events() + ".");
  }

  private Column amount(String name, String title, String what) {
    return Column.of(
        name, title, Column.Type.AMOUNT, "The " + what + " " + field + " in " + events() + ".");
  }

  private String events() {
    String conditions =
        where.entrySet().stream()
            .map(
                condition ->
                    condition.getKey()
                        + " is "
                        + condition.getValue().stream()
                            .map(String::valueOf)
                            .collect(Collectors.joining(" or ")))
            .collect(Collectors.joining(" and "));
    return event
        + " events"
        + (toTarget ? " on this player" : "")
        + (opponentsOnly ? " between opponents" : "")
        + (where.isEmpty() ? "" : " where " + conditions);
  }
}
