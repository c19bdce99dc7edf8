package dev.postgame.analysis.shooter;

import dev.postgame.analysis.SwingColumns;
import dev.postgame.engine.EventKinds;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.table.RowTotal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a game's log departs from the standard events: what more it tells, and what it cannot.
 *
 * @param leading the columns shown first; all others are then secondary. Empty for the usual order
 * @param unknown the columns that the log cannot fill. Without {@link ShooterColumns#DISTANCE} it
 *     has no movement, and so no playback
 * @param assistKind the kind of event that credits an assist; {@link EventKinds#KILL} for the
 *     standard rules
 * @param hitKind the kind of event that counts as a shot that hit
 */
public record LogCapabilities(
    List<Column> leading,
    List<Column> unknown,
    int assistKind,
    int hitKind,
    List<Credit> credits,
    List<Split> splits) {
  public static final LogCapabilities STANDARD =
      new LogCapabilities(
          List.of(), List.of(), EventKinds.KILL, EventKinds.HIT, List.of(), List.of());

  /**
   * A statistic that events of one kind add to: their amount if the column holds amounts or
   * durations, or else 1.
   *
   * @param toTarget whether it goes to the event's target, and not to its player
   * @param having attributes that the event must have
   */
  public record Credit(int kind, Column column, boolean toTarget, Map<String, Object> having) {
    public static Credit of(int kind, Column column) {
      return new Credit(kind, column, false, Map.of());
    }

    public Credit forTarget() {
      return new Credit(kind, column, true, having);
    }

    public Credit when(String attribute, Object value) {
      return new Credit(kind, column, toTarget, Map.of(attribute, value));
    }
  }

  /**
   * A table of each player's figures by something that holds from spawn to spawn, such as a side.
   *
   * @param by its key is the attribute of the spawn events. As a leading column, it shows what each
   *     player was longest
   * @param columns the figures; a ratio's parts must be among them
   */
  public record Split(String key, String title, Column by, List<Column> columns) {
    List<Column> figures() {
      return Stream.concat(columns.stream(), Stream.of(ShooterColumns.TIME_ALIVE))
          .distinct()
          .toList();
    }

    Table table() {
      return Table.of(
          key,
          title,
          "",
          Stream.concat(Stream.of(Columns.PLAYER, by), figures().stream()).toList());
    }
  }

  public boolean knows(Column column) {
    return !unknown.contains(column);
  }

  /** Returns this with other columns that the log cannot fill. */
  public LogCapabilities lacking(List<Column> columns) {
    return new LogCapabilities(leading, columns, assistKind, hitKind, credits, splits);
  }

  /** Returns the tables that the analyses fill, without rows. */
  public List<Table> tables() {
    return Stream.concat(
            Stream.of(
                ReportBuilder.teamsTable(teamColumns()),
                ReportBuilder.playersTable(playerColumns()),
                WeaponUsage.TABLE,
                DuelTable.TABLE,
                RoundStatistics.TABLE),
            splits.stream().map(Split::table))
        .toList();
  }

  List<Column> playerColumns() {
    return Stream.of(
            List.of(Columns.ID, Columns.NAME, Columns.TEAM),
            columns(),
            List.of(SwingColumns.SWING, SwingColumns.ROUND_SWING))
        .flatMap(List::stream)
        .toList();
  }

  List<Column> teamColumns() {
    return Stream.concat(
            Stream.of(Columns.ID, Columns.NAME, ShooterColumns.SCORE),
            columns().stream().filter(column -> column.type().isNumeric()))
        .toList();
  }

  /** Returns the columns whose totals are in the ledger. */
  List<Column> credited() {
    Set<Column> columns = new LinkedHashSet<>(ShooterColumns.ALL);
    credits.forEach(credit -> columns.add(credit.column()));
    if (leading.contains(ShooterColumns.DAMAGE_PER_MINUTE)) {
      columns.add(ShooterColumns.TIME_PLAYED);
    }
    return List.copyOf(columns);
  }

  /** Returns a player's statistics, as they are shown. */
  List<Column> columns() {
    if (leading.isEmpty()) {
      return credited();
    }
    return Stream.concat(
            leading.stream().map(LogCapabilities::primary),
            credited().stream().filter(column -> !leading.contains(column)).map(Column::secondary))
        .toList();
  }

  /** Blanks what the log cannot tell, and works out the ratios from what is left. */
  Row complete(List<Column> columns, Row.Builder row) {
    unknown.forEach(column -> row.set(column, null));
    return RowTotal.withRatios(columns, row).build();
  }

  private static Column primary(Column column) {
    return new Column(
        column.key(),
        column.label(),
        column.type(),
        column.unit(),
        column.definition(),
        column.total(),
        true);
  }
}
