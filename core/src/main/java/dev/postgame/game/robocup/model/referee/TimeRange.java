package dev.postgame.game.robocup.model.referee;

/** A length of the match, in milliseconds from its start. */
public record TimeRange(long from, long to) {
  public long length() {
    return to - from;
  }

  public boolean contains(long t) {
    return t >= from && t < to;
  }

  public long overlap(TimeRange other) {
    return Math.max(0, Math.min(to, other.to) - Math.max(from, other.from));
  }
}
