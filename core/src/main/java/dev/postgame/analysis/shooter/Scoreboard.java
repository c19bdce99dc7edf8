package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.table.RowTotal;
import dev.postgame.timeline.LivePlayerState;
import java.util.ArrayList;
import java.util.List;

/** Makes the players and teams tables from the ledger, once the other analyses have finished. */
final class Scoreboard implements MatchListener {
  private final ShooterAnalysis shooter;
  private final RoundStatistics rounds;
  private final List<SplitTable> splits;
  private final List<Column> credited;
  private final List<Column> statistics;

  Scoreboard(ShooterAnalysis shooter, RoundStatistics rounds, List<SplitTable> splits) {
    this.splits = splits;
    this.credited = shooter.capabilities().credited();
    this.statistics = shooter.capabilities().columns();
    this.shooter = shooter;
    this.rounds = rounds;
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return false;
  }

  @Override
  public void on(EventBatch events, int i) {}

  @Override
  public void finish(long endMs, ReportBuilder report) {
    Roster roster = shooter.roster();
    List<Row> players = new ArrayList<>();
    PerPlayer<RowTotal> totals = new PerPlayer<>(team -> new RowTotal());
    for (int player = 0; player < roster.playerCount(); player++) {
      Row row = row(player, endMs);
      players.add(row);
      if (shooter.teamOf(player) != Roster.NONE) {
        totals.get(shooter.teamOf(player)).add(statistics, row);
      }
    }
    List<Row> teams = new ArrayList<>();
    for (int team = 0; team < roster.teamCount(); team++) {
      teams.add(
          totals
              .get(team)
              .row(statistics)
              .set(Columns.ID, roster.teamId(team))
              .set(Columns.NAME, roster.teamName(team))
              .set(ShooterColumns.SCORE, shooter.score().of(team))
              .build());
    }
    report.players(shooter.capabilities().playerColumns(), players);
    report.teams(shooter.capabilities().teamColumns(), teams);
    shooter.ledger().addEvidence(report);
  }

  private Row row(int player, long endMs) {
    Roster roster = shooter.roster();
    LivePlayerState life = shooter.states().of(player);
    Row.Builder row =
        Row.builder()
            .set(Columns.ID, roster.id(player))
            .set(Columns.NAME, roster.name(player))
            .set(Columns.TEAM, roster.teamIdOrNull(life.team()));
    for (Column column : credited) {
      boolean known = rounds.anyRound() || !ShooterColumns.OF_ROUNDS.contains(column);
      row.set(column, known ? shooter.ledger().total(player, column) : null);
    }
    row.set(ShooterColumns.DISTANCE, shooter.states().anyPosition() ? life.distance() : null)
        .set(ShooterColumns.TIME_ALIVE, life.timeAliveMs(endMs));
    splits.forEach(split -> split.label(player, row));
    return shooter.capabilities().complete(statistics, row);
  }
}
