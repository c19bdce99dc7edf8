package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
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

  private ShipNameResolver(List<DraftEvent> events) {
    for (DraftEvent event : events) {
      if (event.kind.family == CombatKind.Family.SHOT) {
        // These lines name the pilot under any overview.
        named.add(event.source);
        named.add(event.target);
      } else if (event.kind.isCombat() && event.source.logs.contains(event.log)) {
        add(new View(event.source, event.target), event);
      } else if (event.kind.isCombat() && event.target.logs.contains(event.log)) {
        add(new View(event.target, event.source), event);
      }
    }
  }

  /** Takes every log's events in order of time, and puts the pilots in place of their ships. */
  static void unmask(List<DraftEvent> events) {
    Map<DraftCombatant, DraftCombatant> owners = new ShipNameResolver(events).owners();
    owners.forEach(
        (ship, owner) -> {
          owner.flies(ship.ship);
          ship.role = Combatant.Role.THING;
        });
    for (DraftEvent event : events) {
      event.source = owners.getOrDefault(event.source, event.source);
      event.target = owners.getOrDefault(event.target, event.target);
    }
  }

  private void add(View view, DraftEvent event) {
    views.computeIfAbsent(view, unused -> new ArrayList<>()).add(event);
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
        long echoed =
            lines.stream().filter(event -> isEchoed(event, witness, view.getValue())).count();
        best = echoed > most ? name : best;
        most = Math.max(most, echoed);
      }
    }
    return best;
  }

  private boolean isUnconfirmed(DraftCombatant combatant) {
    return combatant.isPilot() && !combatant.isListener() && !named.contains(combatant);
  }

  private static boolean isEchoed(
      DraftEvent event, DraftCombatant witness, List<DraftEvent> echoes) {
    return event.nearAmong(echoes).stream()
        .anyMatch(
            echo ->
                echo.kind == event.kind
                    && echo.amount == event.amount
                    && echo.source.equals(witness) == event.source.equals(witness));
  }
}
