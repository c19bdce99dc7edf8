package dev.postgame.game.robocup.review;

/** A length of the match, in milliseconds from its start. */
record Stretch(long from, long to) {
  long length() {
    return to - from;
  }

  boolean contains(long t) {
    return t >= from && t < to;
  }

  long overlap(Stretch other) {
    return Math.max(0, Math.min(to, other.to) - Math.max(from, other.from));
  }
}
