package dev.postgame.library.store;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a folder of Parquet parts says which of them count. A store can show one new file at once,
 * but not many. So each finished run adds one list of paths, a line each, and the last list holds.
 */
public final class PartLists {
  /** Spark, pandas and Hive pass over a name that begins so. */
  public static final String FOLDER = "_postgame";

  private PartLists() {}

  public static String nameOf(int run) {
    return String.format(Locale.ROOT, "run-%06d.txt", run);
  }

  /** Returns the number of the last run that finished, given the names in {@link #FOLDER}. */
  public static Optional<Integer> lastRun(Stream<String> names) {
    return names
        .filter(name -> name.matches("run-\\d{6}\\.txt"))
        .map(name -> Integer.valueOf(name.replaceAll("\\D", "")))
        .max(Comparator.naturalOrder());
  }
}
