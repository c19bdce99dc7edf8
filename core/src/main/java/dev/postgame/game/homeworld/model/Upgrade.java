package dev.postgame.game.homeworld.model;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A completed piece of research.
 *
 * @param level the digits that ended its name in the log, or null if none did
 */
public record Upgrade(String name, @Nullable Integer level) {
  public static final Comparator<Upgrade> ORDER =
      Comparator.comparing(Upgrade::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Upgrade::level, Comparator.nullsFirst(Comparator.naturalOrder()));

  private static final Pattern LEVELLED = Pattern.compile("(.*[^\\d_])_?(\\d{1,2})");

  public static Upgrade of(String logged) {
    Matcher levelled = LEVELLED.matcher(logged);
    return levelled.matches()
        ? new Upgrade(levelled.group(1), Integer.valueOf(levelled.group(2)))
        : new Upgrade(logged, null);
  }

  public String label() {
    return level == null ? name : name + " " + level;
  }
}
