package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest {
  private static final Path BUILDS = Corpus.project("examples/builds");

  @TempDir Path folder;

  private static Cli byBuild(String flags) {
    return Cli.run(
        Stream.concat(Stream.of("compare", BUILDS, "--by", "build"), Stream.of(flags.split(" ")))
            .toArray());
  }

  private static byte[] unzipped(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return in.readAllBytes();
    }
  }

  @Test
  void foldersATagAndALibraryGiveOneResult() {
    Cli byFolders = Cli.ok("compare", BUILDS.resolve("1.0"), BUILDS.resolve("1.1"), "--json");
    JsonNode first = byFolders.json().at("/changes/0");
    assertThat(Stream.of("table", "row", "metric", "verdict").map(key -> first.get(key).asText()))
        .containsExactly("weapons", "smg", "kill_share", "up");
    assertThat(first.get("difference").asDouble())
        .isStrictlyBetween(first.get("low").asDouble(), first.get("high").asDouble());

    Path db = folder.resolve("builds.duckdb");
    Cli.ok("import", BUILDS, "--db", db);
    assertThat(byBuild("--json").out()).isEqualTo(byFolders.out());
    assertThat(Cli.ok("compare", "--db", db, "--by", "build", "--json").out())
        .isEqualTo(byFolders.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --fail-on-change                          | 1 | smg: share of kills rose from 20% to 40%.
          --fail-on-change                          | 1 | 2 more clear changes are among the figures below.
          --fail-on-change --only sides             | 0 | No clear change among 2 figures
          --at-most weapons.kill_share=30%          | 1 | which is above the bound of 30%
          --at-most weapons.kill_share=0.38         | 0 | 0 broken, 1 unclear, 3 kept
          --at-least matches.duration_ms=2:30       | 1 | below the bound of 2:30
          --at-most weapons.kill_share              | 2 | takes a name, = and a value
          --at-most guns.kill_share=1               | 2 | no figure "guns.kill_share"
          --a 1.0 --b 1.2                           | 2 | the group "1.2" has no match
          --format markdown                         | 0 | ## 3 clear changes
          """)
  void flagsDecideTheExitStatus(String flags, int status, String text) {
    Cli run = byBuild(flags);
    assertThat(run.out() + run.err()).contains(text);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void homeworldsPatchesAreComparedWithNoCodeOfItsOwn() {
    JsonNode result =
        Cli.ok("compare", Corpus.project("examples/homeworld"), "--by", "folder", "--json").json();
    assertThat(result.get("problem_counts").has("too-few-matches")).isTrue();
    assertThat(result.get("changes"))
        .anyMatch(
            change ->
                change.get("row").asText().equals("Hgn_AttackBomber")
                    && change.get("metric").asText().equals("mean_cost")
                    && change.get("difference").asDouble() == -50);
  }

  @Test
  void homeworldsPatchesStayApartUnderOnePath() {
    Path both = Corpus.project("examples/homeworld");
    JsonNode apart =
        Cli.ok("analyze", both.resolve("patch-1"), both.resolve("patch-2"), "--summary", "--json")
            .json()
            .get("summary");
    assertThat(apart.at("/homeworld/changes/0/verdict").asText()).isEqualTo("unclear");
    assertThat(Cli.ok("analyze", both, "--summary", "--json").json().get("summary"))
        .isEqualTo(apart);
  }

  @Test
  void generateMakesTheExampleBuild() throws IOException {
    Cli.ok(
        Stream.concat(
                Stream.of(
                    "generate --matches 2 --seed 11 --duration 2m --move-every 2s --tag build=1.1 --weapon smg.damage=+120% --weapon SMG.range=+40% -o"
                        .split(" ")),
                Stream.of(folder))
            .toArray());
    String name = "deathmatch-1.1-12.jsonl.gz";
    assertThat(unzipped(folder.resolve(name))).isEqualTo(unzipped(BUILDS.resolve("1.1/" + name)));
    assertThat(Cli.run("generate", "--weapon", "bow.damage=3").err()).contains("rifle, smg");
  }
}
