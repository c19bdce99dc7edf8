package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;

/** Credits assists: from the game's own events or a kill's own list, or else from recent damage. */
final class Assists implements MatchListener {
  /** Who has damaged one player in this life, and when they last did. */
  private static final class Attackers {
    int[] players = new int[4];
    long[] times = new long[4];
    int size;

    void note(int player, long time) {
      int at = 0;
      while (at < size && players[at] != player) {
        at++;
      }
      if (at == players.length) {
        players = Arrays.copyOf(players, at * 2);
        times = Arrays.copyOf(times, at * 2);
      }
      players[at] = player;
      times[at] = time;
      size = Math.max(size, at + 1);
    }
  }

  private final ShooterAnalysis shooter;
  private final RoundStatistics rounds;
  private final PerPlayer<Attackers> attackers = new PerPlayer<>(player -> new Attackers());

  Assists(ShooterAnalysis shooter, RoundStatistics rounds) {
    this.shooter = shooter;
    this.rounds = rounds;
  }

  @Override
  public boolean wants(int kind) {
    if (shooter.capabilities().assistKind() != EventKinds.KILL) {
      return kind == shooter.capabilities().assistKind();
    }
    return kind == EventKinds.SPAWN || kind == EventKinds.HIT || kind == EventKinds.KILL;
  }

  @Override
  public void on(EventBatch events, int i) {
    switch (events.kind(i)) {
      case EventKinds.SPAWN -> attackers.get(events.actor(i)).size = 0;
      case EventKinds.KILL -> kill(events, i);
      case EventKinds.HIT -> {
        if (events.amount(i) > 0 && shooter.isAgainstOpponent(events, i)) {
          attackers.get(events.target(i)).note(events.actor(i), events.time(i));
        }
      }
      default -> assisted(events.actor(i), events, i);
    }
  }

  private void kill(EventBatch events, int i) {
    Attackers recent =
        events.target(i) == Roster.NONE ? new Attackers() : attackers.get(events.target(i));
    if (events.attribute(i, "assists") instanceof List<?> listed) {
      for (Object id : new LinkedHashSet<>(listed)) {
        credit(shooter.roster().player(id.toString()), events, i);
      }
    } else {
      for (int at = 0; at < recent.size; at++) {
        if (events.time(i) - recent.times[at] <= shooter.rules().assistMs()) {
          credit(recent.players[at], events, i);
        }
      }
    }
    recent.size = 0;
  }

  private void credit(int player, EventBatch events, int i) {
    int victim = events.target(i);
    if (player != events.actor(i)
        && (victim == Roster.NONE || shooter.states().areOpponents(player, victim))) {
      assisted(player, events, i);
    }
  }

  private void assisted(int player, EventBatch events, int i) {
    shooter.ledger().credit(player, ShooterColumns.ASSISTS, 1, events, i);
    rounds.contributed(player);
  }
}
