package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.model.Column;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Players' statistics, each credited together with the event behind it. */
public final class CreditLedger {
  private static final int ENTRIES = 20_000;

  /**
   * Few enough that every cell can have them, so that a busy start does not use up the late cells'
   * share.
   */
  private static final int ASSURED_ENTRIES = 3;

  private static final class Cell {
    double total;
    long count;
    final List<Evidence.Entry> entries = new ArrayList<>(0);
  }

  private final OpenMatch match;
  private final boolean keepsEvidence;
  private final LinkedHashMap<String, PerPlayer<Cell>> cells = new LinkedHashMap<>();
  private int entries;

  public CreditLedger(OpenMatch match) {
    this.match = match;
    this.keepsEvidence = match.settings().wantsVisuals();
  }

  /** Adds to a player's cell on account of a batch's event. */
  public void credit(int player, Column column, double amount, EventBatch events, int i) {
    Cell cell = add(player, column, amount);
    if (hasRoom(cell)) {
      keep(cell, match.event(events, i), amount);
    }
  }

  /**
   * Adds to a player's cell on account of an earlier event, which is null if no one event is the
   * cause.
   */
  public void credit(int player, Column column, double amount, @Nullable Event event) {
    Cell cell = add(player, column, amount);
    if (event != null && hasRoom(cell)) {
      keep(cell, event, amount);
    }
  }

  /** Returns the event as an object to credit later, or null if evidence is not wanted. */
  public @Nullable Event hold(EventBatch events, int i) {
    return keepsEvidence ? match.event(events, i) : null;
  }

  public double total(int player, Column column) {
    return cell(player, column).total;
  }

  /** Takes back all that was credited in a column. */
  public void clear(Column column) {
    cells.remove(column.key());
  }

  /** Adds the events behind each cell to the report. */
  public void addEvidence(ReportBuilder report) {
    for (Map.Entry<String, PerPlayer<Cell>> column : cells.entrySet()) {
      for (int player = 0; player < match.roster().playerCount(); player++) {
        Cell cell = column.getValue().get(player);
        if (!cell.entries.isEmpty()) {
          report
              .visuals()
              .add(
                  new Evidence(
                      match.roster().id(player),
                      column.getKey(),
                      List.copyOf(cell.entries),
                      cell.count));
          if (cell.count > cell.entries.size()) {
            report
                .visuals()
                .note(
                    "Long lists of the events behind a number show only their start. The numbers count them all.");
          }
        }
      }
    }
  }

  private Cell add(int player, Column column, double amount) {
    Cell cell = cell(player, column);
    cell.total += amount;
    cell.count++;
    return cell;
  }

  private boolean hasRoom(Cell cell) {
    int kept = cell.entries.size();
    boolean unbroken = kept == cell.count - 1;
    return keepsEvidence
        && unbroken
        && entries < (kept < ASSURED_ENTRIES ? ENTRIES + ENTRIES / 4 : ENTRIES);
  }

  private void keep(Cell cell, Event event, double amount) {
    cell.entries.add(new Evidence.Entry(event, amount));
    entries++;
  }

  private Cell cell(int player, Column column) {
    PerPlayer<Cell> own = cells.get(column.key());
    if (own == null) {
      own = new PerPlayer<>(unused -> new Cell());
      cells.put(column.key(), own);
    }
    return own.get(player);
  }
}
