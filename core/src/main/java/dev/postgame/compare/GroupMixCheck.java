package dev.postgame.compare;

import dev.postgame.balance.MatchView;
import dev.postgame.model.Problem;
import dev.postgame.model.Table;
import dev.postgame.report.NumberText;
import dev.postgame.spi.ProblemLog;
import dev.postgame.statistics.GroupDifference;
import dev.postgame.statistics.GroupSample;
import dev.postgame.statistics.Significance;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Warns if the groups differ in their maps, modes or players, which could explain any change. */
final class GroupMixCheck {
  private static final List<String> KEYS = List.of("map", "mode");
  private static final String PLAYERS = "players";
  private static final int MOST_VALUES = 50_000;

  /** Stricter than for a change, since a warning that is often there is not read. */
  private static final double LEVEL = 0.01;

  private static final double MUCH_IN_COMMON = 0.9;
  private static final double LITTLE_IN_COMMON = 0.25;

  /** One value's share of a group's matches, or one player's share of the places in them. */
  record Share(String key, String value) {}

  private GroupMixCheck() {}

  static void add(GroupSample<Share> mix, MatchView match) {
    mix.nextMatch("");
    for (String key : KEYS) {
      add(mix, key, match.values(key));
    }
    Table players = match.report().players();
    add(
        mix,
        PLAYERS,
        match.rows(PLAYERS).stream()
            .map(row -> match.career(players, row))
            .filter(Objects::nonNull)
            .distinct()
            .toList());
  }

  /** Warns of each key but those that the user has taken care of. */
  static void check(GroupTotals a, GroupTotals b, List<String> except, ProblemLog caveats) {
    Stream.concat(KEYS.stream(), Stream.of(PLAYERS))
        .filter(key -> except.stream().noneMatch(key::equalsIgnoreCase))
        .forEach(key -> check(key, a, b, caveats));
  }

  private static void add(GroupSample<Share> mix, String key, List<String> values) {
    mix.addBase(key, values.size());
    for (String value : values) {
      Share share = new Share(key, value);
      if (mix.figures().size() < MOST_VALUES || mix.figures().contains(share)) {
        mix.add(share, 1, values.size());
      }
    }
  }

  private static void check(String key, GroupTotals a, GroupTotals b, ProblemLog caveats) {
    Map<String, GroupDifference> shares = new LinkedHashMap<>();
    Stream.concat(a.mix.figures().stream(), b.mix.figures().stream())
        .filter(share -> share.key.equals(key))
        .distinct()
        .forEach(share -> shares.put(share.value, GroupDifference.of(a.mix, b.mix, share, false)));
    List<GroupDifference> all = List.copyOf(shares.values());
    double inCommon = all.stream().mapToDouble(share -> Math.min(share.a(), share.b())).sum();
    boolean differs =
        inCommon < LITTLE_IN_COMMON
            || (inCommon < MUCH_IN_COMMON
                && all.stream().anyMatch(Significance.amongFigures(all, LEVEL)));
    if (!all.isEmpty() && differs) {
      String message =
          key.equals(PLAYERS)
              ? "The groups have different players: their line-ups overlap by "
                  + percent(inCommon)
                  + ". A change may come from who played."
              : ofKey(key, shares, a, b);
      caveats.warning(null, 0, "different-" + (key.equals(PLAYERS) ? key : key + "s"), message);
    }
  }

  private static String ofKey(
      String key, Map<String, GroupDifference> shares, GroupTotals a, GroupTotals b) {
    Map.Entry<String, GroupDifference> most =
        shares.entrySet().stream()
            .max(Comparator.comparingDouble(e -> Math.abs(e.getValue().b() - e.getValue().a())))
            .orElseThrow();
    return "The groups have a different mix of %ss: %s has %s of the matches in %s, and %s in %s. A change may come from that; --like %s compares like with like."
        .formatted(
            key,
            Problem.quote(most.getKey()),
            percent(most.getValue().a()),
            a.name,
            percent(most.getValue().b()),
            b.name,
            key);
  }

  private static String percent(double share) {
    return NumberText.rounded(share * 100, 0) + "%";
  }
}
