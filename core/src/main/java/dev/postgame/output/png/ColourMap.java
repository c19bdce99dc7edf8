package dev.postgame.output.png;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The colours of 256 levels, from cold to hot. */
public enum ColourMap {
  INFERNO,
  VIRIDIS,
  TURBO,
  JET;

  static final int LEVELS = 256;

  @SuppressWarnings("ImmutableEnumChecker") // It is made once, and only copies are handed out.
  private int @Nullable [] table;

  /** Returns each level's colour as {@code 0xRRGGBB}. */
  public synchronized int[] colours() {
    if (table == null) {
      table = load();
    }
    return table.clone();
  }

  private int[] load() {
    if (this == JET) {
      return IntStream.range(0, LEVELS)
          .map(level -> (jet(level, 3) << 16) | (jet(level, 2) << 8) | jet(level, 1))
          .toArray();
    }
    Properties tables = new Properties();
    try (InputStream in =
        requireNonNull(ColourMap.class.getResourceAsStream("colour-maps.properties"))) {
      tables.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String digits = tables.getProperty(name().toLowerCase(Locale.ROOT));
    return IntStream.range(0, LEVELS)
        .map(level -> HexFormat.fromHexDigits(digits, level * 6, level * 6 + 6))
        .toArray();
  }

  /** Each of jet's channels is a trapezoid that peaks at a quarter mark. */
  private static int jet(int level, int quarter) {
    double height = 1.5 - Math.abs(4.0 * level / (LEVELS - 1) - quarter);
    return (int) Math.round(255 * Math.max(0, Math.min(1, height)));
  }
}
