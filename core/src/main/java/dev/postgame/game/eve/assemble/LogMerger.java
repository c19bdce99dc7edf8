package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.find.DuplicateFinder;
import dev.postgame.game.eve.model.CombatKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one account of several logs, in which an event that two of them report counts once. */
final class LogMerger {
  private record Key(CombatKind action, int amount, DraftCombatant source, DraftCombatant target) {}

  private record Size(CombatKind action, int amount) {}

  private LogMerger() {}

  /** Takes every log's acts in order of time. */
  static List<DraftEvent> merge(List<DraftEvent> acts) {
    DuplicateFinder<Key, DraftEvent> sightings = new DuplicateFinder<>();
    List<DraftEvent> merged = new ArrayList<>();
    for (DraftEvent act : acts) {
      boolean shared =
          act.action.family == CombatKind.Family.TACKLE
              || act.source.logs.size() + act.target.logs.size() > 1;
      DraftEvent first =
          shared
              ? sightings.repeatOf(
                  new Key(act.action, act.amount, act.source, act.target), act.log, act.second, act)
              : null;
      if (first == null) {
        merged.add(act);
      } else {
        first.absorb(act);
      }
    }
    return merged.stream().anyMatch(DraftEvent::isVague) ? pairVague(merged) : merged;
  }

  /** Where one log's label hides a pilot, another log's line for the same event may name them. */
  private static List<DraftEvent> pairVague(List<DraftEvent> acts) {
    Map<Size, List<DraftEvent>> bySize = new LinkedHashMap<>();
    for (DraftEvent act : acts) {
      if (act.action.isCombat() && act.action.family != CombatKind.Family.SHOT) {
        bySize
            .computeIfAbsent(new Size(act.action, act.amount), unused -> new ArrayList<>())
            .add(act);
      }
    }
    Set<DraftEvent> absorbed = new HashSet<>();
    for (List<DraftEvent> alike : bySize.values()) {
      for (DraftEvent vague : alike) {
        DraftEvent counterpart = vague.isVague() ? counterpart(vague, alike, absorbed) : null;
        if (counterpart != null) {
          counterpart.absorb(vague);
          absorbed.add(vague);
        }
      }
    }
    return acts.stream().filter(act -> !absorbed.contains(act)).toList();
  }

  private static @Nullable DraftEvent counterpart(
      DraftEvent vague, List<DraftEvent> alike, Set<DraftEvent> absorbed) {
    for (DraftEvent act : vague.nearAmong(alike)) {
      if (!act.log.equals(vague.log)
          && !absorbed.contains(act)
          && mayBeSame(vague, act)
          && vague.witnesses().noneMatch(act::isSeenIn)) {
        return act;
      }
    }
    return null;
  }

  private static boolean mayBeSame(DraftEvent one, DraftEvent other) {
    return mayBeSame(one.source, other.source)
        && mayBeSame(one.target, other.target)
        && !(one.source.isPilot() && one.source.equals(other.target))
        && !(one.target.isPilot() && one.target.equals(other.source))
        && (!other.isVague() || Objects.equals(one.message.weapon(), other.message.weapon()));
  }

  private static boolean mayBeSame(DraftCombatant one, DraftCombatant other) {
    if (one.role == DraftCombatant.Role.THING
        || other.role == DraftCombatant.Role.THING
        || (one.isPilot() && other.isPilot())) {
      return one.equals(other);
    }
    return one.ship == null || other.ship == null || one.ship.equals(other.ship);
  }
}
