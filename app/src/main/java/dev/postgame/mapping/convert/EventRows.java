package dev.postgame.mapping.convert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.postgame.library.store.Sql;
import dev.postgame.mapping.model.EventRule;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.model.SourceDefinition;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlText;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the query that applies a mapping's rules. It has a row for each event, and one with no
 * {@code kind} for each row that no rule takes.
 */
final class EventRows {
  /** Every column, with no rows. */
  private static final String EMPTY =
      """
      SELECT 0 AS _file, 0::BIGINT AS _line, 0 AS rule, '' AS type, '' AS kind, '' AS "match",
        0::DOUBLE AS clock, 0::DOUBLE AS rank, '' AS player, '' AS player_name, '' AS team,
        '' AS target, '' AS target_name, '' AS target_team, '' AS winner, [''] AS assists,
        0::DOUBLE AS x, 0::DOUBLE AS y, 0::DOUBLE AS target_x, 0::DOUBLE AS target_y, '' AS rest,
        '' AS _map, 0::DOUBLE AS _started_at, '' AS _winner%s LIMIT 0""";

  /** The kind of a row that only tells of its match. */
  static final String DETAILS = "details";

  private final Mapping mapping;
  private final Sources sources;
  private final LogDatabase db;
  private final List<String> selects = new ArrayList<>();
  private boolean hasDetails;

  private EventRows(Mapping mapping, Sources sources, LogDatabase db) {
    this.mapping = mapping;
    this.sources = sources;
    this.db = db;
  }

  static String query(Mapping mapping, Sources sources, LogDatabase db) throws SQLException {
    EventRows rows = new EventRows(mapping, sources, db);
    rows.selects.add(
        EMPTY.formatted(
            tagColumns(mapping).stream().map(tag -> ", '' AS " + tag).collect(joining())));
    Map<String, List<EventRule>> byLabel = new LinkedHashMap<>();
    for (EventRule rule : mapping.rules()) {
      String label = rule.from() == null ? "" : rule.from() + " " + rule.type();
      byLabel.computeIfAbsent(label, unused -> new ArrayList<>()).add(rule);
    }
    for (List<EventRule> rules : byLabel.values()) {
      rows.add(rules);
    }
    rows.addDetails();
    return String.join(
        "\nUNION ALL BY NAME ", rows.selects.stream().map(q -> "(" + q + ")").toList());
  }

  static List<String> tagColumns(Mapping mapping) {
    return IntStream.range(0, mapping.details().tags().size()).mapToObj(i -> "_tag" + i).toList();
  }

  /**
   * Adds rules that share their rows. One pass over those applies the first rule of every type, the
   * next pass the second, and so on.
   */
  private void add(List<EventRule> rules) throws SQLException {
    EventRule first = rules.get(0);
    String source = requireNonNullElse(first.from(), SourceDefinition.MAIN);
    ValueBinder binder = sources.find(source).orElse(null);
    if (binder == null) {
      return;
    }
    requireOrigins(binder, first.place());
    String type =
        first.from() != null || mapping.type() == null
            ? Sql.literal(
                first.from() == null ? SourceDefinition.MAIN : String.valueOf(first.type()))
            : binder.bind(mapping.type()).text();
    String typed =
        "SELECT *, lower(_type) AS _lower_type FROM (SELECT *, %s AS _type FROM %s)"
            .formatted(type, binder.rows().sql());
    List<List<Bound>> passes = passes(rules, binder, typed);
    Map<String, String> shared = new LinkedHashMap<>();
    if (!hasDetails && source.equals(mapping.details().from())) {
      shared.putAll(details(binder));
    }
    List<List<Bound>> later = passes.subList(1, passes.size());
    String takenLater =
        later.stream()
            .flatMap(List::stream)
            .map(rule -> " WHEN " + rule.condition() + " THEN -2")
            .collect(joining());
    selects.add(select(typed, passes.get(0), takenLater, shared));
    later.forEach(pass -> selects.add(select(typed, pass, "", Map.of()) + " WHERE rule >= 0"));
  }

  private record Bound(int number, String condition, Map<String, String> columns) {}

  private List<List<Bound>> passes(List<EventRule> rules, ValueBinder binder, String typed)
      throws SQLException {
    List<List<Bound>> passes = new ArrayList<>();
    passes.add(new ArrayList<>());
    Map<String, Integer> countsByCondition = new HashMap<>();
    for (EventRule rule : rules) {
      String ofType = ofType(rule, rules);
      Bound bound;
      try {
        YamlText where = rule.where();
        bound =
            new Bound(
                mapping.rules().indexOf(rule),
                ofType + (where == null ? "" : " AND " + binder.bind(where).flag()),
                RuleColumns.of(mapping, rule, binder));
      } catch (InputException mistake) {
        // Logs with no row of a type need not have its fields.
        if (db.strings("SELECT 1 FROM (" + typed + ") WHERE " + ofType + " LIMIT 1").isEmpty()) {
          continue;
        }
        throw mistake;
      }
      int pass = countsByCondition.merge(ofType, 1, Integer::sum) - 1;
      if (pass == passes.size()) {
        passes.add(new ArrayList<>());
      }
      passes.get(pass).add(bound);
    }
    return passes;
  }

  /** Letter case counts only where it alone tells two rules apart. */
  private static String ofType(EventRule rule, List<EventRule> all) {
    List<String> named =
        all.stream().map(EventRule::type).filter(Objects::nonNull).distinct().toList();
    boolean caseCounts =
        named.stream().map(type -> type.toLowerCase(Locale.ROOT)).distinct().count() < named.size();
    String among =
        (rule.type() == null ? named : List.of(rule.type()))
            .stream()
                .map(Sql::literal)
                .map(type -> caseCounts ? type : "lower(" + type + ")")
                .collect(joining(", ", caseCounts ? "_type IN (" : "_lower_type IN (", ")"));
    if (rule.type() != null) {
      return among;
    }
    return named.isEmpty() ? "true" : "NOT coalesce(" + among + ", false)";
  }

  /** A row's {@code rule} is -1 if none takes it, and -2 if only one of a later pass does. */
  private static String select(
      String typed, List<Bound> pass, String otherCases, Map<String, String> shared) {
    Map<String, Map<String, List<Integer>>> rulesBySqlByColumn = new LinkedHashMap<>();
    StringBuilder cases = new StringBuilder("CASE WHEN false THEN -1");
    for (Bound rule : pass) {
      cases.append(" WHEN ").append(rule.condition()).append(" THEN ").append(rule.number());
      rule.columns()
          .forEach(
              (column, sql) ->
                  rulesBySqlByColumn
                      .computeIfAbsent(column, unused -> new LinkedHashMap<>())
                      .computeIfAbsent(sql, unused -> new ArrayList<>())
                      .add(rule.number()));
    }
    Map<String, String> columns = new LinkedHashMap<>(shared);
    rulesBySqlByColumn.forEach(
        (column, rulesBySql) -> columns.put(column, byRule(rulesBySql, shared.get(column))));
    return """
        FROM (SELECT _file::INTEGER AS _file, _line::BIGINT AS _line, _rule AS rule, _type AS type %s
          FROM (SELECT *, %s %s ELSE -1 END AS _rule FROM (%s)))"""
        .formatted(named(columns), cases, otherCases, typed);
  }

  private static String byRule(Map<String, List<Integer>> rulesBySql, @Nullable String otherwise) {
    if (otherwise != null && rulesBySql.keySet().equals(Set.of(otherwise))) {
      return otherwise;
    }
    StringBuilder sql = new StringBuilder("CASE");
    rulesBySql.forEach(
        (value, rules) ->
            sql.append(
                    rules.stream()
                        .map(rule -> "_rule = " + rule)
                        .collect(joining(" OR ", " WHEN ", " THEN ")))
                .append(value));
    return sql + (otherwise == null ? "" : " ELSE " + otherwise) + " END";
  }

  private void addDetails() {
    Mapping.Details details = mapping.details();
    Optional<ValueBinder> binder = sources.find(details.from());
    if (!hasDetails && binder.isPresent()) {
      requireOrigins(binder.get(), requireNonNull(details.values().get("match")).place());
      selects.add(
          "SELECT _file::INTEGER AS _file, _line::BIGINT AS _line, '%s' AS kind %s FROM %s"
              .formatted(DETAILS, named(details(binder.get())), binder.get().rows().sql()));
    }
  }

  private Map<String, String> details(ValueBinder binder) {
    hasDetails = true;
    Map<String, String> columns = new LinkedHashMap<>();
    mapping
        .details()
        .values()
        .forEach(
            (key, value) ->
                columns.put(
                    key.equals("match") ? key : "_" + key,
                    key.equals("started_at")
                        ? binder.bind(value).instant(mapping.clock())
                        : binder.bind(value).text()));
    List<YamlText> tags = mapping.details().tags();
    for (int i = 0; i < tags.size(); i++) {
      columns.put(tagColumns(mapping).get(i), binder.bind(tags.get(i)).text());
    }
    return columns;
  }

  private static String named(Map<String, String> columns) {
    return columns.entrySet().stream()
        .map(column -> ", " + column.getValue() + " AS " + Sql.name(column.getKey()))
        .collect(joining());
  }

  private static void requireOrigins(ValueBinder binder, YamlPlace place) {
    if (binder.rows().field("_file").isEmpty() || binder.rows().field("_line").isEmpty()) {
      throw place.mistake("these rows come from a query that must also select _file and _line");
    }
  }
}
