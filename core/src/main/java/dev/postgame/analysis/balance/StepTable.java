package dev.postgame.analysis.balance;

import dev.postgame.analysis.OwnTypes;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Setting;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes the table of how far players get through a sequence of events that the user names. */
public final class StepTable implements MatchListener {
  private static final int MOST_STEPS = 100;

  public static final Setting<List<String>> SETTING =
      new Setting<>(
          "steps",
          "TYPES",
          "Count the players who have these events in turn, such as x-key,x-door,x-exit.",
          StepTable::types);

  private static final Column STEP =
      Column.of("step", "Step", Type.TEXT, "Its number, and its type of event.");
  private static final Column PLAYERS =
      Column.of("players", "Players", Type.COUNT, "All players; one in two matches counts twice.")
          .secondary();
  private static final Column REACHED =
      Column.of("reached", "Reached", Type.COUNT, "Players who had it, after each step before.");
  private static final Column REACH_RATE =
      Column.of("reach_rate", "Reached by", Type.SHARE, "Their share of all players.")
          .ratio(REACHED, PLAYERS);
  private static final Column STOPPED =
      Column.of("stopped", "Stopped", Type.COUNT, "Players who reached it, and not the next.");
  private static final Column STOP_RATE =
      Column.of("stop_rate", "Stopped after it", Type.SHARE, "Their share of those who reached it.")
          .ratio(STOPPED, REACHED);

  public static final Table TABLE =
      Table.of(
          "steps", "Steps", "", List.of(STEP, PLAYERS, REACHED, REACH_RATE, STOPPED, STOP_RATE));

  private static final class Progress {
    int steps;
  }

  private final OpenMatch match;
  private final List<String> types;
  private final PerPlayer<Progress> players = new PerPlayer<>(player -> new Progress());

  public StepTable(OpenMatch match) {
    this.match = match;
    this.types = match.settings().get(SETTING).orElse(List.of());
  }

  @Override
  public boolean wants(int kind) {
    return types.contains(match.kinds().name(kind));
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.actor(i) != Roster.NONE) {
      Progress progress = players.get(events.actor(i));
      if (progress.steps < types.size()
          && types.get(progress.steps).equals(match.kinds().name(events.kind(i)))) {
        progress.steps++;
      }
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    List<Row> rows = new ArrayList<>();
    for (int step = 1; step <= types.size(); step++) {
      Row.Builder row =
          Row.builder()
              .set(STEP, step + ". " + types.get(step - 1))
              .set(PLAYERS, match.roster().playerCount())
              .set(REACHED, reached(step));
      if (step < types.size()) {
        row.set(STOPPED, reached(step) - reached(step + 1));
      }
      rows.add(RowTotal.withRatios(TABLE.columns(), row).build());
    }
    report.table(TABLE.withRows(rows));
  }

  private long reached(int step) {
    return players.made().stream().filter(progress -> progress.steps >= step).count();
  }

  /** A type that is not a standard one is the game's own, with or without its prefix. */
  private static List<String> types(String text) {
    List<String> types = Stream.of(text.split(",", -1)).map(String::strip).toList();
    if (types.contains("") || types.size() > MOST_STEPS) {
      throw new IllegalArgumentException(
          "give 1 to " + MOST_STEPS + " types of event, with commas between them");
    }
    return types.stream()
        .map(
            type ->
                EventKinds.STANDARD.contains(type) || type.startsWith(OwnTypes.PREFIX)
                    ? type
                    : OwnTypes.PREFIX + type)
        .toList();
  }
}
