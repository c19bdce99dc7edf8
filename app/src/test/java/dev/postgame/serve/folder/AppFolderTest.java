package dev.postgame.serve.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, HOME, home/.local/share/postgame",
    "Linux, XDG_DATA_HOME, stated/postgame",
    "Mac OS X, XDG_DATA_HOME, home/Library/Application Support/Postgame",
    "Windows 11, XDG_DATA_HOME, home/AppData/Local/Postgame",
    "Windows 11, LOCALAPPDATA, stated/Postgame"
  })
  void theDataFolderIsWhereEachSystemKeepsThem(String system, String variable, String folder) {
    assertThat(AppFolder.dataFolder(system, Map.of(variable, "stated"), Path.of("home")))
        .isEqualTo(Path.of(folder));
  }
}
