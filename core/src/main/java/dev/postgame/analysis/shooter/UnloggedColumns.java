package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Blanks the figures of which a match shows nothing, where a game may log any part of the standard
 * events. Attach it after the {@link ShooterAnalysis}.
 */
public final class UnloggedColumns implements MatchListener {
  private final BitSet kinds = new BitSet();
  private final boolean namesItsGame;
  private boolean anySpawnLogged;
  private boolean anyDeath;
  private boolean anyVictimUnnamed;
  private boolean anyAssistList;
  private boolean anyRoundWon;

  public UnloggedColumns(boolean namesItsGame) {
    this.namesItsGame = namesItsGame;
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return kind != EventKinds.MOVE;
  }

  @Override
  public void on(EventBatch events, int i) {
    kinds.set(events.kind(i));
    if (events.kind(i) == EventKinds.KILL) {
      anyDeath |= events.target(i) != Roster.NONE;
      anyVictimUnnamed |= events.target(i) == Roster.NONE;
      anyAssistList |= events.attribute(i, "assists") != null;
    }
    anySpawnLogged |= events.kind(i) == EventKinds.SPAWN && !events.is(i, EventBatch.INFERRED);
    anyRoundWon |= events.kind(i) == EventKinds.ROUND_END && events.team(i) != Roster.NONE;
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    if (isPlainShooter(report)) {
      return;
    }
    boolean kills = kinds.get(EventKinds.KILL);
    boolean shots = kinds.get(EventKinds.SHOT);
    boolean hitsAreLogged = kinds.get(EventKinds.HIT) || (shots && !kills);
    boolean killsAreLogged = kills || hitsAreLogged;
    List<Column> unknown = new ArrayList<>();
    addUnless(
        hitsAreLogged,
        unknown,
        ShooterColumns.DAMAGE_DONE,
        ShooterColumns.EFFECTIVE_DAMAGE,
        ShooterColumns.DAMAGE_TAKEN,
        ShooterColumns.HITS,
        ShooterColumns.ACCURACY,
        ShooterColumns.ADR);
    addUnless(shots, unknown, ShooterColumns.SHOTS);
    addUnless(kinds.get(EventKinds.HEAL), unknown, ShooterColumns.HEALING_DONE);
    addUnless(anyAssistList || hitsAreLogged, unknown, ShooterColumns.ASSISTS);
    addUnless(
        killsAreLogged,
        unknown,
        ShooterColumns.KILLS,
        ShooterColumns.HEADSHOT_KILLS,
        ShooterColumns.KAST,
        ShooterColumns.KAST_ROUNDS);
    addUnless(
        anyDeath || hitsAreLogged,
        unknown,
        ShooterColumns.DEATHS,
        ShooterColumns.TEAM_KILLS,
        ShooterColumns.OPENING_KILLS,
        ShooterColumns.OPENING_DEATHS,
        ShooterColumns.TRADE_KILLS,
        ShooterColumns.TRADED_DEATHS,
        ShooterColumns.CLUTCHES_WON);
    addUnless(
        killsAreLogged || anyRoundWon || kinds.get(EventKinds.OBJECTIVE),
        unknown,
        ShooterColumns.SCORE);
    // A log that does not say who was killed may not say who killed, either.
    addUnless((anyDeath || hitsAreLogged) && !anyVictimUnnamed, unknown, ShooterColumns.SUICIDES);
    addUnless(kinds.get(EventKinds.SPAWN), unknown, ShooterColumns.ROUNDS_PLAYED);
    report.blank(unknown);
  }

  /** In such a replay, the format says that no events of a type means that none happened. */
  private boolean isPlainShooter(ReportBuilder report) {
    boolean ownEvents = kinds.nextSetBit(EventKinds.MATCH_END + 1) >= 0;
    boolean opponents = report.teams().rows().size() > 1;
    return !namesItsGame
        && !anyVictimUnnamed
        && (kinds.get(EventKinds.HIT) || (anyDeath ? anySpawnLogged : opponents && !ownEvents));
  }

  private static void addUnless(boolean known, List<Column> unknown, Column... columns) {
    if (!known) {
      Collections.addAll(unknown, columns);
    }
  }
}
