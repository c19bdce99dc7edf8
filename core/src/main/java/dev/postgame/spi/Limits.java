package dev.postgame.spi;

/** The largest match that is accepted. Each limit is far above anything real. */
public final class Limits {
  /** The most players, and the most teams, in a match. */
  public static final int PLAYERS = 4096;

  /** The most characters in an id or a name. */
  public static final int NAME_CHARS = 1024;

  /** The furthest that a map may reach from its origin. */
  public static final double MAP_UNITS = 1e15;

  /** The longest match, which is 366 days. */
  public static final long MATCH_MS = 366L * 24 * 60 * 60 * 1000;

  private Limits() {}
}
