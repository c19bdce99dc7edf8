package dev.postgame.analysis.shooter;

import dev.postgame.analysis.Ledger;
import dev.postgame.analysis.Recaps;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Listener;
import dev.postgame.engine.Roster;
import dev.postgame.timeline.Life;

/** Credits shots, hits, damage, healing, kills and deaths. */
final class Combat implements Listener {
  private final Shooter shooter;
  private final Ledger ledger;
  private final Recaps recaps;
  private final boolean damageIsHit;

  Combat(Shooter shooter, Recaps recaps) {
    this.shooter = shooter;
    this.ledger = shooter.ledger();
    this.recaps = recaps;
    this.damageIsHit = shooter.dialect().hitKind() == Kinds.HIT;
  }

  @Override
  public boolean wants(int kind) {
    return (kind >= Kinds.SHOT && kind <= Kinds.KILL) || kind == shooter.dialect().hitKind();
  }

  @Override
  public void on(EventBatch events, int i) {
    int actor = events.actor(i);
    switch (events.kind(i)) {
      case Kinds.SHOT -> ledger.credit(actor, Stats.SHOTS, 1, events, i);
      case Kinds.HIT -> hit(events, i);
      case Kinds.KILL -> kill(events, i);
      case Kinds.HEAL -> {
        if (actor != Roster.NONE) {
          ledger.credit(actor, Stats.HEALING_DONE, events.amount(i), events, i);
        }
      }
      default -> ledger.credit(actor, Stats.HITS, 1, events, i);
    }
  }

  private void hit(EventBatch events, int i) {
    double damage = events.amount(i);
    ledger.credit(events.target(i), Stats.DAMAGE_TAKEN, damage, events, i);
    if (shooter.isAgainstOpponent(events, i)) {
      if (damageIsHit) {
        ledger.credit(events.actor(i), Stats.HITS, 1, events, i);
      }
      ledger.credit(events.actor(i), Stats.DAMAGE_DONE, damage, events, i);
      ledger.credit(
          events.actor(i),
          Stats.EFFECTIVE_DAMAGE,
          healthLost(shooter.states().of(events.target(i)), damage, events.health(i)),
          events,
          i);
    }
  }

  /**
   * A 15-point hit on 5 health takes 5. One that leaves its target alive takes all 15, even if
   * unlogged regeneration hides it.
   */
  private static double healthLost(Life target, double damage, double statedHealth) {
    if (!target.isAlive()) {
      return 0;
    }
    double left = target.healthAfter(damage, statedHealth);
    if (left > 0) {
      return Double.isNaN(statedHealth) ? damage : Math.max(damage, target.health() - left);
    }
    return target.health();
  }

  private void kill(EventBatch events, int i) {
    int killer = events.actor(i);
    int victim = events.target(i);
    ledger.credit(victim, Stats.DEATHS, 1, events, i);
    if (killer == Roster.NONE || killer == victim) {
      ledger.credit(victim, Stats.SUICIDES, 1, events, i);
    } else if (shooter.isAgainstOpponent(events, i)) {
      ledger.credit(killer, Stats.KILLS, 1, events, i);
      if (events.is(i, EventBatch.HEADSHOT)) {
        ledger.credit(killer, Stats.HEADSHOT_KILLS, 1, events, i);
      }
    } else {
      ledger.credit(killer, Stats.TEAM_KILLS, 1, events, i);
    }
    if (recaps.hasRoom()) {
      recaps.add(events.time(i), victim, "The last seconds of " + shooter.roster().name(victim));
    }
  }
}
