package dev.postgame.game.replay;

import dev.postgame.engine.Roster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line's values, as either parser leaves them. It is used again for every line. The last of a
 * repeated key counts.
 */
final class Fields {
  private final double[] numbers = new double[Field.ALL.size()];
  private final int[] symbols = new int[Field.ALL.size()];
  private List<String> assists = List.of();
  private @Nullable EventType type;
  private int usable;
  private int unusable;

  void clear() {
    usable = 0;
    unusable = 0;
  }

  /** Sets a number, or a flag as 1 or 0. */
  void setNumber(Field field, double number) {
    numbers[field.ordinal()] = number;
    usable |= field.bit;
  }

  void setSymbol(Field field, int symbol) {
    symbols[field.ordinal()] = symbol;
    usable |= field.bit;
  }

  void setType(EventType type) {
    this.type = type;
    usable |= Field.TYPE.bit;
  }

  void setAssists(List<String> ids) {
    assists = ids;
    usable |= Field.ASSISTS.bit;
  }

  void setAbsent(Field field) {
    usable &= ~field.bit;
    unusable &= ~field.bit;
  }

  void setUnusable(Field field) {
    usable &= ~field.bit;
    unusable |= field.bit;
  }

  /** Forgets every field but those given. */
  void keepOnly(int bits) {
    usable &= bits;
    unusable &= bits;
  }

  /** Returns the bits of the fields that have a value of the right form. */
  int usable() {
    return usable;
  }

  /** Returns the bits of the fields that have a value of the wrong form. */
  int unusable() {
    return unusable;
  }

  boolean has(Field field) {
    return (usable & field.bit) != 0;
  }

  double number(Field field) {
    return has(field) ? numbers[field.ordinal()] : Double.NaN;
  }

  int symbol(Field field) {
    return has(field) ? symbols[field.ordinal()] : Roster.NONE;
  }

  @Nullable EventType type() {
    return has(Field.TYPE) ? type : null;
  }

  List<String> assists() {
    return assists;
  }
}
