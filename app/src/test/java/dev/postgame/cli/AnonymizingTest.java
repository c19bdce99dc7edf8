package dev.postgame.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnonymizingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "AnvilVsDarkBasalt, Player 1VsPlayer 2",
    "anvil-pc, Player 1-pc",
    "xANVILx dark_basalt, xPlayer 1x Player 2",
    "Al also, Player 3 also"
  })
  void aNameGoesFromWithinATagOrAMatchsId(String text, String expected) {
    String log =
        Replays.text(
            "{'type':'header','match_id':'"
                + text
                + "','tags':{'title':'"
                + text
                + "'},"
                + Replays.MAP
                + ",'players':[{'id':'p1','name':'Anvil'},{'id':'p2','name':'Dark Basalt'},{'id':'p3','name':'Al'}]}",
            "1 match_end");
    JsonNode match =
        Cli.withInput(log, "analyze", "-", "--json", "--anonymize").json().at("/matches/0");
    assertThat(List.of(match.get("id").asText(), match.at("/details/tags/title").asText()))
        .containsOnly(expected);
  }

  @Test
  void noOutputNamesAFolder() throws IOException {
    Path logs = folder.resolve("Secret logs");
    copy("examples/homeworld/patch-1", logs.resolve("secret-before"));
    copy("examples/homeworld/patch-2", logs.resolve("secret-after"));
    copy("examples/robocup/2030-05-01-Cup", logs.resolve("2030-05-01-Secret"));
    Files.writeString(logs.resolve("secret-after/notes.txt"), "bring snacks");
    Path out = folder.resolve("out");
    Object[] paths = {
      logs.resolve("secret-before"), logs.resolve("secret-after"), logs.resolve("2030-05-01-Secret")
    };
    JsonNode plain = Cli.ok("analyze", paths[0], paths[1], paths[2], "--json", "--summary").json();
    Cli run =
        Cli.ok(
            "analyze",
            paths[0],
            paths[1],
            paths[2],
            "--json",
            "--summary",
            "--anonymize",
            "-o",
            out,
            "--heatmaps",
            "none");

    assertThat(run.out() + run.err()).doesNotContainIgnoringCase("secret").doesNotContain("_vs_");
    try (Stream<Path> files = Files.walk(out)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file + text(file)).doesNotContainIgnoringCase("secret"));
    }
    for (String table : List.of("schedule", "standings")) {
      JsonNode rows = run.json().at("/summary/robocup/" + table);
      assertThat(rows).hasSameSizeAs(plain.at("/summary/robocup/" + table));
      assertThat(rows.findValuesAsText("event").stream().distinct())
          .singleElement()
          .asString()
          .startsWith("folder-");
    }
  }

  /** The folder's own records are binary, and some are compressed. */
  private static String text(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in;
      return new String(plain.readAllBytes(), ISO_8859_1);
    }
  }

  private static void copy(String example, Path to) throws IOException {
    Path from = Corpus.project(example);
    Files.createDirectories(to.getParent());
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
  }
}
