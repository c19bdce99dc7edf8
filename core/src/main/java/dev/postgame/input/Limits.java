package dev.postgame.input;

/** The largest input that is accepted. Each is far above anything real; see docs/limits.md. */
public final class Limits {
  public static final int LINE_BYTES = 1 << 20;
  public static final int NESTING = 64;
  public static final int PLAYERS = 4096;
  public static final int NAME_CHARS = 1024;
  public static final double MAP_UNITS = 1e15;
  public static final long MATCH_MS = 366L * 24 * 60 * 60 * 1000;
  public static final long UNPACKED_BYTES = 64L << 30;
  public static final int ARCHIVE_DEPTH = 4;

  private Limits() {}
}
