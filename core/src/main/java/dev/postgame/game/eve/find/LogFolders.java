package dev.postgame.game.eve.find;

import dev.postgame.input.GameFolders;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  private static final String LUTRIS_USERS = "Games/eve-online/drive_c/users";

  private LogFolders() {}

  public static List<Path> ofThisUser() {
    // Only Windows knows where OneDrive or the user has moved Documents.
    List<Path> documents =
        File.separatorChar == '\\'
            ? List.of(FileSystemView.getFileSystemView().getDefaultDirectory().toPath())
            : List.of();
    return under(documents, GameFolders.homes());
  }

  /** Returns each place once, whether it is there or not, and however many links lead to it. */
  public static List<Path> under(List<Path> documents, List<Path> homes) {
    return Stream.concat(documents.stream(), homes.stream().flatMap(LogFolders::documentsIn))
        .map(folder -> GameFolders.real(folder.resolve("EVE/logs")))
        .distinct()
        .toList();
  }

  private static Stream<Path> documentsIn(Path home) {
    List<Path> documents = new ArrayList<>(DOCUMENTS.stream().map(home::resolve).toList());
    GameFolders.steamLibraries(home)
        .forEach(
            library ->
                documents.add(library.resolve("steamapps/compatdata/8500/pfx/" + WINE_DOCUMENTS)));
    Stream.ofNullable(home.resolve(LUTRIS_USERS).toFile().listFiles())
        .flatMap(Stream::of)
        .sorted()
        .forEach(user -> documents.add(user.toPath().resolve("Documents")));
    return documents.stream();
  }
}
