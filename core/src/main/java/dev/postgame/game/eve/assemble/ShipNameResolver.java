package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.CombatKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An overview may show what a pilot christened their ship, which reads like a pilot's name. Such a
 * name is unmasked when that pilot's own log has the same lines from the other end.
 */
final class ShipNameResolver {
  /** One listener's lines about one other pilot, in order of time. */
  private record View(DraftCombatant listener, DraftCombatant other) {
    View reversed() {
      return new View(/* listener= */ other, /* other= */ listener);
    }
  }

  private final Map<View, List<DraftEvent>> views = new LinkedHashMap<>();
  private final Set<DraftCombatant> named = new HashSet<>();

  private ShipNameResolver(List<DraftEvent> acts) {
    for (DraftEvent act : acts) {
      if (act.action.family == CombatKind.Family.SHOT) {
        // These lines name the pilot under any overview.
        named.add(act.source);
        named.add(act.target);
      } else if (act.action.isCombat() && act.source.logs.contains(act.log)) {
        add(new View(act.source, act.target), act);
      } else if (act.action.isCombat() && act.target.logs.contains(act.log)) {
        add(new View(act.target, act.source), act);
      }
    }
  }

  /** Takes every log's acts in order of time, and puts the pilots in place of their ships. */
  static void unmask(List<DraftEvent> acts) {
    Map<DraftCombatant, DraftCombatant> owners = new ShipNameResolver(acts).owners();
    owners.forEach(
        (ship, owner) -> {
          owner.flies(ship.ship);
          ship.role = DraftCombatant.Role.THING;
        });
    for (DraftEvent act : acts) {
      act.source = owners.getOrDefault(act.source, act.source);
      act.target = owners.getOrDefault(act.target, act.target);
    }
  }

  private void add(View view, DraftEvent act) {
    views.computeIfAbsent(view, unused -> new ArrayList<>()).add(act);
  }

  private Map<DraftCombatant, DraftCombatant> owners() {
    Map<DraftCombatant, DraftCombatant> owners = new LinkedHashMap<>();
    views.forEach(
        (view, lines) -> {
          // Had the other's overview shown this listener's name, there would be a view of it.
          if (view.other.isListener() && !views.containsKey(view.reversed())) {
            DraftCombatant ship = bestMatch(view.other, lines, owners.keySet());
            if (ship != null) {
              owners.put(ship, view.listener);
            }
          }
        });
    return owners;
  }

  /** Returns the unconfirmed name under which the witness logged most of these lines. */
  private @Nullable DraftCombatant bestMatch(
      DraftCombatant witness, List<DraftEvent> lines, Set<DraftCombatant> taken) {
    DraftCombatant best = null;
    long most = lines.size() / 2;
    for (Map.Entry<View, List<DraftEvent>> view : views.entrySet()) {
      DraftCombatant name = view.getKey().other;
      if (view.getKey().listener.equals(witness) && isUnconfirmed(name) && !taken.contains(name)) {
        long echoed = lines.stream().filter(act -> isEchoed(act, witness, view.getValue())).count();
        best = echoed > most ? name : best;
        most = Math.max(most, echoed);
      }
    }
    return best;
  }

  private boolean isUnconfirmed(DraftCombatant party) {
    return party.isPilot() && !party.isListener() && !named.contains(party);
  }

  private static boolean isEchoed(DraftEvent act, DraftCombatant witness, List<DraftEvent> echoes) {
    return act.nearAmong(echoes).stream()
        .anyMatch(
            echo ->
                echo.action == act.action
                    && echo.amount == act.amount
                    && echo.source.equals(witness) == act.source.equals(witness));
  }
}
