package dev.postgame.season;

import dev.postgame.engine.Trait;
import dev.postgame.model.Report;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Game;
import dev.postgame.summary.AbsentGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes reports of any games in any order, and keeps only a {@link SeasonMatch} of each. */
public final class SeasonBuilder {
  private final List<Game> games;
  private final Map<String, List<SeasonMatch>> byGame = new TreeMap<>();
  private int added;

  public SeasonBuilder(List<Game> games) {
    this.games = games;
  }

  /** Returns the match's {@link SeasonMatch#number}. */
  public int add(Report report) {
    byGame
        .computeIfAbsent(report.game(), unused -> new ArrayList<>())
        .add(new ReportOutline(game(report.game()), report).toMatch(added));
    return added++;
  }

  /** Returns a season for each game, in the order of their ids. */
  public List<Season> build(LeagueRules rules) {
    List<Season> seasons = new ArrayList<>();
    byGame.forEach(
        (id, unordered) -> {
          Game game = game(id);
          RosterTeams rosters = new RosterTeams();
          List<SeasonMatch> matches = rosters.identify(PlayOrder.sorted(unordered));
          List<MatchSeries> series =
              SeriesFinder.find(matches, Trait.HALVES_IN_OWN_LOGS.isOf(game));
          seasons.add(new SeasonTotals(matches, series).toSeason(game, rules));
        });
    return seasons;
  }

  private Game game(String id) {
    return AbsentGame.unlessAmong(games, id);
  }
}
