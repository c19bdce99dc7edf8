package dev.postgame.game.eve.assemble;

import dev.postgame.engine.Settings;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.FightSide;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Infers the two sides from who repairs and who attacks whom, trusting the strongest ties first.
 */
final class SideInference {
  /** Friends are often shot by accident, and enemies hardly ever repaired. */
  private static final long SUPPORT_WEIGHT = 1000;

  private static final long HOSTILE_WEIGHT = 50;

  private record Pair(DraftCombatant one, DraftCombatant other) {}

  /**
   * A pilot's group, whose pilots' sides follow from one another, and which half of it they are in.
   */
  private static final class GroupMember {
    List<GroupMember> group = new ArrayList<>();
    boolean flipped;

    GroupMember() {
      group.add(this);
    }

    boolean isWith(GroupMember other) {
      return group.get(0).equals(other.group.get(0));
    }
  }

  private final Map<DraftCombatant, GroupMember> standings = new HashMap<>();

  private SideInference() {}

  /** A pilot with no tie to any listener is left without a side. */
  static void infer(List<DraftCombatant> pilots, List<DraftEvent> acts, Settings settings) {
    List<DraftCombatant> listeners = pilots.stream().filter(DraftCombatant::isListener).toList();
    if (listeners.isEmpty()) {
      return;
    }
    SideInference sides = new SideInference();
    ties(acts).entrySet().stream()
        .sorted(Comparator.comparingLong(tie -> -Math.abs(tie.getValue())))
        .forEach(tie -> sides.join(tie.getKey().one(), tie.getKey().other(), tie.getValue() < 0));
    // Those who share their logs are friends, unless something showed otherwise.
    listeners.forEach(listener -> sides.join(listeners.get(0), listener, false));
    GroupMember first = sides.standing(listeners.get(0));
    long withFirst =
        listeners.stream()
            .filter(listener -> sides.standing(listener).flipped == first.flipped)
            .count();
    FightSide firstSide = 2 * withFirst >= listeners.size() ? FightSide.FLEET : FightSide.OPPONENTS;
    List<String> fleet = settings.get(EveSettings.FLEET).orElse(List.of());
    List<String> opponents = settings.get(EveSettings.OPPONENTS).orElse(List.of());
    for (DraftCombatant pilot : pilots) {
      String name = pilot.name.toLowerCase(Locale.ROOT);
      GroupMember standing = sides.standing(pilot);
      if (fleet.contains(name) || opponents.contains(name)) {
        pilot.side = fleet.contains(name) ? FightSide.FLEET : FightSide.OPPONENTS;
      } else if (standing.isWith(first)) {
        pilot.side = standing.flipped == first.flipped ? firstSide : firstSide.other();
      }
    }
  }

  /** Returns how friendly each two pilots were; below 0 is hostile. */
  private static Map<Pair, Long> ties(List<DraftEvent> acts) {
    Map<Pair, Long> ties = new LinkedHashMap<>();
    for (DraftEvent act : acts) {
      if (act.source.isPilot() && act.target.isPilot() && !act.source.equals(act.target)) {
        long amount = Math.max(0, act.amount);
        long weight =
            switch (act.action.family) {
              case SUPPORT -> SUPPORT_WEIGHT + amount;
              case SHOT -> -1 - amount;
              default -> -HOSTILE_WEIGHT;
            };
        boolean inOrder = act.source.name.compareTo(act.target.name) < 0;
        ties.merge(
            inOrder ? new Pair(act.source, act.target) : new Pair(act.target, act.source),
            weight,
            Long::sum);
      }
    }
    return ties;
  }

  private void join(DraftCombatant one, DraftCombatant other, boolean opposed) {
    GroupMember a = standing(one);
    GroupMember b = standing(other);
    if (!a.isWith(b)) {
      boolean flip = (a.flipped != b.flipped) != opposed;
      List<GroupMember> larger = a.group.size() >= b.group.size() ? a.group : b.group;
      List<GroupMember> smaller = a.group.size() >= b.group.size() ? b.group : a.group;
      for (GroupMember standing : smaller) {
        standing.flipped ^= flip;
        standing.group = larger;
      }
      larger.addAll(smaller);
    }
  }

  private GroupMember standing(DraftCombatant pilot) {
    return standings.computeIfAbsent(pilot, unused -> new GroupMember());
  }
}
