package dev.postgame.mapping.model;

import static dev.postgame.mapping.model.RuleParser.words;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.model.Column;
import dev.postgame.yaml.Entry;
import dev.postgame.yaml.Section;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.Value;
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
public record Statistic(String event, List<Value> fields, Map<String, Object> declaration) {
  static final List<String> KEYS = words("key label event field total where credit opponents_only");

  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9_]{0,63}");

  /** A replay's reader checks them too, but once a match, and not by the mapping's lines. */
  static List<Statistic> parse(List<Entry> entries, List<Rule> rules) {
    Set<String> taken = new HashSet<>();
    LogCapabilities.STANDARD.tables().subList(0, 2).stream()
        .flatMap(table -> table.columns().stream())
        .map(Column::key)
        .forEach(taken::add);
    List<Statistic> statistics = new ArrayList<>();
    for (Entry entry : entries) {
      Section section = entry.section(KEYS);
      Entry key = section.needed("key");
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

  private static String event(Entry event, List<Rule> rules) {
    List<String> made = rules.stream().map(Rule::as).distinct().toList();
    if (!made.contains(event.text())
        && !(made.contains(Rule.KEEP) && event.text().startsWith("x-"))) {
      throw event.mistake(event.text() + " is made by no rule" + Spelling.hint(event.text(), made));
    }
    return event.text();
  }

  private static Statistic parse(Section section, String event) {
    if (section
        .find("total")
        .filter(total -> !total.oneOf(words("count sum mean min max")).equals("count"))
        .isPresent()) {
      section.needed("field");
    }
    section.find("credit").ifPresent(credit -> credit.oneOf(words("player target")));
    section.find("opponents_only").ifPresent(Entry::flag);
    List<Value> fields = new ArrayList<>();
    section.find("field").map(Entry::value).ifPresent(fields::add);
    Map<String, Object> where = new LinkedHashMap<>();
    for (Entry condition : section.pairs("where")) {
      fields.add(new Value("where", condition.key(), condition.place()));
      where.put(condition.key(), condition.items().stream().map(Entry::text).toList());
    }
    Map<String, Object> declaration = new LinkedHashMap<>();
    for (String key : KEYS) {
      section
          .find(key)
          .ifPresent(entry -> declaration.put(key, key.equals("where") ? where : entry.text()));
    }
    return new Statistic(event, List.copyOf(fields), declaration);
  }
}
