package dev.postgame.game.server.statistics;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table of who healed whom: the busiest healer first, and each one's main patient first. */
final class HealingTable implements MatchListener {
  private static final Column TARGET =
      Column.of("target", "Healed", Column.Type.PLAYER, "The player who was healed.");
  private static final Column HEALING =
      Column.of("healing_done", "Healing", Column.Type.AMOUNT, "Healing given, as logged.");
  private static final Column SHARE =
      Column.of("share", "Share", Column.Type.SHARE, "Of all that this healer gave.");

  static final Table TABLE =
      Table.of("heals", "Who healed whom", "", List.of(Columns.PLAYER, TARGET, HEALING, SHARE));

  private final Roster roster;
  private final PerPlayer<Map<Integer, Double>> given = new PerPlayer<>(healer -> new TreeMap<>());

  HealingTable(Roster roster) {
    this.roster = roster;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.HEAL;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.actor(i) != Roster.NONE && events.amount(i) > 0) {
      given.get(events.actor(i)).merge(events.target(i), events.amount(i), Double::sum);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    report.table(
        TABLE.withRows(
            IntStream.range(0, given.made().size())
                .boxed()
                .sorted(Comparator.comparingDouble(healer -> -total(healer)))
                .flatMap(this::rows)
                .toList()));
  }

  private Stream<Row> rows(int healer) {
    double total = total(healer);
    return given.get(healer).entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(
            healed ->
                Row.builder()
                    .set(Columns.PLAYER, roster.id(healer))
                    .set(TARGET, roster.id(healed.getKey()))
                    .set(HEALING, healed.getValue())
                    .set(SHARE, healed.getValue() / total)
                    .build());
  }

  private double total(int healer) {
    return given.get(healer).values().stream().mapToDouble(Double::doubleValue).sum();
  }
}
