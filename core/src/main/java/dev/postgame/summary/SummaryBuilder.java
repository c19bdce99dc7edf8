package dev.postgame.summary;

import dev.postgame.balance.BalanceTotals;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Adds up reports, wherever they come from. */
public final class SummaryBuilder {
  private final List<Game> games;
  private final Settings settings;
  private final List<String> balanceKeys;
  private final ProblemLog problems;
  private final MatchList matches = new MatchList();
  private final Map<String, GameAggregator> byGame = new TreeMap<>();

  /** The summary gets the problems that are in the log by the time that it is built. */
  public SummaryBuilder(
      List<Game> games, Settings settings, List<String> balanceKeys, ProblemLog problems) {
    this.balanceKeys = balanceKeys;
    this.games = games;
    this.settings = settings;
    this.problems = problems;
  }

  public void add(Report report) {
    int number = matches.size();
    matches.add(report);
    aggregator(report.game()).add(report, number);
  }

  /** Lists a match, and shows it only to its game, which may find problems across matches. */
  public void checkOnly(Report report) {
    matches.add(report);
    aggregator(report.game()).check(report);
  }

  /** Lists a match without adding it to any total. */
  public void listOnly(Report report) {
    matches.add(report);
  }

  public void addRunTables(String game, List<Table> tables) {
    aggregator(game).addRunTables(tables);
  }

  public Summary build() {
    List<Summary.GameTotals> totals =
        Stream.concat(games.stream().map(Game::id), byGame.keySet().stream())
            .distinct()
            .map(byGame::get)
            .filter(Objects::nonNull)
            .map(GameAggregator::totals)
            .filter(game -> game.tables().stream().anyMatch(table -> !table.rows().isEmpty()))
            .toList();
    return new Summary(matches.table(), totals, problems.problems());
  }

  /** For reports that may lack their figures. */
  public Summary buildWithoutTotals() {
    return new Summary(matches.table(), List.of(), problems.problems());
  }

  private GameAggregator aggregator(String id) {
    return byGame.computeIfAbsent(
        id,
        unused -> {
          Game game = AbsentGame.unlessAmong(games, id);
          return new GameAggregator(
              game, new BalanceTotals(game, games, balanceKeys), settings, problems);
        });
  }
}
