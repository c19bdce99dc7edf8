package dev.postgame.mapping.model;

import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlText;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How rows become events.
 *
 * @param type of the rows that it takes; with {@code from}, only a label. Null for all other types
 * @param as the type of the events, or {@link #IGNORE}, or {@link #KEEP}
 * @param values by key, with those that it inherits
 * @param fields an own event's, or null for all that are not otherwise used
 */
public record EventRule(
    @Nullable String type,
    String as,
    @Nullable String from,
    @Nullable YamlText where,
    Map<String, YamlText> values,
    @Nullable List<YamlText> fields,
    List<Score> scores,
    YamlPlace place) {
  /** A team's running total. */
  public record Score(YamlText team, YamlText total) {}

  public static final String IGNORE = "ignore";

  /** Stands for an own event that is named after the row's type. */
  public static final String KEEP = "keep";

  Stream<YamlText> allValues() {
    return Stream.of(
            Stream.ofNullable(where),
            values.values().stream(),
            Stream.ofNullable(fields).flatMap(List::stream),
            scores.stream().flatMap(score -> Stream.of(score.team(), score.total())))
        .flatMap(Function.identity());
  }

  public boolean isOwn() {
    return as.startsWith("x-") || as.equals(KEEP);
  }
}
