package dev.postgame.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a move does not have. Keeping them out of a batch's columns halves what most
 * events take up in a cache. A batch uses each of these again and again.
 */
final class Details {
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
  Map<String, Object> attributes = Map.of();

  Details() {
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
    attributes = Map.of();
  }

  void put(String key, Object value) {
    if (attributes.isEmpty()) {
      attributes = new LinkedHashMap<>(4);
    }
    attributes.put(key, value);
  }

  void copyAllButFile(Details from) {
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
      from.attributes.forEach(this::put);
    }
  }
}
