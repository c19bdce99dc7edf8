package dev.postgame.game.replay;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys that an event may have. */
enum Field {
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
  enum Form {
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

  static final List<Field> ALL = List.of(values());

  private static final Map<String, Field> BY_KEY =
      ALL.stream().collect(Collectors.toMap(field -> field.key, field -> field));

  final String key = name().toLowerCase(Locale.ROOT);
  final int bit = 1 << ordinal();
  final Form form;
  final boolean isSymbol;

  Field(Form form) {
    this.form = form;
    this.isSymbol = form == Form.TEXT || form == Form.ID;
  }

  static @Nullable Field named(String key) {
    return BY_KEY.get(key);
  }

  static int bits(Field... fields) {
    return Arrays.stream(fields).mapToInt(field -> field.bit).sum();
  }

  static Field lowestOf(int bits) {
    return ALL.get(Integer.numberOfTrailingZeros(bits));
  }
}
