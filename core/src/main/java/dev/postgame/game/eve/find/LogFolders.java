package dev.postgame.game.eve.find;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.filechooser.FileSystemView;

/** Where the client writes its logs, on each system and under each launcher. */
public final class LogFolders {
  private static final String WINE_DOCUMENTS = "drive_c/users/steamuser/Documents";
  private static final String FLATPAK = ".var/app/com.eveonline.EveOnline/data/";
  private static final List<String> DOCUMENTS =
      List.of(
          "Documents",
          "OneDrive/Documents",
          "Library/Application Support/EVE Online/p_drive/User/My Documents",
          FLATPAK + "prefix/" + WINE_DOCUMENTS,
          FLATPAK + "staging_prefix/" + WINE_DOCUMENTS);
  private static final List<String> STEAM =
      List.of(
          ".local/share/Steam",
          ".steam/steam",
          ".var/app/com.valvesoftware.Steam/.local/share/Steam");
  private static final List<String> LIBRARY_LISTS =
      List.of("steamapps/libraryfolders.vdf", "config/libraryfolders.vdf");
  private static final Pattern LIBRARY = Pattern.compile("\"path\"\\s+\"([^\"]+)\"");
  private static final String LUTRIS_USERS = "Games/eve-online/drive_c/users";

  private LogFolders() {}

  public static List<Path> ofThisUser() {
    // Only Windows knows where OneDrive or the user has moved Documents.
    List<Path> documents =
        File.separatorChar == '\\'
            ? List.of(FileSystemView.getFileSystemView().getDefaultDirectory().toPath())
            : List.of();
    return under(
        documents,
        Stream.of(
                System.getProperty("user.home"),
                System.getenv("USERPROFILE"),
                System.getenv("HOME"))
            .filter(Objects::nonNull)
            .map(Path::of)
            .toList());
  }

  /** Returns each place once, whether it is there or not, and however many links lead to it. */
  public static List<Path> under(List<Path> documents, List<Path> homes) {
    return Stream.concat(documents.stream(), homes.stream().flatMap(LogFolders::documentsIn))
        .map(folder -> real(folder.resolve("EVE/logs")))
        .distinct()
        .toList();
  }

  private static Stream<Path> documentsIn(Path home) {
    List<Path> documents = new ArrayList<>(DOCUMENTS.stream().map(home::resolve).toList());
    STEAM.stream()
        .map(home::resolve)
        .flatMap(LogFolders::libraries)
        .forEach(
            library ->
                documents.add(library.resolve("steamapps/compatdata/8500/pfx/" + WINE_DOCUMENTS)));
    Stream.ofNullable(home.resolve(LUTRIS_USERS).toFile().listFiles())
        .flatMap(Stream::of)
        .sorted()
        .forEach(user -> documents.add(user.toPath().resolve("Documents")));
    return documents.stream();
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

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException notThere) {
      return folder;
    }
  }
}
