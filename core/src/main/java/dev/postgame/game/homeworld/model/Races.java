package dev.postgame.game.homeworld.model;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a ship's race from the prefix of its name. */
public final class Races {
  private static final Map<String, String> BY_PREFIX =
      Map.of(
          "hgn",
          "Hiigaran",
          "vgr",
          "Vaygr",
          "kus",
          "Kushan",
          "tai",
          "Taiidan",
          "kpr",
          "Keeper",
          "kad",
          "Kadeshi",
          "tur",
          "Turanic");

  private Races() {}

  /** Returns the race's name, a mod's prefix as it is, or null if the ship has no prefix. */
  public static @Nullable String of(String ship) {
    int end = ship.indexOf('_');
    if (end <= 0) {
      return null;
    }
    String prefix = ship.substring(0, end);
    return BY_PREFIX.getOrDefault(prefix.toLowerCase(Locale.ROOT), prefix);
  }
}
