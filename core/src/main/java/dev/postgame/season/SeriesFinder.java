package dev.postgame.season;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Groups matches between the same teams into series: by a stated name, or else by time. */
final class SeriesFinder {
  /** After a longer break, the same name is another tournament's. */
  private static final Duration LONGEST_STATED_BREAK = Duration.ofDays(21);

  private static final Duration LONGEST_INFERRED_BREAK = Duration.ofHours(1);

  private record Key(@Nullable String name, Set<String> teams) {}

  private SeriesFinder() {}

  /** The matches are in the order of play. */
  static List<MatchSeries> find(List<SeasonMatch> matches, boolean halvesInOwnLogs) {
    List<MatchSeries> series = new ArrayList<>();
    for (List<SeasonMatch> group : groups(matches)) {
      SeasonMatch.StatedSeries stated = group.get(0).series();
      if (stated != null) {
        boolean corrected =
            group.stream()
                .anyMatch(
                    match ->
                        requireNonNull(match.series()).origin() == MatchSeries.Origin.CORRECTION);
        series.add(
            series(
                stated.name(),
                corrected ? MatchSeries.Origin.CORRECTION : MatchSeries.Origin.TAG,
                group,
                halvesInOwnLogs));
      } else if (group.size() > 1) {
        series.add(series(group.get(0).id(), MatchSeries.Origin.INFERRED, group, halvesInOwnLogs));
      }
    }
    return List.copyOf(series);
  }

  private static List<List<SeasonMatch>> groups(List<SeasonMatch> matches) {
    List<List<SeasonMatch>> groups = new ArrayList<>();
    Map<Key, List<SeasonMatch>> open = new HashMap<>();
    Map<String, Integer> latestByTeam = new HashMap<>();
    for (SeasonMatch match : matches) {
      Set<String> teams =
          match.teams().stream()
              .map(SeasonMatch.Team::id)
              .filter(Objects::nonNull)
              .collect(Collectors.toSet());
      Key key = new Key(match.series() == null ? null : match.series().name(), teams);
      if (key.name == null && (teams.size() != 2 || match.practice())) {
        continue;
      }
      List<SeasonMatch> group = open.get(key);
      if (group == null || !continues(key, group.get(group.size() - 1), match, latestByTeam)) {
        group = new ArrayList<>();
        groups.add(group);
        open.put(key, group);
      }
      group.add(match);
      teams.forEach(team -> latestByTeam.put(team, match.number()));
    }
    return groups;
  }

  private static boolean continues(
      Key key, SeasonMatch last, SeasonMatch next, Map<String, Integer> latestByTeam) {
    if (last.startedAt() == null || next.startedAt() == null) {
      return key.name != null;
    }
    Duration pause =
        Duration.between(last.startedAt(), next.startedAt())
            .minusMillis(requireNonNullElse(last.durationMs(), 0L));
    return key.name != null
        ? pause.compareTo(LONGEST_STATED_BREAK) <= 0
        : pause.compareTo(LONGEST_INFERRED_BREAK) <= 0
            && key.teams.stream()
                .allMatch(team -> Objects.equals(latestByTeam.get(team), last.number()));
  }

  private static MatchSeries series(
      String id, MatchSeries.Origin origin, List<SeasonMatch> matches, boolean halvesInOwnLogs) {
    List<CountedMatch> countedMatches = CountedMatch.of(matches, halvesInOwnLogs);
    boolean halves = countedMatches.size() == 1 && matches.size() == 2;
    return new MatchSeries(
        id,
        origin,
        halves,
        List.copyOf(matches),
        halves ? countedMatches.get(0).results() : CountedMatch.byWins(countedMatches));
  }
}
