package dev.postgame.story.course;

/**
 * The two teams' scores.
 *
 * @param gained all points won so far
 * @param squares the sum of the squares of the gains
 */
public record Standing(double first, double second, double gained, double squares) {
  public static final Standing START = new Standing(0, 0, 0, 0);

  public double of(int team) {
    return team == 0 ? first : second;
  }

  public boolean hasScoresOf(Standing other) {
    return first == other.first && second == other.second;
  }

  public Standing with(int team, double score) {
    double gain = Math.max(0, score - of(team));
    return new Standing(
        team == 0 ? score : first,
        team == 0 ? second : score,
        gained + gain,
        squares + gain * gain);
  }

  /** Returns how many points usually come at once, so that the model needs no unit. */
  public double step() {
    return gained > 0 ? squares / gained : 1;
  }
}
