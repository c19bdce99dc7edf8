package dev.postgame.game.eve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.game.eve.find.LogFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogFoldersTest {
  private static final String WINE = "drive_c/users/steamuser/Documents";
  private static final String STEAM = "steamapps/compatdata/8500/pfx/" + WINE;

  private final Path home;

  LogFoldersTest(@TempDir Path home) throws IOException {
    this.home = home.toRealPath();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Documents",
        "OneDrive/Documents",
        "Moved/Dokumente",
        ".local/share/Steam/" + STEAM,
        ".steam/steam/" + STEAM,
        ".var/app/com.valvesoftware.Steam/.local/share/Steam/" + STEAM,
        ".var/app/com.eveonline.EveOnline/data/prefix/" + WINE,
        ".var/app/com.eveonline.EveOnline/data/staging_prefix/" + WINE,
        "Games/eve-online/drive_c/users/someone/Documents",
        "Library/Application Support/EVE Online/p_drive/User/My Documents"
      })
  void findsTheLogsUnder(String documents) throws IOException {
    Path logs = logsUnder(documents);
    assertThat(found()).containsExactly(logs);
  }

  @ParameterizedTest
  @ValueSource(strings = {"steamapps", "config"})
  void findsTheLogsInAnotherSteamLibrary(String listFolder) throws IOException {
    Path logs = logsUnder("second disk/" + STEAM);
    Files.writeString(
        Files.createDirectories(home.resolve(".steam/steam/" + listFolder))
            .resolve("libraryfolders.vdf"),
        "\"libraryfolders\"\n{\n\t\"1\"\n\t{\n\t\t\"path\"\t\t\""
            + home.resolve("second disk")
            + "\"\n\t}\n}\n");
    assertThat(found()).containsExactly(logs);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFolderThatLinksLeadToIsFoundOnce() throws IOException {
    Path logs = logsUnder(".local/share/Steam/" + STEAM);
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve(".steam")).resolve("steam"),
        home.resolve(".local/share/Steam"));
    assertThat(found()).containsExactly(logs);
  }

  private Path logsUnder(String documents) throws IOException {
    return Files.createDirectories(home.resolve(documents).resolve("EVE/logs"));
  }

  private List<Path> found() {
    return LogFolders.under(List.of(home.resolve("Moved/Dokumente")), List.of(home)).stream()
        .filter(Files::isDirectory)
        .toList();
  }
}
