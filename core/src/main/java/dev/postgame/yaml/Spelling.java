package dev.postgame.yaml;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Guesses the name that was meant. */
public final class Spelling {
  private static final int MOST_LISTED = 40;

  private Spelling() {}

  /** Returns the end of a message about an unknown name: the nearest known one, or else all. */
  public static String hint(String unknown, Collection<String> known) {
    return nearest(unknown, known)
        .map(name -> "; did you mean " + name + "?")
        .orElseGet(
            () ->
                known.isEmpty()
                    ? ""
                    : known.stream()
                        .limit(MOST_LISTED)
                        .collect(
                            joining(
                                ", ", "; there are ", known.size() > MOST_LISTED ? ", ..." : "")));
  }

  /** Returns the name that is a few slips away, or that is this one inside an object. */
  public static Optional<String> nearest(String unknown, Collection<String> known) {
    String wanted = unknown.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(name -> slips(wanted, name) <= (wanted.length() + 2) / 3)
        .min(Comparator.comparing(name -> slips(wanted, name)));
  }

  private static int slips(String wanted, String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String last = lower.substring(lower.lastIndexOf('.') + 1);
    int inside = last.equals(wanted) ? 0 : distance(wanted, last) + 1;
    return Math.min(distance(wanted, lower), lower.startsWith(wanted + "_") ? 1 : inside);
  }

  /** Counts the letters added, dropped, changed or swapped. */
  private static int distance(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
