package dev.postgame.game.eve.statistics;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.model.Column;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells of each death, and of the result that they add up to. */
final class DeathTable {
  private static final Column BASIS =
      Column.of("basis", "Inferred from", Column.Type.TEXT, "Why the pilot is taken to have died.");
  private static final Column INFERRED =
      Column.of("inferred", "Inferred", Column.Type.FLAG, "Always true: logs do not state deaths.")
          .secondary();
  private static final Column DAMAGE =
      EveColumns.count("damage_taken", "Taken", "Damage taken in the last 20 s.");
  private static final Column REPAIRS =
      EveColumns.count(
          "repair_taken",
          "Repaired",
          "Repairs logged in the last 20 s; unknown if the pilot has no log and none were.");
  private static final Column DRAINED =
      EveColumns.count(
              "capacitor_lost",
              "Cap lost",
              "Capacitor lost to neutralizers and nosferatus in the last 20 s.")
          .in("GJ")
          .secondary();
  private static final Column ATTACKERS =
      EveColumns.count("attackers", "Attackers", "How many dealt damage in the last 20 s.")
          .totalled(Total.Simple.NONE);
  private static final Column TOP =
      Column.of(
          "top_attacker", "Most damage", Column.Type.PLAYER, "The pilot who dealt the most of it.");

  static final Table TABLE =
      Table.of(
          "deaths",
          "Deaths (inferred)",
          "With what the logs show of the 20 s before each.",
          List.of(
              EveColumns.TIME,
              Columns.PLAYER,
              EveColumns.SHIP,
              DAMAGE,
              REPAIRS,
              DRAINED,
              ATTACKERS,
              TOP,
              BASIS,
              INFERRED));

  private final Fight fight;
  private final Map<FightSide, Long> kills = new EnumMap<>(FightSide.class);
  private final List<Row> rows = new ArrayList<>();

  private final List<Moment> moments = new ArrayList<>();
  private final List<ScoreChange> score = new ArrayList<>();

  DeathTable(Fight fight) {
    this.fight = fight;
    fight.deaths().forEach(this::tell);
  }

  List<Moment> moments() {
    return moments;
  }

  List<ScoreChange> score() {
    return score;
  }

  /** Returns the side that lost fewer ships in a match; a mere fight has no winner. */
  @Nullable FightSide winner() {
    long lead = kills(FightSide.FLEET) - kills(FightSide.OPPONENTS);
    return lead == 0 || !fight.window().isMatch()
        ? null
        : lead > 0 ? FightSide.FLEET : FightSide.OPPONENTS;
  }

  long kills(FightSide side) {
    return kills.getOrDefault(side, 0L);
  }

  Table table() {
    return TABLE.withRows(rows);
  }

  private void tell(Death death) {
    Combatant victim = death.victim();
    long t = fight.window().ms(death.second());
    List<CombatEvent> suffered =
        fight.between(death.second() - Death.RECAP_SECONDS, death.second()).stream()
            .filter(event -> event.target().equals(victim))
            .toList();
    Map<Combatant, Long> damage = new LinkedHashMap<>();
    suffered.stream()
        .filter(event -> event.kind() == CombatKind.DAMAGE)
        .forEach(hit -> damage.merge(hit.source(), (long) hit.amount(), Long::sum));
    long taken = damage.values().stream().mapToLong(Long::longValue).sum();
    Long repaired = sum(victim, suffered, CombatKind::isRepair);
    rows.add(
        Row.builder()
            .set(EveColumns.TIME, t)
            .set(Columns.PLAYER, victim.name())
            .set(EveColumns.SHIP, victim.ship())
            .set(DAMAGE, taken)
            .set(REPAIRS, repaired)
            .set(DRAINED, sum(victim, suffered, kind -> kind.family == CombatKind.Family.DRAIN))
            .set(ATTACKERS, damage.size())
            .set(
                TOP,
                damage.entrySet().stream()
                    .filter(dealt -> dealt.getKey().isPilot())
                    .max(Map.Entry.comparingByValue())
                    .map(dealt -> dealt.getKey().name())
                    .orElse(null))
            .set(BASIS, death.basis().text)
            .set(INFERRED, true)
            .build());
    moments.add(
        new Moment(
            t,
            t,
            "death",
            victim
                + " dies (inferred), after "
                + taken
                + " damage"
                + (repaired == null ? "" : " against " + repaired + " repaired")
                + " in 20 s",
            List.of(victim.name())));
    if (victim.side() != null) {
      score.add(
          new ScoreChange(
              t,
              victim.side().other().id,
              kills.merge(victim.side().other(), 1L, Long::sum).doubleValue()));
    }
  }

  private static @Nullable Long sum(
      Combatant victim, List<CombatEvent> suffered, Predicate<CombatKind> counts) {
    List<CombatEvent> events =
        suffered.stream().filter(event -> counts.test(event.kind())).toList();
    return events.isEmpty() && !victim.isListener()
        ? null
        : events.stream().mapToLong(event -> event.amount()).sum();
  }
}
