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
  private boolean anyDeath;
  private boolean anyAssistList;
  private boolean anyRoundWon;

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
      anyAssistList |= events.attribute(i, "assists") != null;
    }
    anyRoundWon |= events.kind(i) == EventKinds.ROUND_END && events.team(i) != Roster.NONE;
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    // A log with hits is a shooter's, in which no kills, shots or heals means none.
    if (kinds.get(EventKinds.HIT) || (isUneventful() && report.teams().rows().size() > 1)) {
      return;
    }
    boolean kills = kinds.get(EventKinds.KILL);
    boolean shots = kinds.get(EventKinds.SHOT);
    boolean onlyMisses = shots && !kills;
    List<Column> unknown = new ArrayList<>();
    addUnless(
        onlyMisses,
        unknown,
        ShooterColumns.DAMAGE_DONE,
        ShooterColumns.EFFECTIVE_DAMAGE,
        ShooterColumns.DAMAGE_TAKEN,
        ShooterColumns.HITS,
        ShooterColumns.ACCURACY,
        ShooterColumns.ADR);
    addUnless(shots, unknown, ShooterColumns.SHOTS);
    addUnless(kinds.get(EventKinds.HEAL), unknown, ShooterColumns.HEALING_DONE);
    addUnless(anyAssistList || onlyMisses, unknown, ShooterColumns.ASSISTS);
    addUnless(
        kills || shots,
        unknown,
        ShooterColumns.KILLS,
        ShooterColumns.HEADSHOT_KILLS,
        ShooterColumns.KAST,
        ShooterColumns.KAST_ROUNDS);
    addUnless(
        anyDeath || onlyMisses,
        unknown,
        ShooterColumns.DEATHS,
        ShooterColumns.SUICIDES,
        ShooterColumns.TEAM_KILLS,
        ShooterColumns.OPENING_KILLS,
        ShooterColumns.OPENING_DEATHS,
        ShooterColumns.TRADE_KILLS,
        ShooterColumns.TRADED_DEATHS,
        ShooterColumns.CLUTCHES_WON);
    addUnless(
        kills || shots || anyRoundWon || kinds.get(EventKinds.OBJECTIVE),
        unknown,
        ShooterColumns.SCORE);
    addUnless(kinds.get(EventKinds.SPAWN), unknown, ShooterColumns.ROUNDS_PLAYED);
    report.blank(unknown);
  }

  /** Returns whether players only came, moved and went, as at the start of any match. */
  private boolean isUneventful() {
    return kinds.get(EventKinds.SHOT, EventKinds.OBJECTIVE + 1).isEmpty()
        && kinds.nextSetBit(EventKinds.MATCH_END + 1) < 0;
  }

  private static void addUnless(boolean known, List<Column> unknown, Column... columns) {
    if (!known) {
      Collections.addAll(unknown, columns);
    }
  }
}
