package dev.postgame.mapping.draft;

import static dev.postgame.mapping.draft.DraftText.scalar;
import static dev.postgame.report.NumberText.counted;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes a draft's rules, with the values that most of them share at the top. */
final class RuleText {
  private static final List<String> SHARED =
      List.of("player", "player_name", "team", "x", "y", "z");
  private static final Set<String> OF_THE_MATCH = Set.of("round_start", "round_end", "match_end");
  private static final int MOST_STATISTICS = 12;

  private final List<DraftRule> rules;
  private final Map<String, SampledField> top = new LinkedHashMap<>();

  /** Takes the rules with the commonest type first. */
  RuleText(List<DraftRule> rules) {
    this.rules = rules;
    rules.stream()
        .filter(rule -> rule.values().containsKey("player"))
        .collect(groupingBy(rule -> rule.values().get("player"), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .max(comparingLong(List::size))
        .orElse(rules)
        .forEach(rule -> rule.values().forEach(top::putIfAbsent));
    top.keySet().retainAll(SHARED);
  }

  void writeShared(DraftText draft, boolean yIsHeight) {
    for (String key : SHARED) {
      SampledField field = top.get(key);
      if (field != null) {
        String remark = "CHECK: taken for the height, since it varies least";
        draft.value(key, field.value(), !key.equals("z") ? "" : yIsHeight ? remark : "the height");
      } else if (List.of("player", "team", "x", "y").contains(key) && !isUsed(key)) {
        draft.notFound(key);
      }
    }
    if (isUsed("x") || isUsed("target_x")) {
      draft.value("y_axis", top.containsKey("z") ? "up" : "down", "swap if maps are upside down");
    }
    Set<String> nobody = placeholders();
    if (!nobody.isEmpty()) {
      draft.line(
          nobody.stream().map(DraftText::scalar).collect(joining(", ", "nobody: [", "]")),
          "these ids seem to mean no player");
    }
  }

  void writeEvents(DraftText draft) {
    draft.line("events:", "");
    rules.stream()
        .collect(groupingBy(DraftRule::type, LinkedHashMap::new, toList()))
        .forEach(
            (type, own) -> {
              String text = own.stream().map(this::text).collect(joining(", "));
              DraftRule first = own.get(0);
              draft.line(
                  "  " + scalar(type) + ": " + (own.size() == 1 ? text : "[" + text + "]"),
                  counted(first.rows().rows(), "row", "rows")
                      + (first.remark().isEmpty() ? "" : "; " + first.remark()));
            });
    draft.line("other_events: keep", "any other type is an event of your own too");
    if (rules.stream().noneMatch(rule -> rule.as().equals("kill"))) {
      draft.missing("kills", "No type seems to be a kill. If one is: {as: kill, target: FIELD}");
    }
  }

  void writeStatistics(DraftText draft) {
    Set<String> keys = new HashSet<>();
    for (DraftRule rule : rules) {
      String key = rule.as().replaceFirst("^x-", "").replace('-', '_') + "_count";
      if (rule.isOwn()
          && rule.values().containsKey("player")
          && key.matches("[a-z][a-z0-9_]{0,63}")
          && keys.size() < MOST_STATISTICS
          && keys.add(key)) {
        if (keys.size() == 1) {
          draft.line("statistics:", "to add up a field instead: field: NAME, total: sum");
        }
        draft.line(
            "  - {key: %s, label: %s, event: %s}".formatted(key, scalar(rule.type()), rule.as()),
            "");
      }
    }
  }

  private String text(DraftRule rule) {
    Map<String, SampledField> inherited = inherited(rule);
    List<String> pairs = new ArrayList<>();
    if (rule.where() != null) {
      pairs.add("where: " + scalar(rule.where()));
    }
    rule.values()
        .forEach(
            (key, field) -> {
              if (!field.equals(inherited.get(key))) {
                pairs.add(key + ": " + scalar(field.value()));
              }
            });
    inherited.forEach(
        (key, field) -> {
          if (!rule.values().containsKey(key) && rule.rows().shareWith(field) > 0) {
            pairs.add(key + ": null");
          }
        });
    return pairs.isEmpty()
        ? rule.as()
        : "{as: " + rule.as() + ", " + String.join(", ", pairs) + "}";
  }

  /** Where a rule's target is the top's player, the top's other values are the target's too. */
  private Map<String, SampledField> inherited(DraftRule rule) {
    if (top.containsKey("player") && top.get("player").equals(rule.values().get("target"))) {
      Map<String, SampledField> target = new PlayerFields(top).asTarget();
      target.remove("target");
      return target;
    }
    return OF_THE_MATCH.contains(rule.as()) ? Map.of() : top;
  }

  private boolean isUsed(String key) {
    return rules.stream().anyMatch(rule -> rule.values().containsKey(key));
  }

  /** 0 is a player if it is ever killed, or does anything but attack. */
  private Set<String> placeholders() {
    Set<String> found = new TreeSet<>();
    boolean zeroPlays = false;
    for (DraftRule rule : rules) {
      for (String key : List.of("player", "target", "assists")) {
        SampledField field = rule.values().get(key);
        Set<String> ids = field == null ? Set.of() : rule.rows().counts(field).keySet();
        ids.stream()
            .filter(id -> id.equals("0") || PlayerFieldsGuess.PLACEHOLDER.matcher(id).matches())
            .forEach(found::add);
        zeroPlays |=
            ids.contains("0")
                && (rule.as() + " " + key).matches("(spawn|move|join|shot) player|kill target");
      }
    }
    if (zeroPlays || !isUsed("target")) {
      found.remove("0");
    }
    return found;
  }
}
