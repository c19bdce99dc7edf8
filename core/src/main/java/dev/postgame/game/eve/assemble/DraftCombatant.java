package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.model.PilotLog;
import dev.postgame.game.eve.read.ScannedLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Combatant} of whom more may yet be learned. There is one instance for each. */
final class DraftCombatant {

  final String name;
  Combatant.Role role;
  final List<ScannedLog> logs = new ArrayList<>(0);
  @Nullable String ship;
  @Nullable FightSide side;

  private @Nullable Combatant settled;

  DraftCombatant(String name, Combatant.Role role) {
    this.name = name;
    this.role = role;
  }

  boolean isPilot() {
    return role == Combatant.Role.PILOT;
  }

  boolean isUnidentified() {
    return role == Combatant.Role.UNIDENTIFIED;
  }

  boolean isListener() {
    return !logs.isEmpty();
  }

  boolean opposes(DraftCombatant other) {
    return side != null && other.side == side.other();
  }

  List<PilotLog> extents() {
    return logs.stream().map(ScannedLog::extent).toList();
  }

  /** Returns the combatant, which joins the list when it is first asked for. */
  Combatant settle(List<Combatant> all) {
    if (settled == null) {
      settled = new Combatant(all.size(), name, role, ship, side, extents());
      all.add(settled);
    }
    return settled;
  }

  long lastLogged() {
    return logs.stream().mapToLong(ScannedLog::lastSecond).max().orElse(Long.MIN_VALUE);
  }

  /** Notes the hull, unless it is the capsule that an earlier one left behind. */
  void flies(@Nullable String hull) {
    if (hull != null && (ship == null || ItemTypes.isCapsule(ship))) {
      ship = hull;
    }
  }
}
