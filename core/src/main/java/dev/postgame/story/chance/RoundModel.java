package dev.postgame.story.chance;

import dev.postgame.engine.Roster;
import dev.postgame.story.course.Play;
import dev.postgame.story.course.RoundState;
import java.util.List;

/**
 * The first team's chance to win a round: a logistic function of the {@link #TERMS}, each of which
 * changes its sign with the teams.
 *
 * @param oneLife whether the dead stay dead
 */
record RoundModel(List<Double> weights, boolean oneLife) {
  static final List<String> TERMS =
      List.of("alive", "health", "objective", "objective_held", "last_round");

  /** docs/win-chance.md tells where these come from, and how well they do. */
  private static final List<Double> OF_ONE_LIFE = List.of(1.5, 1.5, 0.5, 1.0, 0.3);

  private static final List<Double> WITH_RESPAWNS = List.of(0.35, 0.35, 0.5, 0.25, 0.1);

  /** Keeps the logarithm of a ratio finite. */
  private static final double HALF_A_PLAYER = 0.5;

  /** An objective that has stood this long counts in full, as a bomb does. */
  private static final double HELD_MS = 40_000;

  static RoundModel defaultFor(boolean oneLife) {
    return new RoundModel(oneLife ? OF_ONE_LIFE : WITH_RESPAWNS, oneLife);
  }

  double chance(RoundState round, long t) {
    int survivors = soleSurvivors(round);
    return survivors == Roster.NONE
        ? Logistic.of(weights, terms(round, t))
        : survivors == 0 ? Logistic.SUREST : 1 - Logistic.SUREST;
  }

  /** Returns the team that has no opponent left, and no objective of theirs to undo. */
  int soleSurvivors(RoundState round) {
    Play.Forces forces = round.forces();
    if (!oneLife || (forces.first() == 0) == (forces.second() == 0)) {
      return Roster.NONE;
    }
    int team = forces.first() == 0 ? 1 : 0;
    return round.holder() == 1 - team ? Roster.NONE : team;
  }

  static double[] terms(RoundState round, long t) {
    Play.Forces forces = round.forces();
    return new double[] {
      logRatio(forces.first(), forces.second()),
      logRatio(forces.firstHealth(), forces.secondHealth()),
      sign(round.holder()),
      sign(round.holder()) * Math.min(1, (t - round.heldSince()) / HELD_MS),
      sign(round.lastWinner())
    };
  }

  private static double logRatio(double first, double second) {
    return StrictMath.log((first + HALF_A_PLAYER) / (second + HALF_A_PLAYER));
  }

  private static double sign(int team) {
    return team == 0 ? 1 : team == 1 ? -1 : 0;
  }
}
