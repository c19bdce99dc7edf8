package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Limits;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table of who killed whom. */
final class DuelTable implements MatchListener {
  private static final int ROWS = 100_000;
  private static final Column VICTIM =
      Column.of("target", "Victim", Column.Type.PLAYER, "The opponent who was killed.");

  static final Table TABLE =
      Table.of(
          "duels", "Who killed whom", "", List.of(Columns.PLAYER, VICTIM, ShooterColumns.KILLS));

  private final ShooterAnalysis shooter;
  private final Map<Integer, long[]> killsByPair = new HashMap<>();
  private boolean cut;

  DuelTable(ShooterAnalysis shooter) {
    this.shooter = shooter;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.KILL;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (shooter.states().areOpponents(events.actor(i), events.target(i))) {
      Integer pair = events.actor(i) * Limits.PLAYERS + events.target(i);
      if (killsByPair.size() < ROWS || killsByPair.containsKey(pair)) {
        killsByPair.computeIfAbsent(pair, unused -> new long[1])[0]++;
      } else {
        cut = true;
      }
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    Roster roster = shooter.roster();
    List<Row> rows =
        killsByPair.entrySet().stream()
            .sorted(
                Comparator.<Map.Entry<Integer, long[]>>comparingLong(entry -> -entry.getValue()[0])
                    .thenComparing(Map.Entry.comparingByKey()))
            .map(
                entry ->
                    Row.builder()
                        .set(Columns.PLAYER, roster.id(entry.getKey() / Limits.PLAYERS))
                        .set(VICTIM, roster.id(entry.getKey() % Limits.PLAYERS))
                        .set(ShooterColumns.KILLS, entry.getValue()[0])
                        .build())
            .toList();
    report.table(TABLE.withRows(rows));
    if (cut) {
      report
          .problems()
          .note(
              null,
              0,
              "list-cut",
              "only the first "
                  + ROWS
                  + " pairs of killer and victim are listed; the totals are whole");
    }
  }
}
