package dev.postgame.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where games keep their files on this computer. No folder given here need exist. */
public final class GameFolders {
  private static final List<String> STEAM =
      List.of(
          ".local/share/Steam",
          ".steam/steam",
          ".var/app/com.valvesoftware.Steam/.local/share/Steam");
  private static final List<String> LIBRARY_LISTS =
      List.of("steamapps/libraryfolders.vdf", "config/libraryfolders.vdf");
  private static final Pattern LIBRARY = Pattern.compile("\"path\"\\s+\"([^\"]+)\"");

  private GameFolders() {}

  public static List<Path> homes() {
    return Stream.of(
            System.getProperty("user.home"), System.getenv("USERPROFILE"), System.getenv("HOME"))
        .filter(Objects::nonNull)
        .map(Path::of)
        .toList();
  }

  /** Returns each place where Steam may have put this folder of an installed game. */
  public static List<Path> inSteam(String folder) {
    Stream<Path> onWindows =
        Stream.ofNullable(System.getenv("ProgramFiles(x86)"))
            .flatMap(programs -> libraries(Path.of(programs, "Steam")));
    return Stream.concat(onWindows, homes().stream().flatMap(GameFolders::steamLibraries))
        .map(library -> real(library.resolve("steamapps/common").resolve(folder)))
        .distinct()
        .toList();
  }

  /** Returns the libraries of Steam for Linux. */
  public static Stream<Path> steamLibraries(Path home) {
    return STEAM.stream().map(home::resolve).flatMap(GameFolders::libraries);
  }

  /** Follows links, so that a folder is found once however many lead to it. */
  public static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException notThere) {
      return folder;
    }
  }

  private static Stream<Path> libraries(Path steam) {
    return Stream.concat(
        Stream.of(steam),
        LIBRARY_LISTS.stream().flatMap(list -> listedIn(steam.resolve(list)).stream()));
  }

  private static List<Path> listedIn(Path list) {
    try {
      return LIBRARY
          .matcher(new String(Files.readAllBytes(list), UTF_8))
          .results()
          .map(entry -> Path.of(entry.group(1)))
          .toList();
    } catch (IOException | InvalidPathException noUsableList) {
      return List.of();
    }
  }
}
