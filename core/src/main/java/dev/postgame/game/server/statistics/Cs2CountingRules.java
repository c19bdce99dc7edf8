package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.analysis.shooter.LogCapabilities.Credit;
import dev.postgame.analysis.shooter.LogCapabilities.Split;
import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.report.MatchFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Counter-Strike 2, counted as its own scoreboard counts. */
public final class Cs2CountingRules implements CountingRules {

  private static final MatchFormat COMPETITIVE = MatchFormat.firstTo(13, 3);

  private static final List<Column> LEADING =
      List.of(
          ShooterColumns.KILLS,
          ShooterColumns.DEATHS,
          ShooterColumns.ASSISTS,
          ShooterColumns.EFFECTIVE_DAMAGE,
          ShooterColumns.ADR,
          ShooterColumns.KAST,
          ShooterColumns.OPENING_KILLS);
  private static final List<Column> NEVER_LOGGED =
      List.of(ShooterColumns.SHOTS, ShooterColumns.HEALING_DONE, ShooterColumns.DISTANCE);
  private static final List<Column> OF_DAMAGE =
      List.of(
          ShooterColumns.DAMAGE_DONE,
          ShooterColumns.EFFECTIVE_DAMAGE,
          ShooterColumns.DAMAGE_TAKEN,
          ShooterColumns.HITS);
  private static final List<Credit> CREDITS =
      List.of(
          Credit.of(ServerKinds.ANNULLED_HIT, ShooterColumns.EFFECTIVE_DAMAGE),
          Credit.of(
                  ServerKinds.ASSIST,
                  Column.of(
                      "flash_assists",
                      "Flash assists",
                      Type.COUNT,
                      "Those assists that were made by blinding the victim."))
              .when("flash", true),
          Credit.of(
                  EventKinds.OBJECTIVE,
                  Column.of("bomb_plants", "Plants", Type.COUNT, "Bombs planted."))
              .when("name", ServerKinds.PLANTED),
          Credit.of(
                  EventKinds.OBJECTIVE,
                  Column.of(
                      "bomb_defuses",
                      "Defuses",
                      Type.COUNT,
                      "Bombs defused; inferred from who last began to, if the log names nobody."))
              .when("name", ServerKinds.DEFUSED));
  private static final Split BY_SIDE =
      new Split(
          "sides",
          "By side",
          SideNames.COLUMN,
          List.of(
              ShooterColumns.KILLS,
              ShooterColumns.DEATHS,
              ShooterColumns.ASSISTS,
              ShooterColumns.ADR,
              ShooterColumns.KAST,
              ShooterColumns.ROUNDS_PLAYED,
              ShooterColumns.EFFECTIVE_DAMAGE,
              ShooterColumns.KAST_ROUNDS,
              ShooterColumns.OPENING_KILLS,
              ShooterColumns.OPENING_DEATHS,
              ShooterColumns.CLUTCHES_WON));

  @Override
  public String name() {
    return "as Counter-Strike 2's own scoreboard counts";
  }

  @Override
  public double health() {
    return Roster.DEFAULT_HEALTH;
  }

  @Override
  public LogCapabilities capabilities() {
    return new LogCapabilities(
        LEADING, NEVER_LOGGED, ServerKinds.ASSIST, EventKinds.HIT, CREDITS, List.of(BY_SIDE));
  }

  @Override
  public void attach(OpenMatch match, ShooterRules rules, ServerMatch played) {
    List<Column> unknown = new ArrayList<>(NEVER_LOGGED);
    if (!played.has(EventKinds.HIT)) {
      unknown.addAll(OF_DAMAGE);
      match
          .problems()
          .note(
              played.file(),
              0,
              "not-logged",
              "the log has no damage lines, so damage and ADR are unknown; mp_logdetail 3 makes the server write them");
    }
    ShooterAnalysis shooter = ShooterAnalysis.attach(match, rules, capabilities().lacking(unknown));
    match.report().format(COMPETITIVE);
    match.listen(new RoundPoints(shooter.score()));
    match.listen(
        new ScoreboardCheck(
            shooter, played.extent().partial() ? Map.of() : played.scoreboards(), played.files()));
  }
}
