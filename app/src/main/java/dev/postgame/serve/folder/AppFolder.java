package dev.postgame.serve.folder;

import static java.util.Objects.requireNonNull;

import dev.postgame.site.page.Addresses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where the app keeps its files. For the usual library that is the user's data folder; any other
 * library has a folder beside it.
 */
public record AppFolder(Path library, Path top) {
  private static final String USUAL_NAME = "library.duckdb";

  public static Path usualLibrary() {
    return dataFolder(
            System.getProperty("os.name"),
            System.getenv(),
            Path.of(System.getProperty("user.home")))
        .resolve(USUAL_NAME);
  }

  static Path dataFolder(String system, Map<String, String> environment, Path home) {
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Postgame");
    }
    boolean windows = system.startsWith("Windows");
    String stated = environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_DATA_HOME", "");
    return (stated.isBlank()
            ? home.resolve(windows ? "AppData/Local" : ".local/share")
            : Path.of(stated))
        .resolve(windows ? "Postgame" : "postgame");
  }

  public static AppFolder of(Path library) throws IOException {
    Path file = real(library);
    return new AppFolder(
        file,
        file.endsWith(USUAL_NAME) && file.equals(real(usualLibrary()))
            ? requireNonNull(file.getParent())
            : Path.of(file + "-files"));
  }

  /** Follows links, so that every spelling of a library leads to one folder. */
  private static Path real(Path path) throws IOException {
    return path.toFile().getCanonicalFile().toPath();
  }

  public Path uploads() {
    return top.resolve("uploads");
  }

  public Path mappings() {
    return top.resolve("mappings");
  }

  /** Returns the folder of what can be made again. Its name keeps imports out of the whole. */
  public Path records() {
    return top.resolve(Addresses.RECORDS_NAME);
  }

  public Path pages() {
    return records().resolve("pages");
  }
}
