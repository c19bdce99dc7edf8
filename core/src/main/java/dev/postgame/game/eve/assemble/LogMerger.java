package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.find.DuplicateFinder;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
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
  private record Key(CombatKind kind, int amount, DraftCombatant source, DraftCombatant target) {}

  private record Size(CombatKind kind, int amount) {}

  private LogMerger() {}

  /** Takes every log's events in order of time. */
  static List<DraftEvent> merge(List<DraftEvent> events) {
    DuplicateFinder<Key, DraftEvent> duplicates = new DuplicateFinder<>();
    List<DraftEvent> merged = new ArrayList<>();
    for (DraftEvent event : events) {
      boolean shared =
          event.kind.family == CombatKind.Family.TACKLE
              || event.source.logs.size() + event.target.logs.size() > 1;
      DraftEvent first =
          shared
              ? duplicates.repeatOf(
                  new Key(event.kind, event.amount, event.source, event.target),
                  event.log,
                  event.second,
                  event)
              : null;
      if (first == null) {
        merged.add(event);
      } else {
        first.absorb(event);
      }
    }
    return merged.stream().anyMatch(DraftEvent::isVague) ? pairVague(merged) : merged;
  }

  /** Where one log's label hides a pilot, another log's line for the same event may name them. */
  private static List<DraftEvent> pairVague(List<DraftEvent> events) {
    Map<Size, List<DraftEvent>> bySize = new LinkedHashMap<>();
    for (DraftEvent event : events) {
      if (event.kind.isCombat() && event.kind.family != CombatKind.Family.SHOT) {
        bySize
            .computeIfAbsent(new Size(event.kind, event.amount), unused -> new ArrayList<>())
            .add(event);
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
    return events.stream().filter(event -> !absorbed.contains(event)).toList();
  }

  private static @Nullable DraftEvent counterpart(
      DraftEvent vague, List<DraftEvent> alike, Set<DraftEvent> absorbed) {
    for (DraftEvent event : vague.nearAmong(alike)) {
      if (!event.log.equals(vague.log)
          && !absorbed.contains(event)
          && mayBeSame(vague, event)
          && vague.witnesses().noneMatch(event::isSeenIn)) {
        return event;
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
    if (one.role == Combatant.Role.THING
        || other.role == Combatant.Role.THING
        || (one.isPilot() && other.isPilot())) {
      return one.equals(other);
    }
    return one.ship == null || other.ship == null || one.ship.equals(other.ship);
  }
}
