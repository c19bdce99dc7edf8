package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.analysis.shooter.LogCapabilities.Credit;
import dev.postgame.analysis.shooter.LogCapabilities.Split;
import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Table;
import dev.postgame.report.MatchFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Team Fortress 2, counted as logstf-parser, an open re-creation of logs.tf, counts. */
public final class Tf2CountingRules implements CountingRules {

  private static final Column CLASS =
      Column.of(
          "class", "Class", Type.TEXT, "The class; for a whole match, the one played longest.");
  private static final Column CHARGES =
      Column.of("charges", "Charges", Type.COUNT, "Medigun charges deployed.");
  private static final Column DROPS =
      Column.of("drops", "Drops", Type.COUNT, "Deaths as a medic with a full charge.");
  private static final Column CAPTURES =
      Column.of("captures", "Captures", Type.COUNT, "Captures of a point or a flag taken part in.");
  private static final Column HEALING_RECEIVED =
      Column.of(
          "healing_received",
          "Healing received",
          Type.AMOUNT,
          "Healing from players; health packs are not counted.");
  private static final Column AIRSHOTS =
      Column.of("airshots", "Airshots", Type.COUNT, "Projectile hits on an opponent in the air.");

  private static final List<Column> LEADING =
      List.of(
          CLASS,
          ShooterColumns.KILLS,
          ShooterColumns.DEATHS,
          ShooterColumns.ASSISTS,
          ShooterColumns.DAMAGE_DONE,
          ShooterColumns.DAMAGE_PER_MINUTE,
          ShooterColumns.ACCURACY,
          ShooterColumns.HEALING_DONE);

  /** Health is never stated, and the dead come back within a round. */
  private static final List<Column> NEVER_KNOWN =
      List.of(
          ShooterColumns.EFFECTIVE_DAMAGE,
          ShooterColumns.DISTANCE,
          ShooterColumns.KAST_ROUNDS,
          ShooterColumns.CLUTCHES_WON);

  private static final List<Credit> CREDITS =
      List.of(
          Credit.of(ServerKinds.DAMAGE, ShooterColumns.DAMAGE_DONE),
          Credit.of(EventKinds.HEAL, HEALING_RECEIVED).forTarget(),
          Credit.of(ServerKinds.CHARGE, CHARGES),
          Credit.of(ServerKinds.DROP, DROPS),
          Credit.of(ServerKinds.CAPTURE, CAPTURES),
          Credit.of(EventKinds.HIT, AIRSHOTS).when("airshot", true),
          Credit.of(
                  EventKinds.KILL,
                  Column.of("backstabs", "Backstabs", Type.COUNT, "Kills by a backstab."))
              .when("backstab", true));
  private static final List<Column> BY_PART =
      List.of(
          ShooterColumns.KILLS,
          ShooterColumns.DEATHS,
          ShooterColumns.ASSISTS,
          ShooterColumns.DAMAGE_DONE,
          ShooterColumns.HEALING_DONE,
          ShooterColumns.DAMAGE_TAKEN);
  private static final List<Split> SPLITS =
      List.of(
          new Split("classes", "By class", CLASS, BY_PART),
          new Split("sides", "By side", SideNames.COLUMN, BY_PART));

  @Override
  public String name() {
    return "as logstf-parser counts: live rounds only, at most "
        + ServerKinds.MOST_PER_LINE
        + " damage a hit";
  }

  @Override
  public double health() {
    return Double.NaN;
  }

  @Override
  public LogCapabilities capabilities() {
    return new LogCapabilities(
        LEADING, NEVER_KNOWN, ServerKinds.ASSIST, ServerKinds.SHOT_HIT, CREDITS, SPLITS);
  }

  @Override
  public List<Table> tables() {
    return Stream.concat(capabilities().tables().stream(), Stream.of(HealingTable.TABLE)).toList();
  }

  @Override
  public void attach(OpenMatch match, ShooterRules rules, ServerMatch played) {
    List<Column> unknown = new ArrayList<>(NEVER_KNOWN);
    List<String> missing = new ArrayList<>();
    BiConsumer<String, List<Column>> lack =
        (lines, columns) -> {
          missing.add(lines);
          unknown.addAll(columns);
        };
    if (!played.has(EventKinds.HIT)) {
      lack.accept("damage taken", List.of(ShooterColumns.DAMAGE_TAKEN, AIRSHOTS));
      if (!played.has(ServerKinds.DAMAGE)) {
        lack.accept("damage done", List.of(ShooterColumns.DAMAGE_DONE));
      }
    }
    if (!played.has(EventKinds.HEAL)) {
      lack.accept("healing", List.of(ShooterColumns.HEALING_DONE, HEALING_RECEIVED));
    }
    if (!played.has(EventKinds.SHOT) && !played.has(ServerKinds.SHOT_HIT)) {
      lack.accept("shots", List.of(ShooterColumns.SHOTS, ShooterColumns.HITS));
    }
    if (!played.has(EventKinds.SPAWN)) {
      lack.accept("spawns", List.of(ShooterColumns.TIME_ALIVE));
    }
    if (!missing.isEmpty()) {
      match
          .problems()
          .note(
              played.file(),
              0,
              "not-logged",
              "the log has no lines for "
                  + String.join(", ", missing)
                  + ", so those figures are unknown; the SourceMod plug-in Supplemental Stats 2 (supstats2) writes them");
    }
    ShooterAnalysis shooter = ShooterAnalysis.attach(match, rules, capabilities().lacking(unknown));
    match.listen(new HealingTable(match.roster()));
    if (match.problems().problems().counts().containsKey("stopwatch")) {
      match.report().format(MatchFormat.UNPREDICTABLE);
    }
    match.listen(new RoundPoints(shooter.score()));
  }
}
