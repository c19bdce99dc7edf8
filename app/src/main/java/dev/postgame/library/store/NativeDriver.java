package dev.postgame.library.store;

import dev.postgame.input.IoFailures;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * Loads DuckDB's native code. Its driver unpacks up to 110 MB into the temporary folder each time,
 * and deletes that only at an orderly exit, and on Windows never.
 */
public final class NativeDriver {
  /** By this age a copy has been loaded or abandoned. Deleting a loaded one is harmless. */
  private static final Duration SETTLED = Duration.ofMinutes(1);

  private static boolean tried;
  private static @Nullable String failure;

  private NativeDriver() {}

  /** Comes before any use of DuckDB. */
  public static synchronized void load() {
    if (!tried) {
      tried = true;
      failure = unpackAndLoad();
    }
    if (failure != null) {
      throw new LibraryException("DuckDB cannot start: " + failure);
    }
  }

  /** Returns why it failed, or null. */
  private static @Nullable String unpackAndLoad() {
    List<File> earlier = copies();
    long settledBefore = System.currentTimeMillis() - SETTLED.toMillis();
    earlier.stream().filter(copy -> copy.lastModified() < settledBefore).forEach(File::delete);
    try {
      Class.forName("org.duckdb.DuckDBNative", true, DuckDBDriver.class.getClassLoader());
      return null;
    } catch (ClassNotFoundException | LinkageError e) {
      return reason(e);
    } finally {
      List<File> added = new ArrayList<>(copies());
      added.removeAll(earlier);
      // Of several, one is another process's, which may not have loaded it yet.
      if (added.size() == 1) {
        added.forEach(File::delete);
      }
    }
  }

  private static List<File> copies() {
    File[] copies =
        new File(System.getProperty("java.io.tmpdir"))
            .listFiles((folder, name) -> name.startsWith("libduckdb_java") && name.endsWith(".so"));
    return copies == null ? List.of() : List.of(copies);
  }

  private static String reason(Throwable failure) {
    if (failure instanceof IOException io) {
      return IoFailures.temporaryFolder(io);
    }
    Throwable cause = failure.getCause();
    return cause != null
        ? reason(cause)
        : "its driver could not be loaded ("
            + failure.getMessage()
            + "). If the temporary folder forbids programs, choose another with POSTGAME_OPTS=-Djava.io.tmpdir=FOLDER";
  }
}
