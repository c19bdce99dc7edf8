package dev.postgame.analysis.shooter;

import static dev.postgame.model.Column.Type.AMOUNT;
import static dev.postgame.model.Column.Type.COUNT;
import static dev.postgame.model.Column.Type.DURATION;

import dev.postgame.analysis.balance.UnderFireTimes;
import dev.postgame.analysis.balance.WeaponTime;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.timeline.LivePlayerState;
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
  private static final Column KILLS_PER_LIFE =
      Column.of(
              "kills_per_life",
              "Kills per life",
              AMOUNT,
              "Kills over the lives in which it was in use.")
          .ratio(ShooterColumns.KILLS, WeaponTime.LIVES)
          .secondary();
  private static final Column KILLS_PER_MINUTE =
      Column.of("kills_per_minute", "Kills per minute", AMOUNT, "Kills for each minute in use.")
          .totalled(new Total.Ratio(ShooterColumns.KILLS.key(), WeaponTime.TIME_USED.key(), 60_000))
          .secondary();
  private static final Column TIMED_KILLS =
      Column.of("timed_kills", "Timed kills", COUNT, "Kills that followed a hit by the killer.")
          .secondary();
  private static final Column ALL_TIME_TO_KILL =
      Column.of(
              "total_time_to_kill_ms",
              "Time to kill, in all",
              DURATION,
              "The sum over those kills.")
          .secondary();
  private static final Column TIME_TO_KILL =
      Column.of(
              "time_to_kill_ms",
              "Time to kill",
              DURATION,
              "The mean time from the killer's first hit on the victim, with no pause of over 5 s since.")
          .ratio(ALL_TIME_TO_KILL, TIMED_KILLS)
          .secondary();
  private static final Column MEASURED_KILLS =
      Column.of(
              "measured_kills", "Measured kills", COUNT, "Kills with a position for both players.")
          .secondary();
  private static final Column ALL_KILL_DISTANCE =
      Column.of(
              "total_kill_distance",
              "Distance of kills, in all",
              AMOUNT,
              "The sum over those kills.")
          .secondary();
  private static final Column KILL_DISTANCE =
      Column.of(
              "kill_distance",
              "Distance of kills",
              AMOUNT,
              "The mean distance from killer to victim, in the game's units.")
          .ratio(ALL_KILL_DISTANCE, MEASURED_KILLS)
          .secondary();
  private static final List<Column> COLUMNS =
      List.of(
          Columns.PLAYER,
          WEAPON,
          ShooterColumns.KILLS,
          ShooterColumns.HEADSHOT_KILLS,
          ShooterColumns.DAMAGE_DONE,
          ShooterColumns.SHOTS,
          ShooterColumns.HITS,
          ShooterColumns.ACCURACY,
          KILLS_PER_LIFE,
          KILLS_PER_MINUTE,
          TIME_TO_KILL,
          KILL_DISTANCE,
          WeaponTime.LIVES,
          WeaponTime.TIME_USED,
          TIMED_KILLS,
          ALL_TIME_TO_KILL,
          MEASURED_KILLS,
          ALL_KILL_DISTANCE);

  static final Table TABLE =
      Table.of("weapons", "Weapons", "What each player did with each weapon.", COLUMNS);

  private static final class Use {
    long shots;
    long hits;
    long kills;
    long headshotKills;
    double damage;
    long timedKills;
    long timeToKillMs;
    long measuredKills;
    double killDistance;
  }

  private final ShooterAnalysis shooter;
  private final PerPlayer<Map<String, Use>> uses = new PerPlayer<>(player -> new HashMap<>());
  private final WeaponTime time;
  private final UnderFireTimes exchanges = new UnderFireTimes();
  private final int hitKind;
  private int rows;
  private boolean anyNamed;

  WeaponUsage(ShooterAnalysis shooter, WeaponTime time) {
    this.time = time;
    this.shooter = shooter;
    this.hitKind = shooter.capabilities().hitKind();
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.SPAWN
        || kind == EventKinds.SHOT
        || kind == EventKinds.HIT
        || kind == EventKinds.KILL
        || kind == hitKind;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.SHOT) {
      use(events, i).shots++;
    } else if (events.kind(i) == EventKinds.SPAWN) {
      exchanges.spawn(events.actor(i));
    } else if (events.kind(i) != EventKinds.HIT && events.kind(i) != EventKinds.KILL) {
      use(events, i).hits++;
    } else if (shooter.isAgainstOpponent(events, i)) {
      Use use = use(events, i);
      if (events.kind(i) == EventKinds.HIT) {
        use.hits += hitKind == EventKinds.HIT ? 1 : 0;
        use.damage += events.amount(i);
        if (events.target(i) != Roster.NONE) {
          exchanges.hit(events.actor(i), events.target(i), events.time(i));
        }
      } else {
        use.kills++;
        use.headshotKills += events.is(i, EventBatch.HEADSHOT) ? 1 : 0;
        if (events.target(i) != Roster.NONE) {
          measureKill(use, events, i);
        }
      }
    }
  }

  private void measureKill(Use use, EventBatch events, int i) {
    long timeToKill = exchanges.lengthMs(events.actor(i), events.target(i), events.time(i));
    if (timeToKill >= 0) {
      use.timedKills++;
      use.timeToKillMs += timeToKill;
    }
    double distance = distance(events, i);
    if (!Double.isNaN(distance)) {
      use.measuredKills++;
      use.killDistance += distance;
    }
  }

  /**
   * Takes each end from the kill, or else from where that player last moved. In a log without
   * moves, the last position may be a spawn long ago, and is not taken.
   */
  private double distance(EventBatch events, int i) {
    LivePlayerState killer = shooter.states().of(events.actor(i));
    LivePlayerState victim = shooter.states().of(events.target(i));
    boolean ofKiller = Double.isNaN(events.x(i)) && shooter.states().anyMove();
    boolean ofVictim = Double.isNaN(events.targetX(i)) && shooter.states().anyMove();
    double x = (ofKiller ? killer.x() : events.x(i)) - (ofVictim ? victim.x() : events.targetX(i));
    double y = (ofKiller ? killer.y() : events.y(i)) - (ofVictim ? victim.y() : events.targetY(i));
    double z = (ofKiller ? killer.z() : events.z(i)) - (ofVictim ? victim.z() : events.targetZ(i));
    return Math.sqrt(x * x + y * y + (Double.isNaN(z) ? 0 : z * z));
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
      int owner = player;
      uses.get(player).entrySet().stream()
          .sorted(
              Comparator.<Map.Entry<String, Use>>comparingLong(entry -> -entry.getValue().kills)
                  .thenComparing(Map.Entry.comparingByKey()))
          .forEach(entry -> table.add(row(owner, entry.getKey(), entry.getValue())));
    }
    report.table(TABLE.withRows(table));
  }

  private Row row(int player, String weapon, Use use) {
    Row.Builder row =
        Row.builder()
            .set(Columns.PLAYER, shooter.roster().id(player))
            .set(WEAPON, weapon.isEmpty() ? null : weapon)
            .set(ShooterColumns.KILLS, use.kills)
            .set(ShooterColumns.HEADSHOT_KILLS, use.headshotKills)
            .set(ShooterColumns.DAMAGE_DONE, use.damage)
            .set(ShooterColumns.SHOTS, use.shots)
            .set(ShooterColumns.HITS, use.hits);
    if (use.timedKills > 0) {
      row.set(TIMED_KILLS, use.timedKills).set(ALL_TIME_TO_KILL, use.timeToKillMs);
    }
    if (use.measuredKills > 0) {
      row.set(MEASURED_KILLS, use.measuredKills).set(ALL_KILL_DISTANCE, use.killDistance);
    }
    time.fill(player, weapon, row);
    return shooter.capabilities().complete(COLUMNS, row);
  }
}
