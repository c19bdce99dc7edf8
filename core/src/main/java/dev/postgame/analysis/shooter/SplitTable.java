package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes the table of a {@link LogCapabilities.Split}. It counts nothing itself: whatever the ledger
 * gained since a player's last change goes to what they were, so the parts always add up to the
 * whole.
 */
final class SplitTable implements MatchListener {
  private static final class Parts {
    final Map<String, Map<Column, Double>> byLabel = new TreeMap<>();
    final IdentityHashMap<Column, Double> settled = new IdentityHashMap<>();
    String label = UNLABELLED;
  }

  private static final String UNLABELLED = "";

  private final ShooterAnalysis shooter;
  private final LogCapabilities.Split split;
  private final List<Column> figures;
  private final PerPlayer<Parts> players = new PerPlayer<>(player -> new Parts());

  SplitTable(ShooterAnalysis shooter, LogCapabilities.Split split) {
    this.shooter = shooter;
    this.split = split;
    this.figures = split.figures();
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN;
  }

  @Override
  public void on(EventBatch events, int i) {
    Parts parts = players.get(events.actor(i));
    if (events.attribute(i, split.by().key()) instanceof String label
        && !label.equals(parts.label)) {
      settle(events.actor(i), events.time(i));
      parts.label = label;
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    List<Row> rows = new ArrayList<>();
    for (int player = 0; player < shooter.roster().playerCount(); player++) {
      settle(player, endMs);
      String id = shooter.roster().id(player);
      players.get(player).byLabel.forEach((label, part) -> rows.add(row(id, label, part)));
    }
    report.table(split.table().withRows(rows));
  }

  /** Sets what the player was for the longest time alive. */
  void label(int player, Row.Builder row) {
    players.get(player).byLabel.entrySet().stream()
        .filter(part -> !part.getKey().isEmpty())
        .max(
            Comparator.comparingDouble(
                part -> part.getValue().getOrDefault(ShooterColumns.TIME_ALIVE, 0.0)))
        .ifPresent(part -> row.set(split.by(), part.getKey()));
  }

  private void settle(int player, long time) {
    Parts parts = players.get(player);
    for (Column column : figures) {
      double total =
          column.equals(ShooterColumns.TIME_ALIVE)
              ? shooter.states().of(player).timeAliveMs(time)
              : shooter.ledger().total(player, column);
      double gain = total - parts.settled.getOrDefault(column, 0.0);
      if (gain != 0) {
        parts.settled.put(column, total);
        parts
            .byLabel
            .computeIfAbsent(parts.label, unused -> new IdentityHashMap<>())
            .merge(column, gain, Double::sum);
      }
    }
  }

  private Row row(String player, String label, Map<Column, Double> part) {
    Row.Builder row =
        Row.builder().set(Columns.PLAYER, player).set(split.by(), label.isEmpty() ? null : label);
    figures.forEach(column -> row.set(column, part.getOrDefault(column, 0.0)));
    return shooter.capabilities().complete(figures, row);
  }
}
