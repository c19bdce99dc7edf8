package dev.postgame.site.profile;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Arena;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.Season;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.SeasonPlayer;
import dev.postgame.season.SeasonTeam;
import dev.postgame.season.league.TeamResult;
import dev.postgame.summary.HeatSum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game's season, with its subjects, ready to look up. */
public final class SeasonIndex {
  private final String game;
  private final String title;
  private final Season season;
  private final List<PageTopic> topics;
  private final List<MatchExtras> extras;
  private final Map<String, Map<String, Subject>> subjects = new LinkedHashMap<>();
  private final Map<Integer, List<Subject>> subjectsByMatch = new HashMap<>();
  private final Map<Integer, MatchSeries> seriesByMatch = new HashMap<>();
  private final int[] placesAsAdded;
  private final Map<String, Arena> arenas = new HashMap<>();

  /** The extras are by each match's number. */
  public SeasonIndex(
      String game, String title, Season season, List<PageTopic> topics, List<MatchExtras> extras) {
    this.game = game;
    this.title = title;
    this.season = season;
    this.topics = topics;
    this.extras = extras;
    season
        .series()
        .forEach(
            series -> series.matches().forEach(match -> seriesByMatch.put(match.number(), series)));
    for (SeasonTeam team : season.teams()) {
      ofKind(Subject.TEAMS)
          .put(
              team.id(),
              new Subject(
                  Subject.TEAMS,
                  team.id(),
                  team.name(),
                  null,
                  new ArrayList<>(),
                  team.matches(),
                  team.ratings(),
                  team.inferred()));
    }
    for (SeasonPlayer player : season.players()) {
      ofKind(Subject.PLAYERS)
          .put(
              player.id(),
              new Subject(
                  Subject.PLAYERS,
                  player.id(),
                  player.name(),
                  null,
                  new ArrayList<>(),
                  player.results(),
                  player.ratings(),
                  false));
    }
    placesAsAdded = new int[season.matches().size()];
    for (SeasonMatch match : season.matches()) {
      add(match);
      int first =
          isHalf(match)
              ? requireNonNull(seriesOf(match)).matches().stream()
                  .mapToInt(SeasonMatch::number)
                  .min()
                  .orElseThrow()
              : match.number();
      placesAsAdded[match.number()] = 2 * first + (first == match.number() ? 0 : 1);
    }
  }

  /** Returns what the game is called in addresses. */
  public String game() {
    return game;
  }

  public String title() {
    return title;
  }

  public String folderOf(SeasonMatch match) {
    return extras.get(match.number()).folder();
  }

  public Season season() {
    return season;
  }

  public List<PageTopic> topics() {
    return topics;
  }

  public List<Subject> subjects() {
    return subjects.values().stream().flatMap(byId -> byId.values().stream()).toList();
  }

  public @Nullable Subject subject(String kind, String id) {
    return subjects.getOrDefault(kind, Map.of()).get(id);
  }

  public List<Subject> subjectsOf(SeasonMatch match) {
    return subjectsByMatch.getOrDefault(match.number(), List.of());
  }

  public @Nullable MatchSeries seriesOf(SeasonMatch match) {
    return seriesByMatch.get(match.number());
  }

  /** Returns the ground of all the map's heatmaps, or null if it has none. */
  public @Nullable Arena arenaOf(@Nullable String map) {
    return arenas.get(map);
  }

  public boolean hasHeatmaps(SeasonMatch match) {
    return match.map() != null && extras.get(match.number()).arena() != null;
  }

  public boolean isHalf(SeasonMatch match) {
    MatchSeries series = seriesOf(match);
    return series != null && series.halves();
  }

  /**
   * Returns matches in the order in which they were added, so that a new one comes last whenever it
   * was played. The halves of a match stay together.
   */
  public List<SeasonMatch> asAdded(List<SeasonMatch> matches) {
    return matches.stream()
        .sorted(Comparator.comparingInt(match -> placesAsAdded[match.number()]))
        .toList();
  }

  /** Returns how a match counts for a team: two halves are one match, with the result of both. */
  SplitTotals.Result resultOf(SeasonMatch match, SeasonMatch.@Nullable Team team) {
    MatchSeries series = seriesOf(match);
    if (series == null || !series.halves()) {
      return SplitTotals.Result.of(match, team);
    }
    String id = team == null ? null : team.id();
    return new SplitTotals.Result(
        series.matches().get(0).number(),
        id,
        series.results().stream()
            .filter(result -> result.team().equals(id))
            .map(TeamResult::outcome)
            .findFirst()
            .orElse(null));
  }

  private void add(SeasonMatch match) {
    match.teams().forEach(team -> appears(Subject.TEAMS, team.id(), null, match));
    match.players().forEach(player -> appears(Subject.PLAYERS, player.id(), null, match));
    appears(Subject.MAPS, match.map(), null, match);
    MatchExtras own = extras.get(match.number());
    for (PageTopic topic : topics) {
      own.topics()
          .getOrDefault(topic.kind(), List.of())
          .forEach(id -> appears(topic.kind(), id, topic, match));
    }
    if (match.map() != null && own.arena() != null) {
      arenas.merge(match.map(), own.arena(), HeatSum::union);
    }
  }

  private void appears(
      String kind, @Nullable String id, @Nullable PageTopic topic, SeasonMatch match) {
    if (id == null) {
      return;
    }
    Subject subject =
        ofKind(kind)
            .computeIfAbsent(
                id,
                unused ->
                    new Subject(kind, id, id, topic, new ArrayList<>(), null, List.of(), false));
    List<SeasonMatch> matches = subject.matches();
    if (matches.isEmpty() || matches.get(matches.size() - 1).number() != match.number()) {
      matches.add(match);
      subjectsByMatch.computeIfAbsent(match.number(), unused -> new ArrayList<>()).add(subject);
    }
  }

  private Map<String, Subject> ofKind(String kind) {
    return subjects.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
  }
}
