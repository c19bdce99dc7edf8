package dev.postgame.game.replay.assemble;

import dev.postgame.analysis.OwnStatistic;
import dev.postgame.analysis.OwnStatistic.Way;
import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.game.replay.read.JsonLine;
import dev.postgame.game.replay.read.RecordType;
import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a header's {@code statistics}. One that is wrong is left out, and costs nothing else. */
final class DeclaredStatistics {
  private static final int MOST = 200;
  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9_]{0,63}");
  private static final List<String> KEYS =
      List.of("key", "label", "event", "field", "total", "where", "credit", "opponents_only");

  private DeclaredStatistics() {}

  static List<OwnStatistic> read(Object declared, ReplayWarnings warnings) {
    if (!(declared instanceof List<?> items) || items.size() > MOST) {
      warnings.warn(
          "bad-statistic",
          "statistics is not a list of up to " + MOST + " objects; it was left out");
      return List.of();
    }
    Set<String> taken = new HashSet<>();
    LogCapabilities.STANDARD
        .tables()
        .subList(0, 2)
        .forEach(table -> table.columns().forEach(column -> taken.add(column.key())));
    List<OwnStatistic> statistics = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      try {
        OwnStatistic statistic = statistic(items.get(i));
        List<String> keys = statistic.columns().stream().map(Column::key).toList();
        for (String key : keys) {
          require(
              !taken.contains(key),
              "needs the column " + Problem.quote(key) + ", which there is already");
        }
        taken.addAll(keys);
        statistics.add(statistic);
        warnOfOtherKeys(statistic, (Map<?, ?>) items.get(i), warnings);
      } catch (IllegalArgumentException e) {
        warnings.warn(
            "bad-statistic", "statistic " + (i + 1) + " " + e.getMessage() + "; it was left out");
      }
    }
    return statistics;
  }

  /** A misspelt key would otherwise change a figure in silence. */
  private static void warnOfOtherKeys(
      OwnStatistic statistic, Map<?, ?> fields, ReplayWarnings warnings) {
    fields.keySet().stream()
        .map(Object::toString)
        .filter(name -> !KEYS.contains(name))
        .findFirst()
        .ifPresent(
            name ->
                warnings.warn(
                    "bad-statistic",
                    "the statistic "
                        + statistic.key()
                        + " has "
                        + Problem.quote(name)
                        + ", which is none of "
                        + String.join(", ", KEYS)
                        + "; it was read without that key"));
  }

  private static OwnStatistic statistic(@Nullable Object item) {
    if (!(item instanceof Map<?, ?> fields)) {
      throw new IllegalArgumentException("is not an object");
    }
    String key = text(fields, "key", "");
    require(
        KEY.matcher(key).matches(),
        "needs a key of up to 64 lower-case letters, digits and underscores, with a letter first");
    RecordType event = RecordType.of(text(fields, "event", ""));
    require(event.kind() >= 0, "needs an event: a type of the format, or one that begins with x-");
    Way way =
        Way.valueOf(
            choice(fields, "total", "count", "sum", "mean", "min", "max").toUpperCase(Locale.ROOT));
    String field = text(fields, "field", "");
    require(way == Way.COUNT || !field.isEmpty(), "needs a field for its total");
    return new OwnStatistic(
        key,
        text(
            fields,
            "label",
            key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('_', ' ')),
        RecordType.nameOf(event.text()),
        field.isEmpty() ? null : field,
        way,
        where(fields.get("where")),
        choice(fields, "credit", "player", "target").equals("target"),
        choice(fields, "opponents_only", "false", "true").equals("true"));
  }

  private static Map<String, List<Object>> where(@Nullable Object declared) {
    require(declared == null || declared instanceof Map, "has a where that is not an object");
    Map<String, List<Object>> where = new LinkedHashMap<>();
    if (declared instanceof Map<?, ?> fields) {
      fields.forEach(
          (field, value) -> {
            List<?> values = value instanceof List<?> list ? list : List.of(value);
            where.put(
                field.toString(),
                values.stream().filter(Objects::nonNull).map(JsonLine::plain).toList());
          });
    }
    return where;
  }

  /** The first choice is the usual one. */
  private static String choice(Map<?, ?> fields, String key, String... choices) {
    Object value = fields.get(key);
    String choice = value == null ? choices[0] : value.toString().toLowerCase(Locale.ROOT);
    require(
        List.of(choices).contains(choice),
        "has the "
            + key
            + " "
            + Problem.quote(choice)
            + ", which is none of "
            + String.join(", ", choices));
    return choice;
  }

  private static String text(Map<?, ?> fields, String key, String otherwise) {
    String text = JsonLine.id(fields.get(key));
    require(text != null || !fields.containsKey(key), "has a " + key + " that is not a string");
    return text == null ? otherwise : text;
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException(fault);
    }
  }
}
