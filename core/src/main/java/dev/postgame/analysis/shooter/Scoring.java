package dev.postgame.analysis.shooter;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.Roster;
import dev.postgame.report.ReportBuilder;
import java.util.Objects;

/** Turns kills, objectives and won rounds into points, and names the winner. */
final class Scoring implements MatchListener {
  private final ShooterAnalysis shooter;
  private int statedWinner = Roster.NONE;

  Scoring(ShooterAnalysis shooter) {
    this.shooter = shooter;
  }

  @Override
  public boolean wants(int kind) {
    return kind == EventKinds.KILL
        || kind == EventKinds.OBJECTIVE
        || kind == EventKinds.ROUND_END
        || kind == EventKinds.MATCH_END;
  }

  @Override
  public void on(EventBatch events, int i) {
    switch (events.kind(i)) {
      case EventKinds.KILL -> {
        if (shooter.isAgainstOpponent(events, i)) {
          shooter
              .score()
              .add(events.time(i), shooter.teamOf(events.actor(i)), shooter.rules().killPoints());
        }
      }
      case EventKinds.OBJECTIVE -> objective(events, i);
      case EventKinds.ROUND_END ->
          shooter.score().add(events.time(i), events.team(i), points(events, i));
      default -> statedWinner = events.team(i);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    // With nobody to beat, the highest score is no win.
    boolean byScore = statedWinner == Roster.NONE && shooter.roster().teamCount() > 1;
    report.winner(
        shooter.roster().teamIdOrNull(byScore ? shooter.score().highest() : statedWinner));
    shooter.score().addChart(report);
  }

  private void objective(EventBatch events, int i) {
    int player = events.actor(i);
    long time = events.time(i);
    int team = events.team(i) == Roster.NONE ? shooter.teamOf(player) : events.team(i);
    String what = ": " + Objects.requireNonNullElse(events.attribute(i, "name"), "objective");
    if (player == Roster.NONE) {
      shooter.moment(time, time, "objective", shooter.roster().teamName(team) + what);
    } else {
      shooter.moment(time, time, "objective", shooter.roster().name(player) + what, player);
    }
    shooter.score().add(time, team, points(events, i));
  }

  private static double points(EventBatch events, int i) {
    return Double.isNaN(events.amount(i)) ? 1 : events.amount(i);
  }
}
