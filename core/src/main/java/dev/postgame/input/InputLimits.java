package dev.postgame.input;

/** The largest lines and archives that are read; docs/input.md lists them. */
public final class InputLimits {
  public static final int LINE_BYTES = 1 << 20;
  public static final int NESTING = 64;
  static final long UNPACKED_BYTES = 64L << 30;
  static final int ARCHIVE_DEPTH = 4;

  private InputLimits() {}
}
