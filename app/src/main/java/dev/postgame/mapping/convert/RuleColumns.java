package dev.postgame.mapping.convert;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.model.EventRule;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.model.Statistic;
import dev.postgame.mapping.source.Field;
import dev.postgame.output.json.Json;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.YamlText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The SQL by which one rule fills the columns of {@link EventRows}. */
final class RuleColumns {
  private static final List<String> PLAYERS = List.of("player", "target");
  private static final List<String> TEXTS =
      List.of("match", "player_name", "team", "target_name", "target_team", "winner");
  private static final List<String> POSITIONS = List.of("x", "y", "target_x", "target_y");
  private static final List<String> NUMBERS =
      List.of(
          "x",
          "y",
          "z",
          "target_x",
          "target_y",
          "target_z",
          "damage",
          "amount",
          "health",
          "points",
          "max_health");

  /** The keys that a replay's line has for itself. */
  private static final Set<String> RESERVED =
      Set.of(
          "t",
          "type",
          "player",
          "team",
          "target",
          "x",
          "y",
          "z",
          "target_x",
          "target_y",
          "target_z");

  private final Mapping mapping;
  private final EventRule rule;
  private final ValueBinder binder;
  private final Map<String, String> columns = new LinkedHashMap<>();
  private final List<String> pairs = new ArrayList<>();
  private final Set<String> taken = new TreeSet<>(RESERVED);

  private RuleColumns(Mapping mapping, EventRule rule, ValueBinder binder) {
    this.mapping = mapping;
    this.rule = rule;
    this.binder = binder;
  }

  /** Returns the SQL by column. It may use {@code _type}, which is the row's. */
  static Map<String, String> of(Mapping mapping, EventRule rule, ValueBinder binder) {
    RuleColumns sql = new RuleColumns(mapping, rule, binder);
    sql.columns.put("kind", sql.kind());
    rule.values().forEach((key, value) -> sql.add(key, binder.bind(value)));
    if (rule.isOwn()) {
      sql.addFields();
    }
    sql.checkStatistics();
    if (!rule.scores().isEmpty()) {
      sql.addScores();
    }
    if (!sql.pairs.isEmpty()) {
      sql.columns.put("rest", "concat(" + String.join(", ", sql.pairs) + ")");
    }
    return sql.columns;
  }

  /** Returns SQL for a comma, a key and some JSON text; null if that is. */
  static String pair(String key, String json) {
    return Sql.literal("," + Json.text(key) + ":") + " || " + json;
  }

  private String kind() {
    return rule.as().equals(EventRule.KEEP)
        ? """
          'x-' || coalesce(nullif(trim(lower(regexp_replace(
            regexp_replace(_type, '(\\p{Ll}|\\d)(\\p{Lu})', '\\1-\\2', 'g'),
            '^x-|[^\\pL\\pN]+', '-', 'g')), '-'), ''), 'untyped')"""
        : Sql.literal(rule.as());
  }

  private void add(String key, BoundValue value) {
    String nobody = Sql.literals(mapping.nobody());
    if (PLAYERS.contains(key)) {
      columns.put(
          key,
          mapping.nobody().isEmpty()
              ? value.text()
              : "if(%1$s IN %2$s, NULL, %1$s)".formatted(value.text(), nobody));
    } else if (TEXTS.contains(key)) {
      columns.put(key, value.text());
    } else if (NUMBERS.contains(key)) {
      pairs.add(pair(key, value.numberAsJson()));
      if (POSITIONS.contains(key)) {
        columns.put(key, value.number());
      }
    } else {
      switch (key) {
        case "time" -> columns.put("clock", value.milliseconds(mapping.clock()));
        case "order" -> columns.put("rank", value.number());
        case "assists" ->
            columns.put(
                key,
                mapping.nobody().isEmpty()
                    ? value.texts()
                    : "list_filter(%s, lambda id: id NOT IN %s)".formatted(value.texts(), nobody));
        case "headshot" -> pairs.add(pair(key, "(" + value.flag() + ")::VARCHAR"));
        default -> pairs.add(pair(key, "to_json(" + value.text() + ")::VARCHAR"));
      }
    }
  }

  private void addScores() {
    List<String> items = new ArrayList<>();
    for (EventRule.Score score : rule.scores()) {
      items.add(binder.bind(score.team()).text());
      items.add(
          "list_filter([" + binder.bind(score.total()).number() + "], lambda n: isfinite(n))[1]");
    }
    pairs.add(pair(RunningScores.KEY, "json_array(" + String.join(", ", items) + ")::VARCHAR"));
  }

  private void addFields() {
    List<YamlText> stated = rule.fields();
    if (stated != null) {
      for (YamlText value : stated) {
        String json =
            binder.field(value).map(binder::json).orElseGet(() -> binder.bind(value).json());
        if (!taken.add(value.key())) {
          throw value.mistake("the event already has this key; give the field another name");
        }
        pairs.add(pair(value.key(), json));
      }
      return;
    }
    for (Field field : unusedFields()) {
      String name = field.path().substring(field.path().lastIndexOf('.') + 1);
      name =
          statisticFields()
              .map(YamlText::text)
              .filter(name::equalsIgnoreCase)
              .findFirst()
              .orElse(name);
      name = taken.contains(name) ? field.path().replace('.', '_') : name;
      while (!taken.add(name)) {
        name += "_";
      }
      pairs.add(pair(name, binder.json(field)));
    }
  }

  /** Returns the fields that statistics read of this rule's events. */
  private Stream<YamlText> statisticFields() {
    return mapping.statistics().stream()
        .filter(this::makes)
        .flatMap(statistic -> statistic.fields().stream());
  }

  private boolean makes(Statistic statistic) {
    return rule.as().equals(EventRule.KEEP)
        ? mapping.rules().stream().noneMatch(other -> other.as().equals(statistic.event()))
        : rule.as().equals(statistic.event());
  }

  /**
   * Some logs may well lack a field that is kept without being named, and another rule may give the
   * same events other fields, so only a near miss is sure to be a mistake.
   */
  private void checkStatistics() {
    Set<String> known = new TreeSet<>(taken);
    known.addAll(rule.values().keySet());
    boolean alone =
        mapping.rules().stream().filter(other -> other.as().equals(rule.as())).count() == 1;
    boolean closed = !rule.isOwn() || rule.fields() != null;
    for (YamlText field : alone ? statisticFields().toList() : List.<YamlText>of()) {
      String name = field.text().split("\\.", -1)[0];
      if (!known.contains(name) && (closed || Spelling.nearest(name, known).isPresent())) {
        throw field.mistake("these events have no field " + name + Spelling.hint(name, known));
      }
    }
  }

  /** Those around a nested row are the match's, not the event's. */
  private List<Field> unusedFields() {
    Set<Field> used = new HashSet<>();
    Stream.of(
            rule.values().values().stream(),
            mapping.details().values().values().stream(),
            mapping.details().tags().stream(),
            Stream.ofNullable(mapping.type()))
        .flatMap(Function.identity())
        .forEach(value -> binder.field(value).ifPresent(used::add));
    return binder.rows().ownFields().stream()
        .filter(field -> !field.isObject() && !field.isAdded() && !used.contains(field))
        .toList();
  }
}
