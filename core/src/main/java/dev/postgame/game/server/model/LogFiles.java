package dev.postgame.game.server.model;

import dev.postgame.spi.ProblemLog;
import java.util.List;

/**
 * The files of one log, in order. Wherever a line is kept as a number, it is a {@link #place} in
 * them, so that later lines have higher numbers.
 */
public record LogFiles(List<String> names) {
  private static final int LINE_BITS = 40;

  public static long place(int file, long line) {
    return (long) file << LINE_BITS | line;
  }

  public static long line(long place) {
    return place & ((1L << LINE_BITS) - 1);
  }

  public static int file(long place) {
    return (int) (place >>> LINE_BITS);
  }

  public String name(long place) {
    return names.get(file(place));
  }

  public void note(ProblemLog problems, long place, String code, String message) {
    problems.note(name(place), line(place), code, message);
  }

  public void warn(ProblemLog problems, long place, String code, String message) {
    problems.warning(name(place), line(place), code, message);
  }
}
