package dev.postgame.analysis.shooter;

import dev.postgame.engine.Columns;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Listener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The table by player and weapon. */
final class Weapons implements Listener {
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
          Stats.KILLS,
          Stats.HEADSHOT_KILLS,
          Stats.DAMAGE_DONE,
          Stats.SHOTS,
          Stats.HITS,
          Stats.ACCURACY);

  private static final class Use {
    long shots;
    long hits;
    long kills;
    long headshotKills;
    double damage;
  }

  private final Shooter shooter;
  private final PerPlayer<Map<String, Use>> uses = new PerPlayer<>(player -> new HashMap<>());
  private final int hitKind;
  private int rows;
  private boolean anyNamed;

  Weapons(Shooter shooter) {
    this.shooter = shooter;
    this.hitKind = shooter.dialect().hitKind();
  }

  @Override
  public boolean wants(int kind) {
    return kind == Kinds.SHOT || kind == Kinds.HIT || kind == Kinds.KILL || kind == hitKind;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == Kinds.SHOT) {
      use(events, i).shots++;
    } else if (events.kind(i) != Kinds.HIT && events.kind(i) != Kinds.KILL) {
      use(events, i).hits++;
    } else if (shooter.isAgainstOpponent(events, i)) {
      Use use = use(events, i);
      if (events.kind(i) == Kinds.HIT) {
        use.hits += hitKind == Kinds.HIT ? 1 : 0;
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
    report.table(
        new Table("weapons", "Weapons", "What each player did with each weapon.", COLUMNS, table));
  }

  private Row row(String player, String weapon, Use use) {
    Row.Builder row =
        Row.builder()
            .set(Columns.PLAYER, player)
            .set(WEAPON, weapon.isEmpty() ? null : weapon)
            .set(Stats.KILLS, use.kills)
            .set(Stats.HEADSHOT_KILLS, use.headshotKills)
            .set(Stats.DAMAGE_DONE, use.damage)
            .set(Stats.SHOTS, use.shots)
            .set(Stats.HITS, use.hits);
    return shooter.dialect().complete(COLUMNS, row);
  }
}
