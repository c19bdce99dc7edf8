package dev.postgame.analysis.shooter;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Event;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows rounds: who played them, openings, trades and KAST, and the table by round. */
final class RoundStatistics implements MatchListener {
  private static final int ROWS = 100_000;
  private static final Column NUMBER =
      Column.of("round", "Round", Type.COUNT, "Counted from 1.").totalled(Total.Simple.NONE);
  private static final Column START = Column.of("t", "Start", Type.TIME, "When the round began.");
  private static final Column END = Column.of("end", "End", Type.TIME, "When it was decided.");
  private static final Column WINNER =
      Column.of("winner", "Winner", Type.TEAM, "The team that won it.");
  private static final Column WINNING_SIDE =
      Column.of(
              "winning_side", "Side", Type.TEXT, "The side that won it, where teams change sides.")
          .secondary();
  private static final Column OPENER =
      Column.of(
          "opening_killer", "Opening kill", Type.PLAYER, "Who made its first kill of an opponent.");
  private static final Column OPENED =
      Column.of("opening_victim", "Opening death", Type.PLAYER, "Who died in that kill.");

  static final Table TABLE =
      Table.of(
          "rounds",
          "Rounds",
          "",
          List.of(NUMBER, START, END, WINNER, ShooterColumns.KILLS, OPENER, OPENED, WINNING_SIDE));

  private record Kill(long time, int victim) {}

  /** One player's round. */
  private static final class PlayerRound {
    final Deque<Kill> recentKills = new ArrayDeque<>();
    @Nullable Event spawn;
    long since;
    boolean played;

    /** Whether the first spawn came after the round was decided. */
    boolean late;

    boolean died;
    boolean contributed;
  }

  private final ShooterAnalysis shooter;
  private final CreditLedger ledger;
  private final List<Row> rows = new ArrayList<>();
  private PerPlayer<PlayerRound> parts = new PerPlayer<>(player -> new PlayerRound());
  private Row.Builder row = Row.builder().set(START, 0L);
  private long closed;
  private long kills;
  private long decidedAt;
  private boolean anyRound;
  private boolean opened;
  private boolean decided;

  RoundStatistics(ShooterAnalysis shooter) {
    this.shooter = shooter;
    this.ledger = shooter.ledger();
  }

  boolean anyRound() {
    return anyRound;
  }

  /** Notes a kill, an assist or a traded death in the current round. */
  void contributed(int player) {
    parts.get(player).contributed = true;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN
        || kind == EventKinds.KILL
        || kind == EventKinds.ROUND_START
        || kind == EventKinds.ROUND_END;
  }

  @Override
  public void on(EventBatch events, int i) {
    switch (events.kind(i)) {
      case EventKinds.SPAWN -> {
        PlayerRound part = parts.get(events.actor(i));
        part.spawn = part.played ? part.spawn : ledger.hold(events, i);
        part.since = part.played ? part.since : events.time(i);
        part.late = part.played ? part.late : decided;
        part.played = true;
      }
      case EventKinds.KILL -> kill(events, i);
      case EventKinds.ROUND_START -> {
        // They spawned in the countdown to this round.
        parts.made().forEach(part -> part.played &= !part.late);
        close(events.time(i));
        row.set(START, events.time(i));
        anyRound = true;
      }
      default -> {
        if (decided) {
          // Its round_start was lost, so what it held went to the round before.
          close(events.time(i));
        }
        row.set(END, events.time(i)).set(WINNER, shooter.roster().teamIdOrNull(events.team(i)));
        row.set(WINNING_SIDE, events.attribute(i, "side") instanceof String side ? side : null);
        anyRound = true;
        decided = true;
        decidedAt = events.time(i);
      }
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    close(endMs);
    report.table(TABLE.withRows(rows));
    if (closed > ROWS) {
      report
          .problems()
          .note(
              null,
              0,
              "list-cut",
              "only the first " + ROWS + " rounds are listed; the totals are whole");
    }
  }

  private void kill(EventBatch events, int i) {
    int killer = events.actor(i);
    int victim = events.target(i);
    long time = events.time(i);
    if (victim == Roster.NONE) {
      contributed(killer);
      kills++;
      return;
    }
    parts.get(victim).died = true;
    if (!shooter.isAgainstOpponent(events, i)) {
      return;
    }
    contributed(killer);
    kills++;
    if (!opened) {
      opened = true;
      ledger.credit(killer, ShooterColumns.OPENING_KILLS, 1, events, i);
      ledger.credit(victim, ShooterColumns.OPENING_DEATHS, 1, events, i);
      row.set(OPENER, shooter.roster().id(killer)).set(OPENED, shooter.roster().id(victim));
    }
    Deque<Kill> avenged = recentKills(victim, time);
    if (!avenged.isEmpty()) {
      ledger.credit(killer, ShooterColumns.TRADE_KILLS, 1, events, i);
    }
    while (!avenged.isEmpty()) {
      int traded = avenged.removeFirst().victim;
      ledger.credit(traded, ShooterColumns.TRADED_DEATHS, 1, events, i);
      contributed(traded);
    }
    recentKills(killer, time).add(new Kill(time, victim));
  }

  private Deque<Kill> recentKills(int player, long now) {
    Deque<Kill> recent = parts.get(player).recentKills;
    while (!recent.isEmpty()
        && (now - recent.getFirst().time >= shooter.rules().tradeMs()
            || recent.size() > Limits.PLAYERS)) {
      recent.removeFirst();
    }
    return recent;
  }

  private void close(long time) {
    if (anyRound) {
      creditPlayers(decided ? decidedAt : time);
      if (closed++ < ROWS) {
        rows.add(row.set(NUMBER, closed).set(ShooterColumns.KILLS, kills).build());
      }
    } else {
      // What comes before the first round belongs to none.
      ShooterColumns.OF_ROUNDS.forEach(ledger::clear);
    }
    parts = new PerPlayer<>(player -> new PlayerRound());
    row = Row.builder();
    kills = 0;
    opened = false;
    decided = false;
  }

  private void creditPlayers(long end) {
    for (int player = 0; player < parts.made().size(); player++) {
      PlayerRound part = parts.get(player);
      if (part.played) {
        ledger.credit(player, ShooterColumns.ROUNDS_PLAYED, 1, part.spawn);
        ledger.credit(
            player, ShooterColumns.TIME_PLAYED, (double) Math.max(0, end - part.since), null);
        if (part.contributed || !part.died) {
          ledger.credit(player, ShooterColumns.KAST_ROUNDS, 1, part.spawn);
        }
      }
    }
  }
}
