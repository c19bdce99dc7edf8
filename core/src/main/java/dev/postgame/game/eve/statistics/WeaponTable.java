package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Columns;
import dev.postgame.engine.VisualsBuilder;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.ClientLanguage;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.model.BarChart;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each pilot's hits, misses and hit quality, weapon by weapon. */
final class WeaponTable {
  private static final List<String> QUALITIES = ClientLanguage.ENGLISH.words().qualities();
  private static final Column WEAPON =
      Column.of(
          "weapon", "Weapon", Column.Type.TEXT, "The gun or drone; for missiles, the ammunition.");
  private static final Column KIND =
      Column.of("kind", "Kind", Column.Type.TEXT, "ship, drone or breacher.");
  private static final Column DAMAGE =
      EveColumns.count("damage", "Damage", "Hit points of damage dealt.");
  private static final Column HITS = EveColumns.count("hits", "Hits", "Hits dealt.");
  private static final Column MISSES =
      EveColumns.count("misses", "Misses", "Shots that missed completely.");
  private static final Column ACCURACY =
      Column.of(
          "accuracy",
          "Accuracy",
          Column.Type.SHARE,
          "Hits / (hits + misses). Unknown for weapons that cannot miss.");
  private static final List<Column> BY_QUALITY =
      QUALITIES.stream()
          .map(
              quality ->
                  EveColumns.count(
                          quality
                              .toLowerCase(Locale.ROOT)
                              .replace(' ', '_')
                              .replace("hits", "plain_hits"),
                          quality.replace("Hits", "Plain hits"),
                          "Hits that the log calls \"" + quality + "\".")
                      .secondary())
          .toList();

  private static final class WeaponTotals {
    final String weapon;
    final long[] byQuality = new long[QUALITIES.size()];
    LogMessage.Delivery delivery = LogMessage.Delivery.SHIP;
    long damage;
    long hits;
    long misses;

    WeaponTotals(String weapon) {
      this.weapon = weapon;
    }

    void add(DraftEvent shot) {
      delivery =
          shot.message.delivery() == LogMessage.Delivery.SHIP ? delivery : shot.message.delivery();
      if (shot.action == CombatKind.MISS) {
        misses++;
        return;
      }
      hits++;
      damage += shot.amount;
      if (shot.message.quality() != LogMessage.NONE) {
        byQuality[shot.message.quality()]++;
      }
    }
  }

  private final Map<DraftCombatant, Map<String, WeaponTotals>> tallies = new LinkedHashMap<>();

  WeaponTable(FightAssembler battle) {
    battle.pilots().forEach(pilot -> tallies.put(pilot, new HashMap<>()));
    for (DraftEvent act : battle.acts()) {
      if (act.action.family == CombatKind.Family.SHOT && act.source.isPilot()) {
        requireNonNull(tallies.get(act.source))
            .computeIfAbsent(
                Objects.requireNonNullElse(act.message.weapon(), ""), WeaponTotals::new)
            .add(act);
      }
    }
  }

  Table table() {
    List<Row> rows = new ArrayList<>();
    tallies.forEach(
        (pilot, weapons) -> byName(weapons).forEach(tally -> rows.add(row(pilot, tally))));
    return new Table(
        "weapons",
        "Weapons",
        "",
        Stream.concat(
                Stream.of(Columns.PLAYER, WEAPON, KIND, DAMAGE, HITS, MISSES, ACCURACY),
                BY_QUALITY.stream())
            .toList(),
        rows);
  }

  /** Charts a side's shots from misses to wrecks. Weapons that cannot miss are left out. */
  void draw(FightSide side, VisualsBuilder visuals) {
    List<WeaponTotals> aimed =
        tallies.entrySet().stream()
            .filter(pilot -> pilot.getKey().side == side)
            .flatMap(pilot -> pilot.getValue().values().stream())
            .filter(tally -> !ItemTypes.alwaysHits(tally.weapon))
            .toList();
    if (aimed.isEmpty()) {
      return;
    }
    List<BarChart.Bar> bars = new ArrayList<>(List.of(bar("Misses", aimed, tally -> tally.misses)));
    IntStream.range(0, QUALITIES.size())
        .forEach(
            quality ->
                bars.add(bar(QUALITIES.get(quality), aimed, tally -> tally.byQuality[quality])));
    visuals.add(
        new BarChart(side.title + ": hit quality", "shots", null, List.of("Guns", "Drones"), bars));
  }

  private static BarChart.Bar bar(
      String label, List<WeaponTotals> tallies, ToDoubleFunction<WeaponTotals> count) {
    return new BarChart.Bar(
        label,
        Stream.of(LogMessage.Delivery.SHIP, LogMessage.Delivery.DRONE)
            .map(
                delivery ->
                    tallies.stream()
                        .filter(tally -> tally.delivery == delivery)
                        .mapToDouble(count)
                        .sum())
            .toList());
  }

  private static Stream<WeaponTotals> byName(Map<String, WeaponTotals> weapons) {
    return weapons.values().stream().sorted(Comparator.comparing(tally -> tally.weapon));
  }

  private static Row row(DraftCombatant pilot, WeaponTotals tally) {
    Row.Builder row =
        Row.builder()
            .set(Columns.PLAYER, pilot.name)
            .set(WEAPON, tally.weapon.isEmpty() ? null : tally.weapon)
            .set(KIND, tally.delivery.name().toLowerCase(Locale.ROOT))
            .set(DAMAGE, tally.damage)
            .set(HITS, tally.hits)
            .set(MISSES, tally.misses)
            .set(
                ACCURACY,
                ItemTypes.alwaysHits(tally.weapon)
                    ? null
                    : (double) tally.hits / (tally.hits + tally.misses));
    for (int quality = 0; quality < BY_QUALITY.size(); quality++) {
      row.set(BY_QUALITY.get(quality), tally.byQuality[quality]);
    }
    return row.build();
  }
}
