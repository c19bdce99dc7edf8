package dev.postgame.analysis.balance;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.report.ReportBuilder;
import dev.postgame.timeline.PlayerStates;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Infers how long each weapon was in use. Logs do not say what a player holds, so it is the weapon
 * last seen to shoot, hit or kill; a life's first counts from its spawn.
 */
public final class WeaponTime implements MatchListener {
  public static final Column LIVES =
      Column.of("lives", "Lives", Type.COUNT, "Lives in which it was in use. Inferred.")
          .secondary();
  public static final Column TIME_USED =
      Column.of(
              "time_used_ms",
              "Time in use",
              Type.DURATION,
              "Time alive with it as the weapon last seen; a life's first counts from the spawn. Inferred.")
          .secondary();

  private static final int MOST_USES = 50_000;

  private static final class Use {
    final String weapon;
    long lives;
    long timeMs;
    long lastLife;

    Use(String weapon) {
      this.weapon = weapon;
    }
  }

  private static final class Holder {
    final Map<String, Use> uses = new HashMap<>();
    @Nullable Use held;
    long life;
    long settledLife;
    long settledMs;
    boolean seenInLife;
  }

  private final PlayerStates states;
  private final PerPlayer<Holder> holders = new PerPlayer<>(player -> new Holder());
  private int uses;

  public WeaponTime(PlayerStates states) {
    this.states = states;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN
        || kind == EventKinds.SHOT
        || kind == EventKinds.HIT
        || kind == EventKinds.KILL;
  }

  @Override
  public void on(EventBatch events, int i) {
    int player = events.actor(i);
    String weapon = events.weapon(i);
    if (events.kind(i) == EventKinds.SPAWN) {
      Holder holder = holders.get(player);
      settle(player, events.time(i));
      holder.life++;
      holder.seenInLife = false;
    } else if (player != Roster.NONE && weapon != null && states.of(player).isAlive()) {
      Holder holder = holders.get(player);
      if (holder.held == null || !holder.held.weapon.equals(weapon)) {
        change(player, weapon, events, i);
      } else {
        holder.seenInLife = true;
      }
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    for (int player = 0; player < holders.made().size(); player++) {
      settle(player, endMs);
    }
  }

  /** Sets a player's figures for a weapon, once the match has ended. */
  public void fill(int player, String weapon, Row.Builder row) {
    Use use = holders.get(player).uses.get(weapon);
    if (use != null && use.lives > 0) {
      row.set(LIVES, use.lives).set(TIME_USED, use.timeMs);
    }
  }

  private void change(int player, String weapon, EventBatch events, int i) {
    Holder holder = holders.get(player);
    // A fall is not what the player holds, though a log may name it as their weapon.
    boolean isHeld =
        events.target(i) == Roster.NONE || states.areOpponents(player, events.target(i));
    if (isHeld && (holder.uses.containsKey(weapon) || uses++ < MOST_USES)) {
      if (holder.seenInLife) {
        settle(player, events.time(i));
      }
      holder.held = holder.uses.computeIfAbsent(weapon, Use::new);
      holder.seenInLife = true;
    }
  }

  /** Lives before the first weapon is seen wait for it. */
  private void settle(int player, long now) {
    Holder holder = holders.get(player);
    Use use = holder.held;
    if (use != null) {
      long alive = states.of(player).timeAliveMs(now);
      use.timeMs += alive - holder.settledMs;
      use.lives += Math.max(holder.life - holder.settledLife, use.lastLife < holder.life ? 1 : 0);
      use.lastLife = holder.life;
      holder.settledLife = holder.life;
      holder.settledMs = alive;
    }
  }
}
