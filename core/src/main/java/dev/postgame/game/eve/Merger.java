package dev.postgame.game.eve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one account of several logs, in which an event that two of them report counts once. */
final class Merger {
  private record Key(Action action, int amount, Party source, Party target) {}

  private record Size(Action action, int amount) {}

  private Merger() {}

  /** Takes every log's acts in order of time. */
  static List<Act> merge(List<Act> acts) {
    Sightings<Key, Act> sightings = new Sightings<>();
    List<Act> merged = new ArrayList<>();
    for (Act act : acts) {
      boolean shared =
          act.action.family == Action.Family.TACKLE
              || act.source.logs.size() + act.target.logs.size() > 1;
      Act first =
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
    return merged.stream().anyMatch(Act::isVague) ? pairVague(merged) : merged;
  }

  /** Where one log's label hides a pilot, another log's line for the same event may name them. */
  private static List<Act> pairVague(List<Act> acts) {
    Map<Size, List<Act>> bySize = new LinkedHashMap<>();
    for (Act act : acts) {
      if (act.action.isCombat() && act.action.family != Action.Family.SHOT) {
        bySize
            .computeIfAbsent(new Size(act.action, act.amount), unused -> new ArrayList<>())
            .add(act);
      }
    }
    Set<Act> absorbed = new HashSet<>();
    for (List<Act> alike : bySize.values()) {
      for (Act vague : alike) {
        Act counterpart = vague.isVague() ? counterpart(vague, alike, absorbed) : null;
        if (counterpart != null) {
          counterpart.absorb(vague);
          absorbed.add(vague);
        }
      }
    }
    return acts.stream().filter(act -> !absorbed.contains(act)).toList();
  }

  private static @Nullable Act counterpart(Act vague, List<Act> alike, Set<Act> absorbed) {
    for (Act act : vague.nearAmong(alike)) {
      if (!act.log.equals(vague.log)
          && !absorbed.contains(act)
          && mayBeSame(vague, act)
          && vague.witnesses().noneMatch(act::isSeenIn)) {
        return act;
      }
    }
    return null;
  }

  private static boolean mayBeSame(Act one, Act other) {
    return mayBeSame(one.source, other.source)
        && mayBeSame(one.target, other.target)
        && !(one.source.isPilot() && one.source.equals(other.target))
        && !(one.target.isPilot() && one.target.equals(other.source))
        && (!other.isVague() || Objects.equals(one.message.weapon(), other.message.weapon()));
  }

  private static boolean mayBeSame(Party one, Party other) {
    if (one.role == Party.Role.THING
        || other.role == Party.Role.THING
        || (one.isPilot() && other.isPilot())) {
      return one.equals(other);
    }
    return one.ship == null || other.ship == null || one.ship.equals(other.ship);
  }
}
