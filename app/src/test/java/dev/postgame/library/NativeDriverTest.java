package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class NativeDriverTest {
  @TempDir Path temporary;
  @TempDir Path folder;

  private ProcessBuilder importing(Object path) {
    return Cli.process(
        "-Djava.io.tmpdir=" + temporary, "import", path, "--db", folder.resolve("a.duckdb"));
  }

  @Test
  void withNoRoomItSaysSoAndLeavesNothing() throws Exception {
    ProcessBuilder limited = importing(Cli.example());
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 2000; exec \"$@\"", "sh"));
    Cli run = Cli.of(limited);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .startsWith("postgame: DuckDB cannot start: the temporary folder " + temporary)
        .hasLineCount(1);
    assertThat(temporary).isEmptyDirectory();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aKilledRunLeavesNothingAndClearsWhatOthersLeft() throws Exception {
    Files.setLastModifiedTime(
        Files.createFile(temporary.resolve("libduckdb_java1.so")), FileTime.fromMillis(1000));
    Process run = importing("-").start();
    // More than a pipe holds, so the write ends only once the import is reading.
    run.getOutputStream().write(Files.readAllBytes(Cli.example()));
    run.destroyForcibly().waitFor();
    assertThat(temporary).isEmptyDirectory();
  }
}
