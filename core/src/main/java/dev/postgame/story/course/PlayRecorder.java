package dev.postgame.story.course;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Report;
import dev.postgame.timeline.LivePlayerState;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Keeps a match's plays. Past {@link #MOST_PLAYS} it keeps none, and does no more work. */
public final class PlayRecorder implements MatchListener {
  public static final int MOST_PLAYS = 5000;

  /** The rest of a kill goes to those who did the damage. */
  private static final double KILLERS_SHARE = 0.5;

  /** Even where the dead stay dead, a few come back: a player reconnects, or takes over a bot. */
  private static final int DEATHS_PER_STRAY_RETURN = 10;

  private final OpenMatch match;
  private final Roster roster;
  private final PlayerStates states;
  private final List<Play> plays = new ArrayList<>();

  /** By victim and then by opponent, the damage in this life. */
  private final PerPlayer<Map<Integer, Double>> damage = new PerPlayer<>(victim -> new TreeMap<>());

  private final BitSet deadInRound = new BitSet();
  private int deaths;
  private int returns;

  public PlayRecorder(OpenMatch match) {
    this.match = match;
    this.roster = match.roster();
    this.states = new PlayerStates(roster);
  }

  /** Returns the course of the match, once it has ended. */
  public MatchCourse course(Report report) {
    return new MatchCourse(
        report,
        roster,
        match.report().format(),
        match.report().tradeMs(),
        isFull() ? List.of() : plays,
        isFull(),
        returns * DEATHS_PER_STRAY_RETURN > deaths);
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN || (kind >= EventKinds.HIT && kind <= EventKinds.ROUND_END);
  }

  @Override
  public void on(EventBatch events, int i) {
    if (isFull()) {
      return;
    }
    int player = events.actor(i);
    if (events.kind(i) == EventKinds.HIT) {
      hit(player, events.target(i), events.amount(i));
    }
    boolean wasAlive = player != Roster.NONE && states.of(player).isAlive();
    states.on(events, i);
    switch (events.kind(i)) {
      case EventKinds.SPAWN -> comeBack(player);
      case EventKinds.KILL -> kill(events, i);
      case EventKinds.LEAVE -> {
        if (wasAlive) {
          add(events, i, Play.Kind.LEAVE, Roster.NONE, player, Map.of());
        }
      }
      case EventKinds.OBJECTIVE -> {
        int team = events.team(i) == Roster.NONE ? teamOf(player) : events.team(i);
        Map<Integer, Double> credit = player == Roster.NONE ? Map.of() : Map.of(player, 1.0);
        add(events, i, Play.Kind.OBJECTIVE, team, Roster.NONE, credit);
      }
      case EventKinds.ROUND_START, EventKinds.ROUND_END -> {
        boolean ends = events.kind(i) == EventKinds.ROUND_END;
        deadInRound.clear();
        Play.Kind kind = ends ? Play.Kind.ROUND_END : Play.Kind.ROUND_START;
        add(events, i, kind, events.team(i), Roster.NONE, Map.of());
      }
      default -> {}
    }
  }

  private boolean isFull() {
    return plays.size() > MOST_PLAYS;
  }

  private void hit(int attacker, int victim, double amount) {
    if (amount > 0 && states.areOpponents(attacker, victim) && teamOf(attacker) != Roster.NONE) {
      double health = states.of(victim).health();
      damage.get(victim).merge(attacker, health < amount ? health : amount, Double::sum);
    }
  }

  private void comeBack(int player) {
    returns += deadInRound.get(player) ? 1 : 0;
    deadInRound.clear(player);
    damage.get(player).clear();
  }

  private void kill(EventBatch events, int i) {
    int killer = events.actor(i);
    int victim = events.target(i);
    if (victim == Roster.NONE) {
      if (killer != Roster.NONE) {
        add(events, i, Play.Kind.KILL, teamOf(killer), victim, Map.of(killer, 1.0));
      }
      return;
    }
    boolean byOpponent = states.areOpponents(killer, victim);
    Map<Integer, Double> credit = credit(byOpponent ? killer : Roster.NONE, damage.get(victim));
    // A log need not tell of spawns.
    comeBack(victim);
    deadInRound.set(victim);
    deaths++;
    int others = teamOf(victim) == 0 || teamOf(victim) == 1 ? 1 - teamOf(victim) : Roster.NONE;
    if (byOpponent) {
      add(events, i, Play.Kind.KILL, teamOf(killer), victim, credit);
    } else {
      add(events, i, Play.Kind.DEATH, others, victim, credit);
    }
  }

  private static Map<Integer, Double> credit(int killer, Map<Integer, Double> damage) {
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    damage.values().forEach(all::accept);
    double total = all.getSum();
    Map<Integer, Double> credit = new TreeMap<>();
    double forKill = killer == Roster.NONE ? 0 : total > 0 ? KILLERS_SHARE : 1;
    if (total > 0) {
      damage.forEach((attacker, dealt) -> credit.put(attacker, (1 - forKill) * dealt / total));
    }
    if (killer != Roster.NONE) {
      credit.merge(killer, forKill, Double::sum);
    }
    return credit;
  }

  private void add(
      EventBatch events, int i, Play.Kind kind, int team, int victim, Map<Integer, Double> credit) {
    int[] alive = new int[2];
    double[] health = new double[2];
    int mates = 0;
    int mate = Roster.NONE;
    int opponents = 0;
    for (int player = 0; player < roster.playerCount(); player++) {
      LivePlayerState life = states.of(player);
      if (!life.isAlive()) {
        continue;
      }
      if (life.team() == 0 || life.team() == 1) {
        double share = life.health() / roster.firstMaxHealth(player);
        alive[life.team()]++;
        health[life.team()] += share < 1 ? share : 1;
      }
      if (life.team() == teamOf(victim)) {
        mates++;
        mate = player;
      } else {
        opponents++;
      }
    }
    Object detail =
        switch (kind) {
          case OBJECTIVE -> events.attribute(i, "name");
          case ROUND_END -> events.attribute(i, "reason");
          default -> events.weapon(i);
        };
    plays.add(
        new Play(
            events.time(i),
            kind,
            team,
            events.actor(i),
            victim,
            Objects.toString(detail, null),
            credit,
            new Play.Forces(alive[0], alive[1], health[0], health[1]),
            victim == Roster.NONE ? null : new Play.Loss(teamOf(victim), mates, mate, opponents)));
  }

  private int teamOf(int player) {
    return player == Roster.NONE ? Roster.NONE : states.of(player).team();
  }
}
