package dev.postgame.game.eve.statistics;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How soon repairs reached a pilot who came under fire. */
final class RepairResponses {
  /** After this long without damage, the next hit begins a new attack. */
  private static final int CALM_SECONDS = 20;

  private static final Column REPAIRER =
      Column.of("repairer", "First repairer", Column.Type.PLAYER, "Whose repair landed first.");
  private static final Column RESPONSE =
      Column.of(
              "response_ms",
              "Response",
              Column.Type.DURATION,
              "From the first damage to the first repair; unknown if none was logged.")
          .totalled(Total.Simple.NONE);
  private static final Column DAMAGE =
      EveColumns.count(
          "damage_before_repair",
          "Damage until then",
          "Damage taken before the first repair, or in all if none came.");

  static final Table TABLE =
      Table.of(
          "responses",
          "Logistics response",
          "Each time that a pilot came under fire after 20 s of calm, on a side whose repairs the logs show.",
          List.of(EveColumns.TIME, Columns.PLAYER, REPAIRER, RESPONSE, DAMAGE));

  private static final class Attack {
    final CombatEvent firstHit;
    final Set<Combatant> repairers = new HashSet<>();
    long lastHit;
    long damage;
    @Nullable CombatEvent firstRepair;

    Attack(CombatEvent firstHit) {
      this.firstHit = firstHit;
    }

    long msUntil(CombatEvent repair) {
      return (repair.second() - firstHit.second()) * 1000;
    }
  }

  private final FightWindow window;
  private final List<Attack> attacks = new ArrayList<>();
  private final Map<Combatant, Attack> latest = new HashMap<>();
  private final Map<Combatant, List<Long>> responses = new HashMap<>();
  private final Set<FightSide> repairedSides = EnumSet.noneOf(FightSide.class);

  RepairResponses(Fight fight) {
    window = fight.window();
    for (CombatEvent event : fight.events()) {
      if (event.target().side() != null && event.kind() == CombatKind.DAMAGE) {
        hit(event);
      } else if (event.target().side() != null && event.kind().isRepair()) {
        repairedSides.add(event.target().side());
        repair(event);
      }
    }
  }

  @Nullable Long response(Combatant repairer) {
    return EveColumns.median(responses.getOrDefault(repairer, List.of()));
  }

  @Nullable Long response(FightSide side) {
    List<Long> times = new ArrayList<>();
    for (Attack attack : attacks) {
      if (attack.firstHit.target().side() == side && attack.firstRepair != null) {
        times.add(attack.msUntil(attack.firstRepair));
      }
    }
    return EveColumns.median(times);
  }

  Table table() {
    return TABLE.withRows(
        attacks.stream()
            .filter(attack -> repairedSides.contains(attack.firstHit.target().side()))
            .map(this::row)
            .toList());
  }

  private void hit(CombatEvent hit) {
    Attack attack = current(hit);
    if (attack == null) {
      attack = new Attack(hit);
      attacks.add(attack);
      latest.put(hit.target(), attack);
    }
    attack.lastHit = hit.second();
    attack.damage += attack.firstRepair == null ? hit.amount() : 0;
  }

  private void repair(CombatEvent repair) {
    Attack attack = current(repair);
    if (attack != null && attack.repairers.add(repair.source())) {
      attack.firstRepair = Objects.requireNonNullElse(attack.firstRepair, repair);
      responses
          .computeIfAbsent(repair.source(), unused -> new ArrayList<>())
          .add(attack.msUntil(repair));
    }
  }

  private @Nullable Attack current(CombatEvent event) {
    Attack attack = latest.get(event.target());
    return attack != null && event.second() - attack.lastHit <= CALM_SECONDS ? attack : null;
  }

  private Row row(Attack attack) {
    Row.Builder row =
        Row.builder()
            .set(EveColumns.TIME, window.ms(attack.firstHit.second()))
            .set(Columns.PLAYER, attack.firstHit.target().name())
            .set(DAMAGE, attack.damage);
    CombatEvent repair = attack.firstRepair;
    if (repair != null) {
      row.set(REPAIRER, repair.source().isPilot() ? repair.source().name() : null)
          .set(RESPONSE, attack.msUntil(repair));
    }
    return row.build();
  }
}
