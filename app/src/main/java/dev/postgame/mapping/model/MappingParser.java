package dev.postgame.mapping.model;

import static dev.postgame.mapping.model.RuleParser.words;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Arena;
import dev.postgame.table.ShortHash;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlSection;
import dev.postgame.yaml.YamlText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a mapping's YAML, and checks all that can be checked without the logs. */
final class MappingParser {
  static final List<String> KEYS =
      Stream.concat(
              words(
                  "game title files header rows query sources file_match map started_at tags"
                      + " details_from bounds maps y_axis players teams nobody rules statistics"
                      + " time_unit ticks_per_second time_format start_at_first_event type events"
                      + " other_events")
                  .stream(),
              RuleParser.VALUES.stream())
          .toList();

  private static final Pattern GAME = Pattern.compile("[a-z0-9]+([-_][a-z0-9]+)*");
  private static final Pattern SNAKE_CASE = Pattern.compile("[a-z][a-z0-9_]*");
  private static final Map<String, Double> MS_PER_UNIT =
      new TreeMap<>(Map.of("ns", 1e-6, "us", 1e-3, "ms", 1.0, "s", 1e3, "min", 6e4));

  private final String digest;
  private final YamlSection top;
  private final Map<String, YamlText> values;
  private final Map<String, SourceDefinition> sources = new LinkedHashMap<>();

  MappingParser(String yaml, String file) {
    this.digest = new ShortHash().add(yaml).text();
    YamlPlace start = new YamlPlace(file, 1, Mapping.MISTAKE);
    this.top =
        YamlEntry.parse(yaml, "a mapping", start)
            .orElseThrow(() -> start.mistake("the mapping is empty"))
            .section(KEYS);
    this.values = top.values(RuleParser.VALUES, Map.of());
    values.putIfAbsent("match", new YamlText("match", "_match", top.whole().place()));
  }

  Mapping mapping() {
    YamlEntry game = top.needed("game");
    if (!GAME.matcher(game.text()).matches()) {
      throw game.mistake("must be lower-case letters and digits, with single dashes between them");
    }
    top.needed("time");
    addSources();
    List<EventRule> rules = rules();
    return new Mapping(
        game.value(),
        top.find("title").orElse(game).text(),
        digest,
        List.copyOf(sources.values()),
        top.find("files").isPresent(),
        top.value("file_match"),
        top.value("type"),
        clock(),
        rules,
        new Mapping.Details(
            top.find("details_from").map(this::sourceName).orElse(eventSource(rules)),
            top.values(words("match map started_at winner"), values),
            top.pairs("tags").stream().map(YamlEntry::value).toList()),
        bounds(),
        roster("players", "id name team max_health match slot"),
        roster("teams", "id name match slot"),
        top.items("nobody").stream().map(YamlEntry::text).toList(),
        replayRules(rules),
        Statistic.parse(top.items("statistics"), rules));
  }

  private static String eventSource(List<EventRule> rules) {
    return rules.stream().anyMatch(rule -> rule.from() == null)
        ? SourceDefinition.MAIN
        : requireNonNull(rules.get(0).from());
  }

  /** The top's files come first and its query last, so that either may use the other. */
  private void addSources() {
    SourceDefinition main = source(SourceDefinition.MAIN, top, SourceDefinition.USUAL_FILES);
    YamlPlace place = main.place();
    sources.put(
        SourceDefinition.MAIN,
        new SourceDefinition(
            SourceDefinition.MAIN, main.files(), main.header(), null, main.rows(), null, place));
    for (YamlEntry entry : top.pairs("sources")) {
      if (!SNAKE_CASE.matcher(entry.key()).matches() || sources.containsKey(entry.key())) {
        throw entry.mistake("cannot name a source; use lower-case letters, and not log");
      }
      YamlSection section = entry.section(words("files header from rows query"));
      SourceDefinition source = source(entry.key(), section, List.of());
      if (source.files().isEmpty()
          ? source.from() == null && source.query() == null
          : source.from() != null) {
        throw entry.mistake("needs either files or from, or only a query");
      }
      sources.put(entry.key(), source);
    }
    if (main.query() != null) {
      sources.put(
          "",
          new SourceDefinition(
              SourceDefinition.MAIN,
              List.of(),
              true,
              SourceDefinition.MAIN,
              null,
              main.query(),
              place));
    }
  }

  private SourceDefinition source(String name, YamlSection section, List<String> usualFiles) {
    List<String> files = section.items("files").stream().map(YamlEntry::text).toList();
    return new SourceDefinition(
        name,
        files.isEmpty() ? usualFiles : files,
        section.find("header").map(YamlEntry::flag).orElse(true),
        section.find("from").map(this::sourceName).orElse(null),
        section.value("rows"),
        section.value("query"),
        section.find("files").orElse(section.whole()).place());
  }

  private String sourceName(YamlEntry entry) {
    return entry.oneOf(sources.values().stream().map(SourceDefinition::name).distinct().toList());
  }

  private List<EventRule> rules() {
    RuleParser parser = new RuleParser(values, this::sourceName);
    List<EventRule> rules = new ArrayList<>();
    top.pairs("events")
        .forEach(type -> type.items().stream().map(parser::rule).forEach(rules::add));
    top.find("other_events").map(parser::others).ifPresent(rules::add);
    if (rules.isEmpty()) {
      throw top.whole().mistake("needs a rule under events, or other_events: keep");
    }
    return List.copyOf(rules);
  }

  private Mapping.Clock clock() {
    Optional<YamlEntry> ticks = top.find("ticks_per_second");
    Optional<YamlEntry> unit = top.find("time_unit");
    if (ticks.isPresent() && unit.isPresent()) {
      throw ticks.get().mistake("takes the place of time_unit; give only one");
    }
    return new Mapping.Clock(
        ticks
            .map(rate -> 1000 / rate.positiveNumber())
            .or(() -> unit.map(name -> MS_PER_UNIT.get(name.oneOf(MS_PER_UNIT.keySet()))))
            .orElse(1.0),
        top.value("time_format"),
        top.find("start_at_first_event").map(YamlEntry::flag).orElse(false));
  }

  private Mapping.Bounds bounds() {
    boolean yUp = isUp(top, false);
    Map<String, Arena> byMap = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    top.pairs("maps").forEach(map -> byMap.put(map.key(), arena(map, yUp)));
    return new Mapping.Bounds(
        top.find("bounds").map(bounds -> arena(bounds, yUp)).orElse(null), byMap, yUp);
  }

  private static Arena arena(YamlEntry entry, boolean yUp) {
    YamlSection bounds = entry.section(words("min_x min_y width height y_axis"));
    return new Arena(
        bounds.find("min_x").map(YamlEntry::number).orElse(0.0),
        bounds.find("min_y").map(YamlEntry::number).orElse(0.0),
        bounds.needed("width").positiveNumber(),
        bounds.needed("height").positiveNumber(),
        isUp(bounds, yUp),
        List.of());
  }

  private static boolean isUp(YamlSection section, boolean otherwise) {
    return section
        .find("y_axis")
        .map(axis -> axis.oneOf(words("up down")).equals("up"))
        .orElse(otherwise);
  }

  private Mapping.@Nullable Roster roster(String key, String valueKeys) {
    YamlEntry entry = top.find(key).orElse(null);
    if (entry == null) {
      return null;
    }
    YamlSection roster = entry.section(words("from rows " + valueKeys));
    roster.needed("id");
    Map<String, YamlText> own =
        roster.values(words(valueKeys), Map.of("match", requireNonNull(values.get("match"))));
    if (own.containsKey("slot") && !own.containsKey("match")) {
      throw roster.needed("slot").mistake("needs a match");
    }
    return new Mapping.Roster(
        roster.find("from").map(this::sourceName).orElse(SourceDefinition.MAIN),
        roster.value("rows"),
        own);
  }

  /** Where the game logs its scores, kills add nothing to them. */
  private Map<String, Double> replayRules(List<EventRule> eventRules) {
    Map<String, Double> rules = new LinkedHashMap<>();
    if (eventRules.stream().anyMatch(rule -> !rule.scores().isEmpty())) {
      rules.put("kill_points", 0.0);
    }
    top.find("rules")
        .ifPresent(entry -> entry.section(words("assist_ms trade_ms posthumous_ms kill_points")));
    for (YamlEntry rule : top.pairs("rules")) {
      if (rule.number() < 0) {
        throw rule.mistake("is negative");
      }
      rules.put(rule.key(), rule.number());
    }
    return rules;
  }
}
