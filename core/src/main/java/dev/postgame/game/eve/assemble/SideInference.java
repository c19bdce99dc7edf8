package dev.postgame.game.eve.assemble;

import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.spi.Settings;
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

  private final Map<DraftCombatant, GroupMember> members = new HashMap<>();

  private SideInference() {}

  /** A pilot with no tie to any listener is left without a side. */
  static void infer(List<DraftCombatant> pilots, List<DraftEvent> events, Settings settings) {
    List<DraftCombatant> listeners = pilots.stream().filter(DraftCombatant::isListener).toList();
    if (listeners.isEmpty()) {
      return;
    }
    SideInference sides = new SideInference();
    ties(events).entrySet().stream()
        .sorted(Comparator.comparingLong(tie -> -Math.abs(tie.getValue())))
        .forEach(tie -> sides.join(tie.getKey().one(), tie.getKey().other(), tie.getValue() < 0));
    // Those who share their logs are friends, unless something showed otherwise.
    listeners.forEach(listener -> sides.join(listeners.get(0), listener, false));
    GroupMember first = sides.member(listeners.get(0));
    long withFirst =
        listeners.stream()
            .filter(listener -> sides.member(listener).flipped == first.flipped)
            .count();
    FightSide firstSide = 2 * withFirst >= listeners.size() ? FightSide.FLEET : FightSide.OPPONENTS;
    List<String> fleet = settings.get(EveSettings.FLEET).orElse(List.of());
    List<String> opponents = settings.get(EveSettings.OPPONENTS).orElse(List.of());
    for (DraftCombatant pilot : pilots) {
      String name = pilot.name.toLowerCase(Locale.ROOT);
      GroupMember member = sides.member(pilot);
      if (fleet.contains(name) || opponents.contains(name)) {
        pilot.side = fleet.contains(name) ? FightSide.FLEET : FightSide.OPPONENTS;
      } else if (member.isWith(first)) {
        pilot.side = member.flipped == first.flipped ? firstSide : firstSide.other();
      }
    }
  }

  /** Returns how friendly each two pilots were; below 0 is hostile. */
  private static Map<Pair, Long> ties(List<DraftEvent> events) {
    Map<Pair, Long> ties = new LinkedHashMap<>();
    for (DraftEvent event : events) {
      if (event.source.isPilot() && event.target.isPilot() && !event.source.equals(event.target)) {
        long amount = Math.max(0, event.amount);
        long weight =
            switch (event.kind.family) {
              case SUPPORT -> SUPPORT_WEIGHT + amount;
              case SHOT -> -1 - amount;
              default -> -HOSTILE_WEIGHT;
            };
        boolean inOrder = event.source.name.compareTo(event.target.name) < 0;
        ties.merge(
            inOrder ? new Pair(event.source, event.target) : new Pair(event.target, event.source),
            weight,
            Long::sum);
      }
    }
    return ties;
  }

  private void join(DraftCombatant one, DraftCombatant other, boolean opposed) {
    GroupMember a = member(one);
    GroupMember b = member(other);
    if (!a.isWith(b)) {
      boolean flip = (a.flipped != b.flipped) != opposed;
      List<GroupMember> larger = a.group.size() >= b.group.size() ? a.group : b.group;
      List<GroupMember> smaller = a.group.size() >= b.group.size() ? b.group : a.group;
      for (GroupMember member : smaller) {
        member.flipped ^= flip;
        member.group = larger;
      }
      larger.addAll(smaller);
    }
  }

  private GroupMember member(DraftCombatant pilot) {
    return members.computeIfAbsent(pilot, unused -> new GroupMember());
  }
}
