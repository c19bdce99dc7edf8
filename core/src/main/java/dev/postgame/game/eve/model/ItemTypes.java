package dev.postgame.game.eve.model;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is known of the game's type names. */
public final class ItemTypes {
  private static final KeyValueResource TABLE = KeyValueResource.load("types.txt");
  private static final Set<String> SHIPS = Set.copyOf(TABLE.words("ships"));
  private static final Set<String> DRONES = Set.copyOf(TABLE.words("drones"));
  private static final Set<String> MISSILES = Set.copyOf(TABLE.words("missiles"));
  private static final Set<String> OBJECTS = Set.copyOf(TABLE.words("objects"));
  private static final Pattern EDITION =
      Pattern.compile(" (Navy|Fleet|Imperial|State|Federate|Tribal) Issue$");
  private static final Pattern CHINESE_HULL = Pattern.compile("\\p{IsHan}+级(\\p{IsHan}+型)?");

  private ItemTypes() {}

  public static boolean isShip(String type) {
    return SHIPS.contains(type.contains(" Issue") ? EDITION.matcher(type).replaceFirst("") : type)
        || isCapsule(type)
        || (type.contains("级") && CHINESE_HULL.matcher(type).matches());
  }

  public static boolean isCapsule(@Nullable String type) {
    return type != null && (type.startsWith("Capsule") || type.startsWith("太空舱"));
  }

  public static boolean isDrone(String type) {
    return hasWord(type, DRONES) || type.contains("无人机") || type.contains("舰载机");
  }

  /** Returns whether the weapon can never miss, so that its hits say nothing of accuracy. */
  public static boolean alwaysHits(String weapon) {
    return hasWord(weapon, MISSILES) || isBreacher(weapon) || weapon.contains("导弹");
  }

  public static boolean isBreacher(String weapon) {
    return weapon.contains("Breacher Pod");
  }

  /**
   * Returns whether it is a wreck, structure, missile or drone, which logs name as if it had a
   * pilot.
   */
  public static boolean isObject(String type) {
    return hasWord(type, OBJECTS) || hasWord(type, MISSILES) || isDrone(type);
  }

  private static boolean hasWord(String type, Set<String> words) {
    for (String word : type.split(" ", -1)) {
      if (words.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
