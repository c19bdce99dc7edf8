package dev.postgame.engine;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a move does not have. Keeping them out of a batch's columns halves what most
 * events take up in a cache. A batch uses each of these again and again.
 */
final class RareFields {
  private static final Object[] NONE = {};

  int file;
  int target;
  int team;
  int flags;
  double amount;
  double health;
  double targetX;
  double targetY;
  double targetZ;
  @Nullable String weapon;

  /** Each key, then its value. */
  private Object[] attributes = NONE;

  private int filled;

  RareFields() {
    clear();
  }

  void clear() {
    file = 0;
    target = Roster.NONE;
    team = Roster.NONE;
    flags = 0;
    amount = Double.NaN;
    health = Double.NaN;
    targetX = Double.NaN;
    targetY = Double.NaN;
    targetZ = Double.NaN;
    weapon = null;
    filled = 0;
  }

  void put(String key, Object value) {
    if (filled == attributes.length) {
      attributes = Arrays.copyOf(attributes, 2 * filled + 2);
    }
    attributes[filled++] = key;
    attributes[filled++] = value;
  }

  @Nullable Object attribute(String key) {
    for (int at = 0; at < filled; at += 2) {
      if (attributes[at].equals(key)) {
        return attributes[at + 1];
      }
    }
    return null;
  }

  boolean hasAttributesBesideWeapon() {
    return team != Roster.NONE || flags != 0 || !Double.isNaN(health) || filled > 0;
  }

  void forEachAttribute(BiConsumer<String, Object> action) {
    for (int at = 0; at < filled; at += 2) {
      action.accept((String) attributes[at], attributes[at + 1]);
    }
  }

  /** Leaves the checksum as it is if there is only a file, which a copy may number otherwise. */
  long checksum(long before) {
    long sum = before;
    if (target != Roster.NONE || team != Roster.NONE || flags != 0 || weapon != null) {
      sum = Checksums.next(sum, (long) target << Integer.SIZE ^ team, flags);
      sum = Checksums.next(sum, weapon);
    }
    if (!Double.isNaN(amount) || !Double.isNaN(health)) {
      sum = Checksums.next(Checksums.next(sum, amount), health);
    }
    if (!Double.isNaN(targetX)) {
      sum = Checksums.next(Checksums.next(Checksums.next(sum, targetX), targetY), targetZ);
    }
    for (int at = 0; at < filled; at++) {
      sum = Checksums.next(sum, attributes[at]);
    }
    return sum;
  }

  void copyAllButFile(RareFields from) {
    target = from.target;
    team = from.team;
    flags |= from.flags;
    amount = from.amount;
    health = from.health;
    targetX = from.targetX;
    targetY = from.targetY;
    targetZ = from.targetZ;
    weapon = from.weapon;
    for (int at = 0; at < from.filled; at += 2) {
      put((String) from.attributes[at], from.attributes[at + 1]);
    }
  }
}
