package dev.postgame.mapping.model;

import static dev.postgame.mapping.model.RuleParser.words;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.model.Column;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlSection;
import dev.postgame.yaml.YamlText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One of a mapping's own statistics.
 *
 * @param fields those of its events that it reads
 * @param declaration as a replay's header has it
 */
public record Statistic(String event, List<YamlText> fields, Map<String, Object> declaration) {
  static final List<String> KEYS = words("key label event field total where credit opponents_only");

  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9_]{0,63}");

  /** A replay's reader checks them too, but once a match, and not by the mapping's lines. */
  static List<Statistic> parse(List<YamlEntry> entries, List<EventRule> rules) {
    Set<String> taken = new HashSet<>();
    LogCapabilities.STANDARD.tables().subList(0, 2).stream()
        .flatMap(table -> table.columns().stream())
        .map(Column::key)
        .forEach(taken::add);
    List<Statistic> statistics = new ArrayList<>();
    for (YamlEntry entry : entries) {
      YamlSection section = entry.section(KEYS);
      YamlEntry key = section.needed("key");
      if (!KEY.matcher(key.text()).matches()) {
        throw key.mistake("must be up to 64 lower-case letters, digits and underscores");
      }
      if (!taken.add(key.text())) {
        throw key.mistake(key.text() + " is a column already; choose another");
      }
      statistics.add(parse(section, event(section.needed("event"), rules)));
    }
    return List.copyOf(statistics);
  }

  private static String event(YamlEntry event, List<EventRule> rules) {
    List<String> made = rules.stream().map(EventRule::as).distinct().toList();
    if (!made.contains(event.text())
        && !(made.contains(EventRule.KEEP) && event.text().startsWith("x-"))) {
      throw event.mistake(event.text() + " is made by no rule" + Spelling.hint(event.text(), made));
    }
    return event.text();
  }

  private static Statistic parse(YamlSection section, String event) {
    if (section
        .find("total")
        .filter(total -> !total.oneOf(words("count sum mean min max")).equals("count"))
        .isPresent()) {
      section.needed("field");
    }
    section.find("credit").ifPresent(credit -> credit.oneOf(words("player target")));
    List<YamlText> fields = new ArrayList<>();
    section.find("field").map(YamlEntry::value).ifPresent(fields::add);
    Map<String, Object> where = new LinkedHashMap<>();
    for (YamlEntry condition : section.pairs("where")) {
      fields.add(new YamlText("where", condition.key(), condition.place()));
      where.put(condition.key(), condition.items().stream().map(YamlEntry::text).toList());
    }
    Map<String, Object> declaration = new LinkedHashMap<>();
    for (String key : KEYS) {
      section
          .find(key)
          .ifPresent(entry -> declaration.put(key, key.equals("where") ? where : entry.text()));
    }
    section.find("opponents_only").ifPresent(flag -> declaration.put(flag.key(), flag.flag()));
    return new Statistic(event, List.copyOf(fields), declaration);
  }
}
