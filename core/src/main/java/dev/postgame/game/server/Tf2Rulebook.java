package dev.postgame.game.server;

import dev.postgame.analysis.shooter.Dialect;
import dev.postgame.analysis.shooter.Dialect.Credit;
import dev.postgame.analysis.shooter.Dialect.Split;
import dev.postgame.analysis.shooter.Rules;
import dev.postgame.analysis.shooter.Shooter;
import dev.postgame.analysis.shooter.Stats;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Match;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Team Fortress 2, counted as logstf-parser, an open re-creation of logs.tf, counts. */
final class Tf2Rulebook implements Rulebook {
  static final Sides SIDES = new Sides(List.of("Red", "Blue"), List.of("Red", "Blue"));

  /** An overhealed heavy's health: a backstab is logged as several times its victim's. */
  static final int MOST_PER_LINE = 450;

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
          Stats.KILLS,
          Stats.DEATHS,
          Stats.ASSISTS,
          Stats.DAMAGE_DONE,
          Stats.DAMAGE_PER_MINUTE,
          Stats.ACCURACY,
          Stats.HEALING_DONE);

  /** Health is never stated, and the dead come back within a round. */
  private static final List<Column> NEVER_KNOWN =
      List.of(Stats.EFFECTIVE_DAMAGE, Stats.DISTANCE, Stats.KAST_ROUNDS, Stats.CLUTCHES_WON);

  private static final List<Credit> CREDITS =
      List.of(
          Credit.of(OwnKinds.DAMAGE, Stats.DAMAGE_DONE),
          Credit.of(Kinds.HEAL, HEALING_RECEIVED).forTarget(),
          Credit.of(OwnKinds.CHARGE, CHARGES),
          Credit.of(OwnKinds.DROP, DROPS),
          Credit.of(OwnKinds.CAPTURE, CAPTURES),
          Credit.of(Kinds.HIT, AIRSHOTS).when("airshot", true),
          Credit.of(
                  Kinds.KILL,
                  Column.of("backstabs", "Backstabs", Type.COUNT, "Kills by a backstab."))
              .when("backstab", true));
  private static final List<Column> BY_PART =
      List.of(
          Stats.KILLS,
          Stats.DEATHS,
          Stats.ASSISTS,
          Stats.DAMAGE_DONE,
          Stats.HEALING_DONE,
          Stats.DAMAGE_TAKEN);
  private static final List<Split> SPLITS =
      List.of(
          new Split("classes", "By class", CLASS, BY_PART),
          new Split("sides", "By side", Sides.COLUMN, BY_PART));

  @Override
  public Sides sides() {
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
  public Reading read(ServerLog log) {
    return new Tf2Reading(log);
  }

  @Override
  public void attach(Match match, Rules rules, Draft draft, String file) {
    List<Column> unknown = new ArrayList<>(NEVER_KNOWN);
    List<String> missing = new ArrayList<>();
    BiConsumer<String, List<Column>> lack =
        (lines, columns) -> {
          missing.add(lines);
          unknown.addAll(columns);
        };
    if (!draft.has(Kinds.HIT)) {
      lack.accept("damage taken", List.of(Stats.DAMAGE_TAKEN, AIRSHOTS));
      if (!draft.has(OwnKinds.DAMAGE)) {
        lack.accept("damage done", List.of(Stats.DAMAGE_DONE));
      }
    }
    if (!draft.has(Kinds.HEAL)) {
      lack.accept("healing", List.of(Stats.HEALING_DONE, HEALING_RECEIVED));
    }
    if (!draft.has(Kinds.SHOT) && !draft.has(OwnKinds.SHOT_HIT)) {
      lack.accept("shots", List.of(Stats.SHOTS, Stats.HITS));
    }
    if (!draft.has(Kinds.SPAWN)) {
      lack.accept("spawns", List.of(Stats.TIME_ALIVE));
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
    Shooter shooter =
        Shooter.attach(
            match,
            rules,
            new Dialect(LEADING, unknown, OwnKinds.ASSIST, OwnKinds.SHOT_HIT, CREDITS, SPLITS));
    match.listen(new Points(shooter.score()));
  }
}
