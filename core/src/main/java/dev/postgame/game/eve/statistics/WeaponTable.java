package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.model.ShotSource;
import dev.postgame.model.BarChart;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.VisualsBuilder;
import dev.postgame.spi.Columns;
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
  private static final List<String> QUALITIES = CombatEvent.QUALITIES;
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

  static final Table TABLE =
      Table.of(
          "weapons",
          "Weapons",
          "",
          Stream.concat(
                  Stream.of(Columns.PLAYER, WEAPON, KIND, DAMAGE, HITS, MISSES, ACCURACY),
                  BY_QUALITY.stream())
              .toList());

  private static final class WeaponTotals {
    final String weapon;
    final long[] byQuality = new long[QUALITIES.size()];
    ShotSource delivery = ShotSource.SHIP;
    long damage;
    long hits;
    long misses;

    WeaponTotals(String weapon) {
      this.weapon = weapon;
    }

    void add(CombatEvent shot) {
      delivery = shot.delivery() == ShotSource.SHIP ? delivery : shot.delivery();
      if (shot.kind() == CombatKind.MISS) {
        misses++;
        return;
      }
      hits++;
      damage += shot.amount();
      if (shot.quality() != CombatEvent.NONE) {
        byQuality[shot.quality()]++;
      }
    }
  }

  private final Map<Combatant, Map<String, WeaponTotals>> totals = new LinkedHashMap<>();

  WeaponTable(Fight fight) {
    fight.pilots().forEach(pilot -> totals.put(pilot, new HashMap<>()));
    for (CombatEvent event : fight.events()) {
      if (event.kind().family == CombatKind.Family.SHOT && event.source().isPilot()) {
        requireNonNull(totals.get(event.source()))
            .computeIfAbsent(Objects.requireNonNullElse(event.weapon(), ""), WeaponTotals::new)
            .add(event);
      }
    }
  }

  Table table() {
    List<Row> rows = new ArrayList<>();
    totals.forEach((pilot, weapons) -> byName(weapons).forEach(used -> rows.add(row(pilot, used))));
    return TABLE.withRows(rows);
  }

  /** Charts a side's shots from misses to wrecks. Weapons that cannot miss are left out. */
  void draw(FightSide side, VisualsBuilder visuals) {
    List<WeaponTotals> aimed =
        totals.entrySet().stream()
            .filter(pilot -> pilot.getKey().side() == side)
            .flatMap(pilot -> pilot.getValue().values().stream())
            .filter(used -> !ItemTypes.alwaysHits(used.weapon))
            .toList();
    if (aimed.isEmpty()) {
      return;
    }
    List<BarChart.Bar> bars = new ArrayList<>(List.of(bar("Misses", aimed, used -> used.misses)));
    IntStream.range(0, QUALITIES.size())
        .forEach(
            quality ->
                bars.add(bar(QUALITIES.get(quality), aimed, used -> used.byQuality[quality])));
    visuals.add(
        new BarChart(side.title + ": hit quality", "shots", null, List.of("Guns", "Drones"), bars));
  }

  private static BarChart.Bar bar(
      String label, List<WeaponTotals> totals, ToDoubleFunction<WeaponTotals> count) {
    return new BarChart.Bar(
        label,
        Stream.of(ShotSource.SHIP, ShotSource.DRONE)
            .map(
                delivery ->
                    totals.stream()
                        .filter(used -> used.delivery == delivery)
                        .mapToDouble(count)
                        .sum())
            .toList());
  }

  private static Stream<WeaponTotals> byName(Map<String, WeaponTotals> weapons) {
    return weapons.values().stream().sorted(Comparator.comparing(used -> used.weapon));
  }

  private static Row row(Combatant pilot, WeaponTotals used) {
    Row.Builder row =
        Row.builder()
            .set(Columns.PLAYER, pilot.name())
            .set(WEAPON, used.weapon.isEmpty() ? null : used.weapon)
            .set(KIND, used.delivery.name().toLowerCase(Locale.ROOT))
            .set(DAMAGE, used.damage)
            .set(HITS, used.hits)
            .set(MISSES, used.misses)
            .set(
                ACCURACY,
                ItemTypes.alwaysHits(used.weapon)
                    ? null
                    : (double) used.hits / (used.hits + used.misses));
    for (int quality = 0; quality < BY_QUALITY.size(); quality++) {
      row.set(BY_QUALITY.get(quality), used.byQuality[quality]);
    }
    return row.build();
  }
}
