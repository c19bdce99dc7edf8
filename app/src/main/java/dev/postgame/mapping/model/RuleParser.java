package dev.postgame.mapping.model;

import dev.postgame.model.Problem;
import dev.postgame.yaml.Spelling;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlSection;
import dev.postgame.yaml.YamlText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rules under {@code events}, and gives each the values that it inherits. */
final class RuleParser {
  private static final String ROW = "match time order";
  private static final String ACTOR = " player player_name team x y z";
  private static final String TARGET = " target target_name target_team target_x target_y target_z";
  private static final String OWN = ACTOR + TARGET;

  /** Every key that holds a value. */
  static final List<String> VALUES =
      words(
          ROW
              + OWN
              + " weapon damage amount health headshot assists name points winner max_health");

  static final List<String> KEYS =
      Stream.concat(words("as where from fields scores").stream(), VALUES.stream()).toList();

  private static final Pattern OWN_TYPE = Pattern.compile("x-\\S+");

  /** A replay's types of event, with the values that each takes and needs. */
  private enum Type {
    SPAWN(ACTOR + " health", "player"),
    MOVE(ACTOR, "player x y"),
    SHOT(ACTOR + " weapon", "player"),
    HIT(OWN + " damage weapon headshot health", "target damage"),
    HEAL(OWN + " amount health", "target amount"),
    KILL(OWN + " weapon headshot assists", ""),
    OBJECTIVE(ACTOR + " name points", ""),
    JOIN(ACTOR + " max_health", "player"),
    LEAVE(ACTOR, "player"),
    ROUND_START("", ""),
    ROUND_END(" winner points scores", ""),
    MATCH_END(" winner scores", ""),
    IGNORE("", "");

    final String takes;
    final String needs;

    Type(String takes, String needs) {
      this.takes = takes;
      this.needs = needs;
    }
  }

  private final Map<String, YamlText> top;
  private final Function<YamlEntry, String> sourceName;

  RuleParser(Map<String, YamlText> top, Function<YamlEntry, String> sourceName) {
    this.top = top;
    this.sourceName = sourceName;
  }

  static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
  }

  /** Reads a rule for the type that is its key. */
  EventRule rule(YamlEntry entry) {
    YamlSection rule =
        entry.isText() ? new YamlSection(entry, Map.of("as", entry)) : entry.section(KEYS);
    YamlEntry as = rule.needed("as");
    Type type = OWN_TYPE.matcher(as.text()).matches() ? null : builtIn(as);
    List<String> takes = words(ROW + (type == null ? OWN : type.takes));
    for (YamlEntry given : entry.isText() ? List.<YamlEntry>of() : rule.entries().values()) {
      boolean allowed = given.key().equals("fields") ? type == null : takes.contains(given.key());
      if (!allowed && !words("as where from").contains(given.key())) {
        throw given.mistake(
            "does not apply to " + as.text() + (type == null ? "; put it under fields" : ""));
      }
    }
    String from = rule.find("from").map(sourceName).orElse(null);
    Map<String, YamlText> values =
        rule.values(
            takes.stream().filter(VALUES::contains).toList(), inherited(rule, from != null, type));
    for (String key : words(type == null ? "" : type.needs)) {
      if (!values.containsKey(key)) {
        throw entry.mistake("is a " + as.text() + ", which needs the key " + key);
      }
    }
    return new EventRule(
        entry.key(),
        type == null ? as.text() : type.name().toLowerCase(Locale.ROOT),
        from,
        rule.value("where"),
        values,
        rule.find("fields").map(RuleParser::fields).orElse(null),
        rule.pairs("scores").stream().map(RuleParser::score).toList(),
        entry.place());
  }

  /** Reads {@code other_events}. */
  EventRule others(YamlEntry entry) {
    String as = entry.oneOf(List.of(EventRule.KEEP, EventRule.IGNORE));
    List<String> takes = words(ROW + (as.equals(EventRule.KEEP) ? OWN : ""));
    Map<String, YamlText> values = new YamlSection(entry, Map.of()).values(takes, top);
    return new EventRule(null, as, null, null, values, null, List.of(), entry.place());
  }

  private Map<String, YamlText> inherited(
      YamlSection rule, boolean ownSource, @Nullable Type type) {
    Map<String, YamlText> values = new HashMap<>(top);
    if (ownSource) {
      values.keySet().retainAll(words("match time"));
    }
    if (type == Type.ROUND_END) {
      // The top's winner is the match's.
      values.remove("winner");
    }
    YamlText player = values.get("player");
    YamlText target = rule.value("target");
    if (player != null && target != null && player.text().equalsIgnoreCase(target.text())) {
      words(ACTOR + TARGET).forEach(values::remove);
      for (String key : words("player_name team x y z")) {
        Optional.ofNullable(top.get(key))
            .ifPresent(value -> values.put("target_" + key.replace("player_", ""), value));
      }
    }
    return values;
  }

  private static Type builtIn(YamlEntry as) {
    List<String> names =
        Stream.of(Type.values()).map(type -> type.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(as.text().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw as.place()
          .mistake(
              Problem.quote(as.text())
                  + " is not a type of event, and one of your own begins with x-"
                  + Spelling.hint(as.text(), names));
    }
    return Type.values()[index];
  }

  private static EventRule.Score score(YamlEntry entry) {
    return new EventRule.Score(
        new YamlText("scores", entry.key(), entry.place()),
        new YamlText("scores", entry.text(), entry.place()));
  }

  /** A field that is listed is named by the last part of its path. */
  private static List<YamlText> fields(YamlEntry entry) {
    return entry.isPairs()
        ? entry.pairs().values().stream().map(YamlEntry::value).toList()
        : entry.items().stream()
            .map(
                item ->
                    new YamlText(
                        item.text().replaceAll(".*\\.|\\?$", ""), item.text(), item.place()))
            .toList();
  }
}
