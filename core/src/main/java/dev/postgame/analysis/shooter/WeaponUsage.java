package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The table by player and weapon. */
final class WeaponUsage implements MatchListener {
  private static final int ROWS = 50_000;
  private static final String UNNAMED = "";
  private static final String OVERFLOW = "(others)";
  private static final Column WEAPON =
      Column.of(
          "weapon",
          "Weapon",
          Column.Type.TEXT,
          "The weapon as logged; unknown where an event names none.");
  private static final List<Column> COLUMNS =
      List.of(
          Columns.PLAYER,
          WEAPON,
          ShooterColumns.KILLS,
          ShooterColumns.HEADSHOT_KILLS,
          ShooterColumns.DAMAGE_DONE,
          ShooterColumns.SHOTS,
          ShooterColumns.HITS,
          ShooterColumns.ACCURACY);

  static final Table TABLE =
      Table.of("weapons", "Weapons", "What each player did with each weapon.", COLUMNS);

  private static final class Use {
    long shots;
    long hits;
    long kills;
    long headshotKills;
    double damage;
  }

  private final ShooterAnalysis shooter;
  private final PerPlayer<Map<String, Use>> uses = new PerPlayer<>(player -> new HashMap<>());
  private final int hitKind;
  private int rows;
  private boolean anyNamed;

  WeaponUsage(ShooterAnalysis shooter) {
    this.shooter = shooter;
    this.hitKind = shooter.capabilities().hitKind();
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SHOT
        || kind == EventKinds.HIT
        || kind == EventKinds.KILL
        || kind == hitKind;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.SHOT) {
      use(events, i).shots++;
    } else if (events.kind(i) != EventKinds.HIT && events.kind(i) != EventKinds.KILL) {
      use(events, i).hits++;
    } else if (shooter.isAgainstOpponent(events, i)) {
      Use use = use(events, i);
      if (events.kind(i) == EventKinds.HIT) {
        use.hits += hitKind == EventKinds.HIT ? 1 : 0;
        use.damage += events.amount(i);
      } else {
        use.kills++;
        use.headshotKills += events.is(i, EventBatch.HEADSHOT) ? 1 : 0;
      }
    }
  }

  private Use use(EventBatch events, int i) {
    String weapon = Objects.requireNonNullElse(events.weapon(i), UNNAMED);
    Map<String, Use> own = uses.get(events.actor(i));
    Use use = own.get(weapon);
    if (use != null) {
      return use;
    }
    anyNamed |= !weapon.isEmpty();
    return own.computeIfAbsent(rows++ < ROWS ? weapon : OVERFLOW, unused -> new Use());
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    List<Row> table = new ArrayList<>();
    for (int player = 0; anyNamed && player < uses.made().size(); player++) {
      String id = shooter.roster().id(player);
      uses.get(player).entrySet().stream()
          .sorted(
              Comparator.<Map.Entry<String, Use>>comparingLong(entry -> -entry.getValue().kills)
                  .thenComparing(Map.Entry.comparingByKey()))
          .forEach(entry -> table.add(row(id, entry.getKey(), entry.getValue())));
    }
    report.table(TABLE.withRows(table));
  }

  private Row row(String player, String weapon, Use use) {
    Row.Builder row =
        Row.builder()
            .set(Columns.PLAYER, player)
            .set(WEAPON, weapon.isEmpty() ? null : weapon)
            .set(ShooterColumns.KILLS, use.kills)
            .set(ShooterColumns.HEADSHOT_KILLS, use.headshotKills)
            .set(ShooterColumns.DAMAGE_DONE, use.damage)
            .set(ShooterColumns.SHOTS, use.shots)
            .set(ShooterColumns.HITS, use.hits);
    return shooter.capabilities().complete(COLUMNS, row);
  }
}
