package dev.postgame.summary;

import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Adds up reports, wherever they come from. */
public final class SummaryBuilder {
  private final List<Game> games;
  private final Settings settings;
  private final ProblemLog problems;
  private final MatchList matches = new MatchList();
  private final Map<String, GameAggregator> byGame = new HashMap<>();
  private final Set<String> unknownGames = new HashSet<>();

  /** The summary gets the problems that are in the log by the time that it is built. */
  public SummaryBuilder(List<Game> games, Settings settings, ProblemLog problems) {
    this.games = games;
    this.settings = settings;
    this.problems = problems;
  }

  public void add(Report report) {
    int number = matches.size();
    matches.add(report);
    aggregator(report.game()).ifPresent(game -> game.add(report, number));
  }

  public void addRunTables(String game, List<Table> tables) {
    aggregator(game).ifPresent(own -> own.addRunTables(tables));
  }

  public Summary build() {
    List<Summary.GameTotals> totals =
        games.stream()
            .map(game -> byGame.get(game.id()))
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

  private Optional<GameAggregator> aggregator(String id) {
    Optional<Game> game = games.stream().filter(each -> each.id().equals(id)).findFirst();
    if (game.isEmpty() && unknownGames.add(id)) {
      problems.note(
          null,
          0,
          "unknown-game",
          "the plug-in for the game " + id + " is missing, so its matches are in no totals");
    }
    return game.map(
        known ->
            byGame.computeIfAbsent(id, unused -> new GameAggregator(known, settings, problems)));
  }
}
