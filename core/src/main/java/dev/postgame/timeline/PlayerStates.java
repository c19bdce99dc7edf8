package dev.postgame.timeline;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import java.util.Arrays;

/** Applies the standard events to the players. */
public final class PlayerStates implements MatchListener {
  private final Roster roster;
  private LivePlayerState[] lives = {};
  private boolean anyPosition;
  private boolean anyMove;

  public PlayerStates(Roster roster) {
    this.roster = roster;
  }

  public LivePlayerState of(int player) {
    if (player >= lives.length) {
      admitNewPlayers();
    }
    return lives[player];
  }

  /** Returns whether both are players, and of different teams. */
  public boolean areOpponents(int player, int other) {
    return player != Roster.NONE && other != Roster.NONE && of(player).team != of(other).team;
  }

  /** Returns whether any event so far has placed a player. */
  public boolean anyPosition() {
    return anyPosition;
  }

  /** Returns whether any move has been logged so far. */
  public boolean anyMove() {
    return anyMove;
  }

  PlayerStates copy() {
    PlayerStates copy = new PlayerStates(roster);
    copy.lives = Arrays.stream(lives).map(LivePlayerState::copy).toArray(LivePlayerState[]::new);
    return copy;
  }

  @Override
  public Phase phase() {
    return Phase.STATE;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.MOVE) {
      anyMove = true;
      place(events.actor(i), events.x(i), events.y(i), events.z(i));
    } else {
      onOther(events, i);
    }
  }

  private void onOther(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.SPAWN) {
      of(events.actor(i)).begin(events.time(i), events.health(i));
    }
    place(events.actor(i), events.x(i), events.y(i), events.z(i));
    place(events.target(i), events.targetX(i), events.targetY(i), events.targetZ(i));
    change(events, i);
  }

  private void place(int player, double x, double y, double z) {
    if (player != Roster.NONE && !Double.isNaN(x) && of(player).alive) {
      of(player).moveTo(x, y, z);
      anyPosition = true;
    }
  }

  private void change(EventBatch events, int i) {
    switch (events.kind(i)) {
      case EventKinds.HIT -> hit(of(events.target(i)), events.amount(i), events.health(i));
      case EventKinds.HEAL -> heal(of(events.target(i)), events.amount(i), events.health(i));
      case EventKinds.KILL -> {
        if (events.target(i) != Roster.NONE) {
          of(events.target(i)).end(events.time(i));
          of(events.target(i)).health = 0;
        }
      }
      case EventKinds.JOIN -> join(of(events.actor(i)), events.team(i), events.health(i));
      case EventKinds.LEAVE -> of(events.actor(i)).leaveMap(events.time(i));
      case EventKinds.ROUND_START -> {
        for (LivePlayerState life : lives) {
          life.leaveMap(events.time(i));
        }
      }
      default -> {}
    }
  }

  private static void hit(LivePlayerState life, double damage, double stated) {
    if (life.alive) {
      life.health = life.healthAfter(damage, stated);
    }
  }

  private static void heal(LivePlayerState life, double amount, double stated) {
    if (life.alive) {
      double ceiling = Math.max(life.maxHealth, life.health);
      life.health = Double.isNaN(stated) ? Math.min(ceiling, life.health + amount) : stated;
    }
  }

  private static void join(LivePlayerState life, int team, double maxHealth) {
    life.team = team == Roster.NONE ? life.team : team;
    life.maxHealth = Double.isNaN(maxHealth) ? life.maxHealth : maxHealth;
  }

  private void admitNewPlayers() {
    int known = lives.length;
    lives = Arrays.copyOf(lives, roster.playerCount());
    for (int player = known; player < lives.length; player++) {
      lives[player] = new LivePlayerState(roster.firstTeam(player), roster.firstMaxHealth(player));
    }
  }
}
