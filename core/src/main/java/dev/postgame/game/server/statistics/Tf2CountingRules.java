package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.analysis.shooter.LogCapabilities.Credit;
import dev.postgame.analysis.shooter.LogCapabilities.Split;
import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Match;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.ServerLogReader;
import dev.postgame.game.server.read.tf2.Tf2LineParser;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Team Fortress 2, counted as logstf-parser, an open re-creation of logs.tf, counts. */
public final class Tf2CountingRules implements CountingRules {
  public static final SideNames SIDES =
      new SideNames(List.of("Red", "Blue"), List.of("Red", "Blue"));

  /** An overhealed heavy's health: a backstab is logged as several times its victim's. */
  public static final int MOST_PER_LINE = 450;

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
  public SideNames sides() {
    return SIDES;
  }

  @Override
  public String name() {
    return "as logstf-parser counts: live rounds only, at most " + MOST_PER_LINE + " damage a hit";
  }

  @Override
  public double health() {
    return Double.NaN;
  }

  @Override
  public Reading read(ServerLogReader log) {
    return new Tf2LineParser(log);
  }

  @Override
  public void attach(Match match, ShooterRules rules, CandidateMatch draft, String file) {
    List<Column> unknown = new ArrayList<>(NEVER_KNOWN);
    List<String> missing = new ArrayList<>();
    BiConsumer<String, List<Column>> lack =
        (lines, columns) -> {
          missing.add(lines);
          unknown.addAll(columns);
        };
    if (!draft.has(EventKinds.HIT)) {
      lack.accept("damage taken", List.of(ShooterColumns.DAMAGE_TAKEN, AIRSHOTS));
      if (!draft.has(ServerKinds.DAMAGE)) {
        lack.accept("damage done", List.of(ShooterColumns.DAMAGE_DONE));
      }
    }
    if (!draft.has(EventKinds.HEAL)) {
      lack.accept("healing", List.of(ShooterColumns.HEALING_DONE, HEALING_RECEIVED));
    }
    if (!draft.has(EventKinds.SHOT) && !draft.has(ServerKinds.SHOT_HIT)) {
      lack.accept("shots", List.of(ShooterColumns.SHOTS, ShooterColumns.HITS));
    }
    if (!draft.has(EventKinds.SPAWN)) {
      lack.accept("spawns", List.of(ShooterColumns.TIME_ALIVE));
    }
    if (!missing.isEmpty()) {
      match
          .problems()
          .note(
              file,
              0,
              "not-logged",
              "the log has no lines for "
                  + String.join(", ", missing)
                  + ", so those figures are unknown; the SourceMod plug-in Supplemental Stats 2 (supstats2) writes them");
    }
    ShooterAnalysis shooter =
        ShooterAnalysis.attach(
            match,
            rules,
            new LogCapabilities(
                LEADING, unknown, ServerKinds.ASSIST, ServerKinds.SHOT_HIT, CREDITS, SPLITS));
    match.listen(new RoundPoints(shooter.score()));
  }
}
