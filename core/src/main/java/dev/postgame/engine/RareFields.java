package dev.postgame.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a move does not have. Keeping them out of a batch's columns halves what most
 * events take up in a cache. A batch uses each of these again and again.
 */
final class RareFields {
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

  /** Each key, then its value. Most events have none, and share the empty list. */
  private List<Object> attributes = List.of();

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
    attributes = List.of();
  }

  void put(String key, Object value) {
    ownAttributes().add(key);
    attributes.add(value);
  }

  private List<Object> ownAttributes() {
    attributes = attributes.isEmpty() ? new ArrayList<>(4) : attributes;
    return attributes;
  }

  @Nullable Object attribute(String key) {
    for (int at = 0; at < attributes.size(); at += 2) {
      if (attributes.get(at).equals(key)) {
        return attributes.get(at + 1);
      }
    }
    return null;
  }

  boolean hasAttributesBesideWeapon() {
    return team != Roster.NONE || flags != 0 || !Double.isNaN(health) || !attributes.isEmpty();
  }

  void forEachAttribute(BiConsumer<String, Object> action) {
    for (int at = 0; at < attributes.size(); at += 2) {
      action.accept((String) attributes.get(at), attributes.get(at + 1));
    }
  }

  /** Leaves the checksum as it is if there is only a file, which a copy may number otherwise. */
  long checksum(long before) {
    long sum = before;
    if (target != Roster.NONE || team != Roster.NONE || flags != 0 || weapon != null) {
      sum = Checksums.next(Checksums.next(Checksums.next(sum, target), team), flags);
      sum = Checksums.next(sum, weapon);
    }
    if (!Double.isNaN(amount) || !Double.isNaN(health) || !Double.isNaN(targetX)) {
      sum = Checksums.next(Checksums.next(sum, amount), health);
      sum = Checksums.next(Checksums.next(Checksums.next(sum, targetX), targetY), targetZ);
    }
    return attributes.isEmpty() ? sum : Checksums.next(sum, attributes);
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
    if (!from.attributes.isEmpty()) {
      ownAttributes().addAll(from.attributes);
    }
  }
}
