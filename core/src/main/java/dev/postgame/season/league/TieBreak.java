package dev.postgame.season.league;

import dev.postgame.model.Problem;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What parts teams that are level on points. */
public enum TieBreak {
  /** The points from results among the teams that are still level. */
  HEAD_TO_HEAD,
  /** The score for, less the score against. */
  DIFFERENCE,
  /** The score for. */
  SCORED,
  WINS;

  /** Returns the one with this {@link #key}, or throws {@link IllegalArgumentException}. */
  public static TieBreak of(String key) {
    return Stream.of(values())
        .filter(each -> each.key().equalsIgnoreCase(key.replace('_', '-')))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Problem.quote(key)
                        + " is not one of "
                        + Stream.of(values())
                            .map(TieBreak::key)
                            .collect(Collectors.joining(", "))));
  }

  /** Returns its name as it is typed. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
