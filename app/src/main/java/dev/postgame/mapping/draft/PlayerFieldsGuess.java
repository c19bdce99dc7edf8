package dev.postgame.mapping.draft;

import static dev.postgame.mapping.draft.FieldNames.after;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses which fields name players. Their names say which part each plays, and their values
 * whether they are players at all, and whether ids or names are what the fields have in common.
 */
final class PlayerFieldsGuess {
  /** A part in an event, with the words that begin its fields' names. */
  enum Role {
    SUBJECT(
        "player user account character actor participant subject entity agent unit hero creator owner steam "),
    ATTACKER("killer attacker att shooter instigator healer dealer killedby source src from"),
    TARGET("victim vic target tgt killed defender receiver recipient opponent other dst dest to");

    private final String names;

    Role(String names) {
      this.names = names;
    }

    List<String> words() {
      return List.of(names.split(" ", -1));
    }
  }

  /** What logs write where there is no player. 0 may be one, in a game that counts from it. */
  static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)<?(world|environment|server|system|none|null|nan|n/?a|unknown)>?|[?-]|-1");

  /** In fewer rows than this, a victim may well be a player whom no other field names. */
  private static final int ENOUGH_ROWS = 10;

  /** A log that names no player has one in each session. */
  private static final String SESSION = "(play)?session(id|uuid|guid)?";

  private final LogSample all;
  private final Set<String> ids = new HashSet<>();
  private final @Nullable SampledField reference;
  private final boolean yIsHeight;

  PlayerFieldsGuess(LogSample all) {
    this.all = all;
    this.reference =
        Stream.of(Role.SUBJECT, Role.TARGET, Role.ATTACKER)
            .flatMap(role -> role.words().stream())
            .map(word -> idFields(all, word).max(comparingLong(this::partiesSharing)))
            .flatMap(Optional::stream)
            .findFirst()
            .or(() -> all.first(SESSION))
            .orElse(null);
    if (reference != null) {
      ids.addAll(all.counts(reference).keySet());
    }
    this.yIsHeight =
        words()
            .map(word -> List.of(spread(word, 'y'), spread(word, 'z')))
            .filter(spreads -> spreads.get(1) > 0)
            .findFirst()
            .map(spreads -> spreads.get(0) < 0.8 * spreads.get(1))
            .orElse(false);
  }

  /** Returns the field whose values are taken for the players' ids. */
  Optional<SampledField> reference() {
    return Optional.ofNullable(reference);
  }

  boolean yIsHeight() {
    return yIsHeight;
  }

  /** Returns the share of a field's cells that name a player. */
  double shareOfPlayers(LogSample rows, SampledField field) {
    return rows.share(field, id -> ids.contains(id) && !PLACEHOLDER.matcher(id).matches());
  }

  /**
   * Returns who plays a part in these rows.
   *
   * @param expected whether events of their type have such a party
   */
  PlayerFields find(LogSample rows, Role role, boolean expected) {
    for (String word : role.words()) {
      Optional<SampledField> id =
          idFields(rows, word)
              .max(comparingDouble(field -> shareOfPlayers(rows, field)))
              .filter(
                  field ->
                      shareOfPlayers(rows, field) > 0
                          || (expected
                              && rows.rows() < ENOUGH_ROWS
                              && rows.share(field, PLACEHOLDER.asMatchPredicate()) < 1));
      if (id.isPresent()) {
        Map<String, SampledField> fields = new LinkedHashMap<>(Map.of("player", id.get()));
        rows.named(after(word, FieldNames.NAME + " (player|user)?"))
            .filter(name -> isNameOf(rows, id.get(), name))
            .findFirst()
            .ifPresent(name -> fields.put("player_name", name));
        return new PlayerFields(fields).orElse(details(rows, word));
      }
    }
    return rows.named(SESSION)
        .filter(session -> role == Role.SUBJECT && session.equals(reference))
        .map(session -> new PlayerFields(Map.of("player", session)))
        .findFirst()
        .orElse(PlayerFields.NOBODY);
  }

  /** Returns whether a field names someone or something in this part, player or not. */
  boolean hasField(LogSample rows, Role role) {
    return role.words().stream().flatMap(word -> idFields(rows, word)).findAny().isPresent();
  }

  /** Returns the name, team and position whose fields do not say whose they are. */
  PlayerFields unowned(LogSample rows, String type, PlayerFields owner) {
    Map<String, SampledField> fields = new LinkedHashMap<>();
    rows.named(FieldNames.NAME)
        // The event's own name is the same in all of its rows too.
        .filter(name -> !rows.counts(name).containsKey(type))
        .filter(name -> owner.isNamed() && isNameOf(rows, owner.id(), name))
        .filter(name -> rows.counts(name).size() >= rows.counts(owner.id()).size() * 0.9)
        .findFirst()
        .ifPresent(name -> fields.put("player_name", name));
    return new PlayerFields(fields).orElse(details(rows, ""));
  }

  /** Returns the field of a roster that has the ids that events use. */
  Optional<SampledField> idIn(LogSample roster) {
    return Role.SUBJECT.words().stream()
        .flatMap(word -> roster.named(after(word, FieldNames.ID + " " + FieldNames.NAME)))
        .filter(field -> shareOfPlayers(roster, field) > 0)
        .findFirst();
  }

  private PlayerFields details(LogSample rows, String word) {
    Map<String, SampledField> fields = new LinkedHashMap<>();
    rows.first(after(word, FieldNames.TEAM)).ifPresent(team -> fields.put("team", team));
    Optional<SampledField> x = axis(rows, word, 'x');
    Optional<SampledField> y = axis(rows, word, 'y');
    Optional<SampledField> z = axis(rows, word, 'z');
    boolean swapped = z.isPresent() && (yIsHeight || y.isEmpty());
    Optional<SampledField> ground = swapped ? z : y;
    if (x.isPresent() && ground.isPresent()) {
      fields.put("x", x.get());
      fields.put("y", ground.get());
      (swapped ? y : z).ifPresent(height -> fields.put("z", height));
    }
    return new PlayerFields(fields);
  }

  private static Optional<SampledField> axis(LogSample rows, String word, char axis) {
    return rows.named(after(word, FieldNames.axis(axis))).filter(rows::isNumber).findFirst();
  }

  private double spread(String word, char axis) {
    return axis(all, word, axis)
        .map(LogSample::number)
        .map("quantile_cont(%1$s, 0.95) - quantile_cont(%1$s, 0.05)"::formatted)
        .map(all::measure)
        .orElse(0.0);
  }

  /**
   * A plain {@code id} that never repeats is the event's, and a plain {@code name} is anything's.
   */
  private Stream<SampledField> idFields(LogSample rows, String word) {
    return word.isEmpty()
        ? rows.named("u?id|pid|(distinct|device|client)id nick(name)?|gamertag")
            .filter(field -> all.counts(field).size() < all.shareWith(field) * all.rows() * 0.9)
        : rows.named(after(word, FieldNames.ID + " " + FieldNames.NAME));
  }

  private static boolean isNameOf(LogSample rows, SampledField id, SampledField name) {
    return !name.equals(id)
        && !rows.isNumber(name)
        && rows.medianBy(id, "count(DISTINCT " + name.sql() + ")") == 1;
  }

  private long partiesSharing(SampledField field) {
    Set<String> values = new HashSet<>(all.counts(field).keySet());
    values.removeIf(PLACEHOLDER.asMatchPredicate());
    return words()
        .filter(word -> idFields(all, word).anyMatch(id -> all.share(id, values::contains) > 0))
        .count();
  }

  private static Stream<String> words() {
    return Stream.of(Role.values()).flatMap(role -> role.words().stream());
  }
}
