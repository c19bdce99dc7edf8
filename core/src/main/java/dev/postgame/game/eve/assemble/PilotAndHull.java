package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.read.ShipLabel;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pilot and a hull in a label that has nothing but spaces between its parts. */
record PilotAndHull(String pilot, String hull) {
  private static final int MOST_NAME_WORDS = 4;

  /** Finds a known pilot and a known hull, with at most tickers beside them; or returns null. */
  static @Nullable PilotAndHull ofKnown(
      String text, Predicate<String> isPilot, Predicate<String> isHull) {
    String pilot = longestRun(text, isPilot);
    if (pilot == null) {
      return null;
    }
    String rest = without(text, pilot);
    String hull = longestRun(rest, isHull);
    return hull != null && isOnlyTickers(without(rest, hull))
        ? new PilotAndHull(pilot, hull)
        : null;
  }

  /** Takes a known hull off either end, unless one word would be left: "John Raven" is a pilot. */
  static @Nullable PilotAndHull cutAtHull(String text, Predicate<String> isHull) {
    String hull =
        longestRun(text, run -> isHull.test(run) && (text.startsWith(run) || text.endsWith(run)));
    String pilot = hull == null ? "" : without(text, hull);
    return hull != null && pilot.contains(" ") ? new PilotAndHull(pilot, hull) : null;
  }

  /** Takes out whole words only: the pilot "Guard" may fly a Guardian. */
  private static String without(String text, String words) {
    return (" " + text + " ").replace(" " + words + " ", " ").strip();
  }

  private static boolean isOnlyTickers(String text) {
    return Stream.of(text.split(" "))
        .allMatch(word -> new ShipLabel.Field(word, ' ').mayBeTicker());
  }

  /** Returns the longest run of words that is a known name, or null. */
  private static @Nullable String longestRun(String text, Predicate<String> isKnown) {
    List<String> words = List.of(text.split(" ", -1));
    for (int count = MOST_NAME_WORDS; count > 0; count--) {
      for (int start = 0; start + count <= words.size(); start++) {
        String run = String.join(" ", words.subList(start, start + count));
        if (isKnown.test(run)) {
          return run;
        }
      }
    }
    return null;
  }
}
