package dev.postgame.generate;

import dev.postgame.model.Problem;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a simulated player fights with. */
public record Weapon(String label, double range, double damage, double reloadMs, double precision) {
  public static final List<Weapon> USUAL =
      List.of(
          new Weapon("rifle", 220, 13, 200, 0.95),
          new Weapon("smg", 180, 9, 100, 0.8),
          new Weapon("sniper", 300, 38, 1000, 1.3),
          new Weapon("shotgun", 150, 26, 400, 1.2));

  private static final Pattern CHANGE =
      Pattern.compile("(\\w+)\\.(range|damage|reload|precision)=([+-]?\\d{1,5}(?:\\.\\d+)?)(%?)");

  /**
   * Returns the weapons after a change such as {@code rifle.damage=16} or {@code smg.range=-20%}.
   *
   * @throws IllegalArgumentException if it is no such change
   */
  public static List<Weapon> changed(List<Weapon> weapons, String text) {
    Matcher change = CHANGE.matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
    if (!change.matches() || weapons.stream().noneMatch(own -> own.label.equals(change.group(1)))) {
      throw new IllegalArgumentException(
          Problem.quote(text)
              + " is not such as rifle.damage=16 or smg.range=-20%. The weapons are rifle, smg, sniper and shotgun; each has range, damage, reload and precision");
    }
    return weapons.stream()
        .map(
            own ->
                own.label.equals(change.group(1))
                    ? new Weapon(
                        own.label,
                        value(change, "range", own.range),
                        value(change, "damage", own.damage),
                        value(change, "reload", own.reloadMs),
                        value(change, "precision", own.precision))
                    : own)
        .toList();
  }

  private static double value(Matcher change, String property, double old) {
    if (!change.group(2).equals(property)) {
      return old;
    }
    double number = Double.parseDouble(change.group(3));
    boolean signed = !Character.isDigit(change.group(3).charAt(0));
    double value = (signed ? old : 0) + (change.group(4).isEmpty() ? number : old * number / 100);
    if (value <= 0) {
      throw new IllegalArgumentException("a weapon's " + property + " must stay above 0");
    }
    return value;
  }
}
