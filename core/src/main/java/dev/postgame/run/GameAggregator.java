package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Summarizer;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import java.util.List;
import java.util.stream.Stream;

/** Folds one game's reports into its totals. */
final class GameAggregator {
  private final Game game;
  private final Summarizer summarizer;
  private final CareerTotals players;
  private final CareerTotals teams;
  private final HeatmapAggregator maps = new HeatmapAggregator();

  GameAggregator(Game game, Summarizer summarizer, boolean withTrends) {
    this.game = game;
    this.summarizer = summarizer;
    this.players = new CareerTotals("players", "Players", withTrends);
    this.teams = new CareerTotals("teams", "Teams", withTrends);
  }

  void add(Report report, Job job, int matchNumber) {
    add(players, report, report.players(), "team", matchNumber);
    add(teams, report, report.teams(), "id", matchNumber);
    maps.add(report);
    summarizer.add(report, job);
  }

  private void add(
      CareerTotals careers, Report report, Table table, String teamKey, int matchNumber) {
    String winner = report.winner();
    for (Row row : table.rows()) {
      String key = summarizer.key(report, table, row);
      if (key != null) {
        careers.add(
            key,
            table.columns(),
            row,
            winner == null ? null : winner.equals(row.text(teamKey)),
            matchNumber);
      }
    }
  }

  Summary.GameTotals totals(List<Table> own) {
    List<Table> tables =
        Stream.concat(
                Stream.of(players.table(), teams.table()).filter(table -> !table.rows().isEmpty()),
                own.stream())
            .toList();
    return new Summary.GameTotals(
        game.id(),
        game.title(),
        tables,
        Stream.concat(players.trends(), teams.trends()).toList(),
        maps.totals());
  }
}
