package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The statistics that a log declares for itself: in a match, and for winners against losers. */
final class OwnStatisticBreakdown {
  private static final Column STATISTIC =
      Column.of("statistic", "Statistic", Type.TEXT, "One that the log declares.");
  private static final Column PER_MATCH =
      Column.of("per_match", "Per match", Type.AMOUNT, "The mean of the matches' values.");
  private static final Column OF_WINNERS =
      Column.of("of_winners", "Of winners", Type.AMOUNT, "The mean for a team that won.");
  private static final Column OF_LOSERS =
      Column.of("of_losers", "Of losers", Type.AMOUNT, "The mean for a team that lost.");
  private static final List<FigureFormula> FORMULAS =
      List.of(
          FigureFormula.mean(PER_MATCH),
          FigureFormula.mean(OF_WINNERS),
          FigureFormula.mean(OF_LOSERS));

  /** A stored report's game may be absent, so any game's columns count as not a log's own. */
  private final Set<String> declared;

  OwnStatisticBreakdown(List<Game> games) {
    declared =
        games.stream()
            .flatMap(game -> game.tables().stream())
            .flatMap(table -> table.columns().stream())
            .map(Column::definition)
            .collect(Collectors.toSet());
  }

  Breakdown of(MatchView match) {
    Table teams = match.report().teams();
    List<Column> own =
        teams.columns().stream()
            .filter(column -> column.primary() && column.type().isNumeric())
            .filter(column -> !declared.contains(column.definition()))
            .toList();
    Row total = RowTotal.of(own, teams.rows()).build();
    String winner = match.report().winner();
    List<Row> rows = new ArrayList<>();
    for (Column column : own) {
      rows.add(row(column, PER_MATCH, total));
      for (Row team : winner == null ? List.<Row>of() : teams.rows()) {
        rows.add(
            row(
                column,
                String.valueOf(team.get("id")).equals(winner) ? OF_WINNERS : OF_LOSERS,
                team));
      }
    }
    return Breakdown.by(
        STATISTIC,
        new Table("statistics", "The game's own statistics", "", List.of(), rows),
        FORMULAS,
        Breakdown.Kept.ALL);
  }

  private static Row row(Column statistic, Column figure, Row from) {
    return Row.builder()
        .set(STATISTIC, statistic.label())
        .set(figure, from.number(statistic.key()))
        .build();
  }
}
