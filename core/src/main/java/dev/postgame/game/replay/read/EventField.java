package dev.postgame.game.replay.read;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys that an event may have. */
public enum EventField {
  T(Form.NUMBER),
  TYPE(Form.TEXT),
  PLAYER(Form.ID),
  TARGET(Form.ID),
  TEAM(Form.ID),
  WINNER(Form.ID),
  X(Form.NUMBER),
  Y(Form.NUMBER),
  Z(Form.NUMBER),
  TARGET_X(Form.NUMBER),
  TARGET_Y(Form.NUMBER),
  TARGET_Z(Form.NUMBER),
  DAMAGE(Form.NUMBER),
  AMOUNT(Form.NUMBER),
  POINTS(Form.NUMBER),
  HEALTH(Form.NUMBER),
  MAX_HEALTH(Form.NUMBER),
  WEAPON(Form.TEXT),
  NAME(Form.TEXT),
  HEADSHOT(Form.FLAG),
  ASSISTS(Form.IDS);

  /** What a field's value must be. */
  public enum Form {
    NUMBER("a number"),
    TEXT("a string"),
    ID("a string or an integer"),
    FLAG("true or false"),
    IDS("a list of ids");

    final String description;

    Form(String description) {
      this.description = description;
    }
  }

  public static final List<EventField> ALL = List.of(values());

  private static final Map<String, EventField> BY_KEY =
      ALL.stream().collect(Collectors.toMap(field -> field.key, field -> field));

  /** Those that mean the same in a game's own event, whose other keys are the game's to choose. */
  static final int OF_OWN_EVENTS =
      bits(T, TYPE, PLAYER, TARGET, TEAM, X, Y, Z, TARGET_X, TARGET_Y, TARGET_Z, AMOUNT, WEAPON);

  public final String key = name().toLowerCase(Locale.ROOT);
  final int bit = 1 << ordinal();
  public final Form form;
  final boolean isSymbol;

  EventField(Form form) {
    this.form = form;
    this.isSymbol = form == Form.TEXT || form == Form.ID;
  }

  static @Nullable EventField named(String key) {
    return BY_KEY.get(key);
  }

  /** Returns whether an own event keeps this field, or a key that is none, as an attribute. */
  static boolean isAttribute(@Nullable EventField field) {
    return field == null || (field.bit & OF_OWN_EVENTS) == 0;
  }

  static int bits(EventField... fields) {
    return Arrays.stream(fields).mapToInt(field -> field.bit).sum();
  }

  static EventField lowestOf(int bits) {
    return ALL.get(Integer.numberOfTrailingZeros(bits));
  }
}
