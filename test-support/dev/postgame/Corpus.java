package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Real logs, which lie beside the project and are no part of it. */
public final class Corpus {
  private static Path examples;

  private Corpus() {}

  /** Returns a file of the project itself. */
  public static Path project(String name) {
    return Path.of(System.getProperty("postgame.root", ".."))
        .resolve(name)
        .toAbsolutePath()
        .normalize();
  }

  /** Returns a folder with each game's examples, without the many matches of the two builds. */
  public static synchronized Path examples() {
    if (examples == null) {
      try {
        Path copy = Files.createTempDirectory("postgame-test").resolve("examples");
        FileUtils.copyDirectory(
            project("examples").toFile(), copy.toFile(), file -> !file.getName().equals("builds"));
        FileUtils.forceDeleteOnExit(copy.getParent().toFile());
        examples = copy;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return examples;
  }

  /**
   * Returns a file or folder of the corpus. Without the corpus, the test is skipped, or fails where
   * skipping is forbidden.
   */
  public static Path path(String name) {
    Path corpus = project("../shared/corpus");
    require(Files.isDirectory(corpus), "there is no corpus in ../shared/corpus");
    return corpus.resolve(name);
  }

  /** Skips the test, visibly, if something that it needs from outside the project is missing. */
  public static void require(boolean present, String missing) {
    if (!present) {
      assertThat(Boolean.getBoolean("postgame.noSkips"))
          .as("skipping is forbidden, and " + missing)
          .isFalse();
      System.err.println("Skipped: " + missing);
    }
    assumeTrue(present, missing);
  }

  /** Skips a test that takes long, unless skipping is forbidden. */
  public static void requireTime() {
    require(Boolean.getBoolean("postgame.noSkips"), "it is slow; -Dpostgame.noSkips runs it");
  }

  public static JsonNode json(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }
}
