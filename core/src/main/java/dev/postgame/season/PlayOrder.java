package dev.postgame.season;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The order of play, which must not depend on the order in which logs were read or imported. */
final class PlayOrder {
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  private PlayOrder() {}

  /** Matches with no start come last, by id. */
  static List<SeasonMatch> sorted(List<SeasonMatch> matches) {
    Map<String, String> keys = new HashMap<>();
    return matches.stream()
        .sorted(
            Comparator.comparing(
                    SeasonMatch::startedAt, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(match -> keys.computeIfAbsent(match.id(), PlayOrder::sortKey))
                .thenComparing(
                    match -> match.map() + match.durationMs() + match.teams() + match.players()))
        .toList();
  }

  /** Puts each number's length before it, so that "map-2" comes before "map-10". */
  private static String sortKey(String id) {
    return DIGITS
        .matcher(id)
        .replaceAll(number -> "0" + (char) (0x100 + number.group().length()) + number.group());
  }
}
