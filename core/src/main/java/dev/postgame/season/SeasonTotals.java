package dev.postgame.season;

import dev.postgame.engine.SeasonTrait;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.season.league.LeagueTable;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.league.TeamResult;
import dev.postgame.season.rating.Rating;
import dev.postgame.season.rating.RatingHistory;
import dev.postgame.spi.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up and rates one game's matches. */
final class SeasonTotals {
  private static final class TeamTotals {
    final Map<String, ResultCounts> maps = new TreeMap<>();
    final Map<String, ResultCounts> sides = new TreeMap<>();
    boolean inferred;
    String name = "";
  }

  private static final class PlayerTotals {
    String name = "";
    @Nullable String team;
    int matches;
    ResultCounts results = ResultCounts.NONE;
  }

  private final Game game;
  private final List<SeasonMatch> matches;
  private final List<MatchSeries> series;
  private final List<SeasonMatch> uncounted = new ArrayList<>();
  private final Map<String, TeamTotals> teams = new TreeMap<>();
  private final Map<String, PlayerTotals> players = new HashMap<>();
  private final LeagueTable ofMatches = new LeagueTable();
  private final LeagueTable ofSeries = new LeagueTable();

  /** Here a match that is in no series counts as one. */
  private final LeagueTable ofSeriesAndSingles = new LeagueTable();

  private final RatingHistory teamRatings = new RatingHistory();
  private final RatingHistory playerRatings = new RatingHistory();

  SeasonTotals(Game game, List<SeasonMatch> matches) {
    boolean halvesInOwnLogs = SeasonTrait.HALVES_IN_OWN_LOGS.isOf(game);
    this.game = game;
    this.matches = matches;
    this.series = SeriesFinder.find(matches, halvesInOwnLogs);
    Map<Integer, CountedMatch> inSeries = new HashMap<>();
    for (MatchSeries each : series) {
      List<CountedMatch> countedMatches = CountedMatch.of(each.matches(), halvesInOwnLogs);
      countedMatches.forEach(
          counted -> counted.parts().forEach(part -> inSeries.put(part.number(), counted)));
      ofSeries.add(each.results());
      ofSeriesAndSingles.add(CountedMatch.byWins(countedMatches));
    }
    for (SeasonMatch match : matches) {
      addTeams(match);
      CountedMatch counted = inSeries.get(match.number());
      if (counted == null) {
        counted = CountedMatch.of(match);
        ofSeriesAndSingles.add(CountedMatch.byWins(List.of(counted)));
      }
      if (counted.last().number() == match.number()) {
        add(counted);
      }
    }
  }

  Season toSeason(@Nullable String gameTag, LeagueRules rules) {
    return new Season(
        game.id(),
        gameTag,
        game.title(),
        rules,
        SeasonTrait.WINNERS_INFERRED.isOf(game),
        matches,
        List.copyOf(uncounted),
        table(rules),
        rankedPlayers(),
        series,
        teamRatings.prediction(),
        playerRatings.prediction());
  }

  private void addTeams(SeasonMatch match) {
    List<TeamResult> results = match.results();
    for (SeasonMatch.Team team : match.teams()) {
      if (team.id() != null) {
        TeamTotals totals = team(team.id());
        totals.name = team.name();
        totals.inferred |= team.inferred();
        if (team.side() != null && team.outcome() != null && !results.isEmpty()) {
          count(
              totals.sides,
              team.side(),
              new TeamResult(team.id(), team.outcome(), team.score()),
              results);
        }
      }
    }
  }

  private void add(CountedMatch counted) {
    SeasonMatch last = counted.last();
    List<TeamResult> results = counted.results();
    Map<@Nullable String, List<String>> lineups = addPlayers(counted.parts());
    List<RatingHistory.Lineup> ofTeams = new ArrayList<>();
    List<RatingHistory.Lineup> ofPlayers = new ArrayList<>();
    for (TeamResult result : results) {
      if (last.map() != null) {
        count(team(result.team()).maps, last.map(), result, results);
      }
      List<String> lineup = lineups.getOrDefault(result.team(), List.of());
      ResultCounts counts = ResultCounts.of(result.outcome(), null, null);
      lineup.stream()
          .map(this::player)
          .forEach(player -> player.results = player.results.plus(counts));
      ofTeams.add(new RatingHistory.Lineup(List.of(result.team()), result.outcome()));
      ofPlayers.add(new RatingHistory.Lineup(lineup, result.outcome()));
    }
    if (results.isEmpty()) {
      uncounted.add(last);
    }
    ofMatches.add(results);
    teamRatings.add(last.number(), ofTeams);
    playerRatings.add(last.number(), ofPlayers);
  }

  /** Counts each player once, and returns their ids by their last team. */
  private Map<@Nullable String, List<String>> addPlayers(List<SeasonMatch> parts) {
    Set<String> ids = new LinkedHashSet<>();
    for (SeasonMatch part : parts) {
      Map<@Nullable String, @Nullable String> teamsByRow = new HashMap<>();
      part.teams().forEach(team -> teamsByRow.put(team.row(), team.id()));
      for (SeasonMatch.Player player : part.players()) {
        PlayerTotals totals = player(player.id());
        totals.name = player.name();
        totals.team = teamsByRow.get(player.teamRow());
        totals.matches += ids.add(player.id()) ? 1 : 0;
      }
    }
    Map<@Nullable String, List<String>> lineups = new HashMap<>();
    ids.forEach(
        id -> lineups.computeIfAbsent(player(id).team, unused -> new ArrayList<>()).add(id));
    return lineups;
  }

  private static void count(
      Map<String, ResultCounts> counts, String key, TeamResult own, List<TeamResult> all) {
    counts.merge(
        key,
        ResultCounts.of(own.outcome(), own.score(), own.scoreAgainst(all)),
        ResultCounts::plus);
  }

  private List<SeasonTeam> table(LeagueRules rules) {
    Map<String, SeasonTeam> rows = new LinkedHashMap<>();
    for (LeagueTable.Place place :
        (rules.bySeries() ? ofSeriesAndSingles : ofMatches).places(rules)) {
      rows.put(place.team(), row(place.team(), place.rank(), place.points()));
    }
    teams.keySet().forEach(id -> rows.computeIfAbsent(id, unused -> row(id, null, 0)));
    return List.copyOf(rows.values());
  }

  private SeasonTeam row(String id, @Nullable Integer rank, double points) {
    TeamTotals totals = team(id);
    return new SeasonTeam(
        id,
        totals.name,
        totals.inferred,
        rank,
        points,
        ofMatches.counts(id),
        ofSeries.counts(id),
        ofMatches.headToHead(id),
        Collections.unmodifiableMap(totals.maps),
        Collections.unmodifiableMap(totals.sides),
        teamRatings.of(id));
  }

  private List<SeasonPlayer> rankedPlayers() {
    List<SeasonPlayer> rows = new ArrayList<>();
    players.forEach(
        (id, totals) ->
            rows.add(
                new SeasonPlayer(
                    id,
                    totals.name,
                    totals.team,
                    totals.matches,
                    totals.results,
                    playerRatings.of(id))));
    rows.sort(
        Comparator.comparing(
                SeasonPlayer::rating,
                Comparator.nullsLast(Comparator.comparingDouble(Rating::value).reversed()))
            .thenComparing(SeasonPlayer::id));
    return List.copyOf(rows);
  }

  private TeamTotals team(String id) {
    return teams.computeIfAbsent(id, unused -> new TeamTotals());
  }

  private PlayerTotals player(String id) {
    return players.computeIfAbsent(id, unused -> new PlayerTotals());
  }
}
