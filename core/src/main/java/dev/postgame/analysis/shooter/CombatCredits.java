package dev.postgame.analysis.shooter;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.analysis.RecapRecorder;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.timeline.LivePlayerState;

/** Credits shots, hits, damage, healing, kills and deaths. */
final class CombatCredits implements MatchListener {
  private final ShooterAnalysis shooter;
  private final CreditLedger ledger;
  private final RecapRecorder recaps;
  private final boolean damageIsHit;

  CombatCredits(ShooterAnalysis shooter, RecapRecorder recaps) {
    this.shooter = shooter;
    this.ledger = shooter.ledger();
    this.recaps = recaps;
    this.damageIsHit = shooter.capabilities().hitKind() == EventKinds.HIT;
  }

  @Override
  public boolean wants(int kind) {
    return (kind >= EventKinds.SHOT && kind <= EventKinds.KILL)
        || kind == shooter.capabilities().hitKind();
  }

  @Override
  public void on(EventBatch events, int i) {
    int actor = events.actor(i);
    switch (events.kind(i)) {
      case EventKinds.SHOT -> ledger.credit(actor, ShooterColumns.SHOTS, 1, events, i);
      case EventKinds.HIT -> hit(events, i);
      case EventKinds.KILL -> kill(events, i);
      case EventKinds.HEAL -> {
        if (actor != Roster.NONE) {
          ledger.credit(actor, ShooterColumns.HEALING_DONE, events.amount(i), events, i);
        }
      }
      default -> ledger.credit(actor, ShooterColumns.HITS, 1, events, i);
    }
  }

  private void hit(EventBatch events, int i) {
    double damage = events.amount(i);
    ledger.credit(events.target(i), ShooterColumns.DAMAGE_TAKEN, damage, events, i);
    if (shooter.isAgainstOpponent(events, i)) {
      if (damageIsHit) {
        ledger.credit(events.actor(i), ShooterColumns.HITS, 1, events, i);
      }
      ledger.credit(events.actor(i), ShooterColumns.DAMAGE_DONE, damage, events, i);
      ledger.credit(
          events.actor(i),
          ShooterColumns.EFFECTIVE_DAMAGE,
          events.attribute(i, "health_lost") instanceof Integer known
              ? known
              : healthLost(shooter.states().of(events.target(i)), damage, events.health(i)),
          events,
          i);
    }
  }

  /**
   * A 15-point hit on 5 health takes 5. One that leaves its target alive takes all 15, even if
   * unlogged regeneration hides it.
   */
  private static double healthLost(LivePlayerState target, double damage, double statedHealth) {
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
    if (events.is(i, EventBatch.UNCOUNTED)) {
      return;
    }
    int killer = events.actor(i);
    int victim = events.target(i);
    if (victim != Roster.NONE) {
      ledger.credit(victim, ShooterColumns.DEATHS, 1, events, i);
    }
    if (killer == Roster.NONE || killer == victim) {
      ledger.credit(victim, ShooterColumns.SUICIDES, 1, events, i);
    } else if (shooter.isAgainstOpponent(events, i)) {
      ledger.credit(killer, ShooterColumns.KILLS, 1, events, i);
      if (events.is(i, EventBatch.HEADSHOT)) {
        ledger.credit(killer, ShooterColumns.HEADSHOT_KILLS, 1, events, i);
      }
    } else {
      ledger.credit(killer, ShooterColumns.TEAM_KILLS, 1, events, i);
    }
    if (victim != Roster.NONE && recaps.hasRoom()) {
      recaps.add(events.time(i), victim, "The last seconds of " + shooter.roster().name(victim));
    }
  }
}
