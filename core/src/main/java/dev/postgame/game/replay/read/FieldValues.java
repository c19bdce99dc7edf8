package dev.postgame.game.replay.read;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line's values, as either parser leaves them. It is used again for every line. The last of a
 * repeated key counts.
 */
public final class FieldValues {
  private final double[] numbers = new double[EventField.ALL.size()];
  private final int[] symbols = new int[EventField.ALL.size()];
  private List<String> assists = List.of();
  private @Nullable RecordType type;
  private final Map<String, Object> attributes = new LinkedHashMap<>();
  private int usable;
  private int unusable;

  void clear() {
    usable = 0;
    unusable = 0;
  }

  /** Sets a number, or a flag as 1 or 0. */
  void setNumber(EventField field, double number) {
    numbers[field.ordinal()] = number;
    usable |= field.bit;
  }

  void setSymbol(EventField field, int symbol) {
    symbols[field.ordinal()] = symbol;
    usable |= field.bit;
  }

  void setType(RecordType type) {
    this.type = type;
    usable |= EventField.TYPE.bit;
  }

  void setAssists(List<String> ids) {
    assists = ids;
    usable |= EventField.ASSISTS.bit;
  }

  void setAbsent(EventField field) {
    usable &= ~field.bit;
    unusable &= ~field.bit;
  }

  void setUnusable(EventField field) {
    usable &= ~field.bit;
    unusable |= field.bit;
  }

  /** Forgets every field but those given. */
  void keepOnly(int bits) {
    usable &= bits;
    unusable &= bits;
  }

  /** Returns the bits of the fields that have a value of the right form. */
  public int usable() {
    return usable;
  }

  /** Returns the bits of the fields that have a value of the wrong form. */
  public int unusable() {
    return unusable;
  }

  public boolean has(EventField field) {
    return (usable & field.bit) != 0;
  }

  public double number(EventField field) {
    return has(field) ? numbers[field.ordinal()] : Double.NaN;
  }

  public int symbol(EventField field) {
    return has(field) ? symbols[field.ordinal()] : Roster.NONE;
  }

  public @Nullable RecordType type() {
    return has(EventField.TYPE) ? type : null;
  }

  boolean isMove() {
    return type != null && type.kind() == EventKinds.MOVE && has(EventField.TYPE);
  }

  public boolean isOwnEvent() {
    return type != null && type.kind() == RecordBuilder.OWN_TYPE && has(EventField.TYPE);
  }

  /** Returns an own event's further fields, which the parsers fill in for no other. */
  public Map<String, Object> attributes() {
    return attributes;
  }

  public List<String> assists() {
    return assists;
  }
}
