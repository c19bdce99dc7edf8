package dev.postgame.mapping.draft;

import static java.util.Comparator.comparingLong;

import dev.postgame.mapping.draft.PlayerFieldsGuess.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Guesses the event that one type of row stands for. What falls short is an own event. */
final class RuleGuess {
  private static final List<TypeMeaning> DEATHS = List.of(TypeMeaning.KILL, TypeMeaning.DEATH);

  /** Fewer cannot show that most targets are no players. */
  private static final int ENOUGH_TARGETS = 30;

  private final String type;
  private final TypeMeaning meaning;
  private final LogSample rows;
  private final PlayerFieldsGuess parties;
  private final PlayerFields actor;
  private final PlayerFields target;
  private final Map<String, SampledField> values = new LinkedHashMap<>();

  RuleGuess(String type, TypeMeaning meaning, LogSample rows, PlayerFieldsGuess parties) {
    this.type = type;
    this.meaning = meaning;
    this.rows = rows;
    this.parties = parties;
    boolean death = meaning == TypeMeaning.DEATH || meaning == TypeMeaning.DEATH_BY_WORLD;
    boolean twoSided =
        death || List.of(TypeMeaning.KILL, TypeMeaning.HIT, TypeMeaning.HEAL).contains(meaning);
    PlayerFields subject = parties.find(rows, Role.SUBJECT, false);
    PlayerFields attacker = parties.find(rows, Role.ATTACKER, twoSided);
    PlayerFields victim = parties.find(rows, Role.TARGET, twoSided);
    if (death && subject.isNamed() && !attacker.isNamed() && isVague(victim)) {
      attacker = victim;
      victim = PlayerFields.NOBODY;
    }
    boolean subjectSuffers =
        twoSided
            && (victim.isNamed()
                ? isSame(subject, victim) || (death && attacker.isNamed() && !subject.isNamed())
                : death || (attacker.isNamed() && !isSame(subject, attacker)));
    if (subjectSuffers) {
      victim = victim.orElse(subject);
      victim = victim.orElse(parties.unowned(rows, type, victim));
    } else {
      attacker = attacker.isNamed() && (twoSided || !subject.isNamed()) ? attacker : subject;
      attacker = attacker.orElse(parties.unowned(rows, type, attacker));
    }
    this.actor = attacker;
    this.target = victim;
  }

  /** Returns each type's rules. Where kills and deaths are both logged, only one of them counts. */
  static List<DraftRule> rules(List<RuleGuess> types, long matches) {
    Optional<TypeMeaning> counted =
        DEATHS.stream()
            .filter(meaning -> rowsNamingBoth(types, meaning) > 0)
            .max(comparingLong(meaning -> rowsNamingBoth(types, meaning)));
    List<DraftRule> rules = new ArrayList<>();
    for (RuleGuess guess : types) {
      if (counted.isPresent() && DEATHS.contains(guess.meaning) && guess.meaning != counted.get()) {
        rules.add(guess.own("CHECK: not counted, since it seems to repeat the kills"));
      } else {
        rules.addAll(guess.rules(matches));
      }
    }
    return rules;
  }

  private static long rowsNamingBoth(List<RuleGuess> types, TypeMeaning meaning) {
    return types.stream()
        .filter(
            guess -> guess.meaning == meaning && guess.actor.isNamed() && guess.target.isNamed())
        .mapToLong(guess -> guess.rows.rows())
        .sum();
  }

  private List<DraftRule> rules(long matches) {
    return switch (meaning) {
      case SPAWN, JOIN, LEAVE -> single(actor.isNamed());
      case MOVE -> single(actor.isNamed() && actor.fields().containsKey("x"));
      case SHOT -> single(actor.isNamed(), "weapon", FieldNames.WEAPON);
      case HIT -> {
        addCombat();
        yield addNumber("damage", FieldNames.DAMAGE) ? againstPlayers("hit") : single(false);
      }
      case HEAL -> addNumber("amount", FieldNames.HEALING) ? againstPlayers("heal") : single(false);
      case KILL, DEATH, DEATH_BY_WORLD -> {
        addCombat();
        rows.named(FieldNames.ASSISTS)
            .filter(field -> !rows.isNumber(field) || field.path().matches("(?i).*(id|er|by)"))
            .findFirst()
            .ifPresent(field -> values.put("assists", field));
        boolean namesNobody = !target.isNamed() && !parties.hasField(rows, Role.TARGET);
        yield namesNobody && actor.isNamed()
            ? List.of(rule("kill", actor.fields(), "it does not say whom"))
            : againstPlayers("kill");
      }
      case OBJECTIVE -> {
        addNumber("points", FieldNames.POINTS);
        yield single(
            actor.isNamed() || actor.fields().containsKey("team"), "name", FieldNames.OBJECTIVE);
      }
      case ROUND_START -> ofTheMatch(!actor.isNamed());
      case ROUND_END -> ofTheMatch(!actor.isNamed());
      case MATCH_END -> ofTheMatch(rows.rows() <= matches);
      case OTHER -> single(false);
    };
  }

  private List<DraftRule> single(boolean complete, String key, String names) {
    add(key, names);
    return single(complete);
  }

  private List<DraftRule> single(boolean complete) {
    String lack = meaning == TypeMeaning.OTHER ? "" : "it lacks what a " + builtInName() + " needs";
    return List.of(complete ? rule(builtInName(), actor.fields(), "") : own(lack));
  }

  /** Logged for each player, it would end a round or the match many times over. */
  private List<DraftRule> ofTheMatch(boolean loggedOnce) {
    if (meaning != TypeMeaning.ROUND_START) {
      add("winner", FieldNames.WINNER + (actor.isNamed() ? "" : " " + FieldNames.TEAM));
    }
    return List.of(
        loggedOnce ? rule(builtInName(), Map.of(), "") : own("it is logged for each player"));
  }

  /** Where most targets never act, they are taken for monsters or things. */
  private List<DraftRule> againstPlayers(String as) {
    if (!target.isNamed()) {
      return List.of(own("it names no player as its target"));
    }
    DraftRule rule = rule(as, bothParties(), actor.isNamed() ? "" : "it does not say by whom");
    if (rows.rows() < ENOUGH_TARGETS || parties.shareOfPlayers(rows, target.id()) >= 0.5) {
      return List.of(rule);
    }
    String isPlayer =
        "%1$s IN (SELECT %2$s FROM log WHERE %2$s IS NOT NULL)"
            .formatted(target.id().value(), parties.reference().orElseThrow().value());
    return List.of(
        new DraftRule(
            type, rows, as, rule.values(), isPlayer, "CHECK: most targets are no players"),
        new DraftRule(type, rows, ownName(), actor.fields(), "NOT " + isPlayer, ""));
  }

  private DraftRule own(String remark) {
    Map<String, SampledField> fields =
        actor.isNamed() || !target.isNamed() ? bothParties() : target.fields();
    return new DraftRule(type, rows, ownName(), fields, null, remark);
  }

  private DraftRule rule(String as, Map<String, SampledField> who, String remark) {
    Map<String, SampledField> all = new LinkedHashMap<>(who);
    values.forEach((key, field) -> all.put(key, who.containsValue(field) ? null : field));
    all.values().removeIf(field -> field == null);
    return new DraftRule(type, rows, as, all, null, remark);
  }

  private Map<String, SampledField> bothParties() {
    Map<String, SampledField> both = new LinkedHashMap<>(actor.fields());
    both.putAll(target.asTarget());
    return both;
  }

  private void addCombat() {
    add("weapon", FieldNames.WEAPON);
    add("headshot", FieldNames.HEADSHOT);
  }

  private void add(String key, String names) {
    rows.first(names).ifPresent(field -> values.put(key, field));
  }

  private boolean addNumber(String key, String names) {
    rows.named(names).filter(rows::isNumber).findFirst().ifPresent(field -> values.put(key, field));
    return values.containsKey(key);
  }

  /** In a death's row, the "other" party is the killer, unless its name says otherwise. */
  private boolean isVague(PlayerFields party) {
    return party.isNamed()
        && Stream.of("other", "opponent")
            .anyMatch(FieldNames.squashed(party.id().path())::contains);
  }

  private boolean isSame(PlayerFields one, PlayerFields other) {
    return one.isNamed()
        && rows.measure("avg((%s = %s)::INT)".formatted(one.id().sql(), other.id().sql())) > 0.9;
  }

  private String builtInName() {
    return meaning.name().toLowerCase(Locale.ROOT);
  }

  private String ownName() {
    String words =
        type.replaceAll("(\\p{Ll}|\\d)(\\p{Lu})", "$1-$2")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{N}]+", "-")
            .replaceAll("^(x-|-)|-$", "");
    return "x-" + (words.isEmpty() ? "event" : words);
  }
}
