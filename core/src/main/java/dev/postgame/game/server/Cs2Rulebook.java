package dev.postgame.game.server;

import dev.postgame.analysis.shooter.Dialect;
import dev.postgame.analysis.shooter.Dialect.Credit;
import dev.postgame.analysis.shooter.Dialect.Split;
import dev.postgame.analysis.shooter.Rules;
import dev.postgame.analysis.shooter.Shooter;
import dev.postgame.analysis.shooter.Stats;
import dev.postgame.engine.Kinds;
import dev.postgame.engine.Match;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Counter-Strike 2, counted as its own scoreboard counts. */
final class Cs2Rulebook implements Rulebook {
  static final Sides SIDES =
      new Sides(List.of("CT", "TERRORIST"), List.of("started_ct", "started_t"));
  static final String PLANTED = "bomb planted";
  static final String DEFUSED = "bomb defused";

  private static final List<Column> LEADING =
      List.of(
          Stats.KILLS,
          Stats.DEATHS,
          Stats.ASSISTS,
          Stats.EFFECTIVE_DAMAGE,
          Stats.ADR,
          Stats.KAST,
          Stats.OPENING_KILLS);
  private static final List<Column> NEVER_LOGGED =
      List.of(Stats.SHOTS, Stats.HEALING_DONE, Stats.DISTANCE);
  private static final List<Column> OF_DAMAGE =
      List.of(Stats.DAMAGE_DONE, Stats.EFFECTIVE_DAMAGE, Stats.DAMAGE_TAKEN, Stats.HITS);
  private static final List<Credit> CREDITS =
      List.of(
          Credit.of(OwnKinds.ANNULLED_HIT, Stats.EFFECTIVE_DAMAGE),
          Credit.of(
                  OwnKinds.ASSIST,
                  Column.of(
                      "flash_assists",
                      "Flash assists",
                      Type.COUNT,
                      "Those assists that were made by blinding the victim."))
              .when("flash", true),
          Credit.of(
                  Kinds.OBJECTIVE, Column.of("bomb_plants", "Plants", Type.COUNT, "Bombs planted."))
              .when("name", PLANTED),
          Credit.of(
                  Kinds.OBJECTIVE,
                  Column.of(
                      "bomb_defuses",
                      "Defuses",
                      Type.COUNT,
                      "Bombs defused; inferred from who last began to, if the log names nobody."))
              .when("name", DEFUSED));
  private static final Split BY_SIDE =
      new Split(
          "sides",
          "By side",
          Sides.COLUMN,
          List.of(
              Stats.KILLS,
              Stats.DEATHS,
              Stats.ASSISTS,
              Stats.ADR,
              Stats.KAST,
              Stats.ROUNDS_PLAYED,
              Stats.EFFECTIVE_DAMAGE,
              Stats.KAST_ROUNDS,
              Stats.OPENING_KILLS,
              Stats.OPENING_DEATHS,
              Stats.CLUTCHES_WON));

  @Override
  public Sides sides() {
    return SIDES;
  }

  @Override
  public String name() {
    return "as Counter-Strike 2's own scoreboard counts";
  }

  @Override
  public double health() {
    return Roster.DEFAULT_HEALTH;
  }

  @Override
  public Reading read(ServerLog log) {
    return new Cs2Reading(log);
  }

  @Override
  public void attach(Match match, Rules rules, Draft draft, String file) {
    List<Column> unknown = new ArrayList<>(NEVER_LOGGED);
    if (!draft.has(Kinds.HIT)) {
      unknown.addAll(OF_DAMAGE);
      match
          .problems()
          .note(
              file,
              0,
              "not-logged",
              "the log has no damage lines, so damage and ADR are unknown; mp_logdetail 3 makes the server write them");
    }
    Shooter shooter =
        Shooter.attach(
            match,
            rules,
            new Dialect(LEADING, unknown, OwnKinds.ASSIST, Kinds.HIT, CREDITS, List.of(BY_SIDE)));
    match.listen(new Points(shooter.score()));
    match.listen(
        new ScoreboardCheck(
            shooter, draft.isPartial() ? new TreeMap<>() : draft.scoreboards, file));
  }
}
