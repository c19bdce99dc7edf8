package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.output.TerminalText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static final String CLEAN =
      Replays.text(
          Replays.HEADER,
          Replays.spawnAll(0),
          "500 move a1 'x':3,'y':4",
          "1000 hit a1 b1 'damage':30,'weapon':'bow'",
          "2000 kill a1 b1",
          "3000 match_end");
  private static final String FLAWED = CLEAN.replace("\"x\":3", "\"x\":-3");

  @TempDir Path folder;

  @Test
  void warningsGoToStandardErrorAndFailOnlyWhenStrict() {
    Cli lenient = Cli.withInput(FLAWED, "analyze", "-");
    assertThat(lenient.status()).isZero();
    assertThat(lenient.out())
        .contains("10 events read, 1 skipped: 1 off-map.", "0:02  first blood  a1 kills b1");
    assertThat(lenient.err()).matches("stdin:8: warning: .* \\[off-map]\n");
    assertThat(Cli.withInput(FLAWED, "analyze", "-", "--strict").status()).isEqualTo(1);
  }

  @Test
  void validatePrintsProblemsAsItsResult() {
    assertThat(Cli.withInput(CLEAN, "validate", "-"))
        .extracting(Cli::status, Cli::out)
        .containsExactly(0, "");
    Cli flawed = Cli.withInput(FLAWED, "validate", "-");
    assertThat(flawed.status()).isEqualTo(1);
    assertThat(flawed.out()).startsWith("stdin:8: warning: ");
    assertThat(
            Cli.withInput(FLAWED, "validate", "-", "--json")
                .json()
                .at("/matches/0/problem_counts/off-map")
                .asInt())
        .isEqualTo(1);
  }

  @Test
  void oneBadInputFailsTheRunButNotTheOthers() throws IOException {
    Files.writeString(folder.resolve("bad.jsonl"), "{\"type\":\"header\"}");
    Files.writeString(folder.resolve("good.jsonl"), CLEAN);
    Cli run = Cli.run("analyze", folder, "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().at("/matches/0/files/0").asText()).isEqualTo("good.jsonl");
    assertThat(run.json().at("/problems/0/code").asText()).isEqualTo("bad-header");
  }

  @Test
  void earlierOutputAmongTheLogsChangesNothing() throws IOException {
    Files.writeString(folder.resolve("game"), CLEAN);
    Cli first = Cli.ok("analyze", folder, "--json", "-o", folder.resolve("out"));
    Files.writeString(folder.resolve("events.jsonl"), Cli.ok("events", folder, "--json").out());
    Files.writeString(folder.resolve("result.json"), first.out());
    assertThat(Cli.ok("analyze", folder, "--json").json().get("matches"))
        .hasSize(1)
        .isEqualTo(first.json().get("matches"));
  }

  @Test
  void robotLogsNeedNoExtensions() throws IOException {
    Path archive = Corpus.project("examples/robocup");
    try (Stream<Path> files = Files.walk(archive)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy =
            folder.resolve(
                archive.relativize(file).toString().replaceFirst("\\.(log|info|txt)$", ""));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    assertThat(Cli.ok("analyze", folder, "--format", "csv", "--table", "robots").out())
        .hasLineCount(7)
        .isEqualTo(Cli.ok("analyze", archive, "--format", "csv", "--table", "robots").out());
  }

  @Test
  void findingNoMatchIsAFailure() {
    assertThat(Cli.run("analyze", folder))
        .extracting(Cli::status, Cli::err)
        .containsExactly(1, "error: no match was found [no-match]\n");
    assertThat(Cli.withInput(CLEAN, "matches", "-", "--match", "other").status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyse -",
        "analyze",
        "analyze - --format xml",
        "analyze - --game chess",
        "analyze - --threads 0",
        "analyze - --assist-ms soon",
        "analyze - --heatmaps cats",
        "analyze - --size 1",
        "analyze - --start 2026-03-14T19:00:00",
        "analyze - --table nope",
        "state -",
        "state - --at 83",
        "events - --from 2s --to 1s",
        "generate --players 1",
        "generate --events 5 --duration 1m",
        "generate --faults NaN",
        "query",
        "site -",
        "site - --db x -o y"
      })
  void wrongUsageExitsWith2AndNoStackTrace(String command) {
    Cli run = Cli.withInput(CLEAN, (Object[]) command.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .startsWith("postgame: ")
        .contains("--help")
        .doesNotContain("Exception", "\tat ");
  }

  @Test
  void everyCommandsHelpHasAnExample() {
    Terminal nowhere =
        Terminal.of(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream());
    assertThat(Main.commandLine(nowhere).getSubcommands().keySet())
        .contains("analyze", "import")
        .allSatisfy(
            name ->
                assertThat(Cli.ok(name, "--help").out()).contains("Examples:\n  postgame " + name));
  }

  @Test
  void csvIsThePlayersTableOrTheOneNamed() {
    assertThat(Cli.withInput(CLEAN, "analyze", "-", "--format", "csv").out().lines())
        .hasSize(7)
        .first()
        .asString()
        .startsWith("match,id,name,team,kills,");
    assertThat(Cli.withInput(CLEAN, "analyze", "-", "--format", "csv", "--table", "duels").out())
        .isEqualTo("match,player,target,kills\nstdin,a1,b1,1\n");
  }

  @Test
  void eventsAreFilteredAndStateIsLookedUp() {
    assertThat(
            Cli.withInput(
                    CLEAN,
                    "events",
                    "-",
                    "--player",
                    "b1",
                    "--type",
                    "hit,kill",
                    "--to",
                    "0:01",
                    "--json")
                .out())
        .isEqualTo(
            Replays.text(
                "1000 hit a1 b1 'damage':30,'weapon':'bow','match':'stdin','file':'stdin','line':9"));
    JsonNode players =
        Cli.withInput(CLEAN, "state", "-", "--at", "1999ms", "--json").json().get("players");
    assertThat(players.get(0).get("x").asInt()).isEqualTo(3);
    assertThat(players.get(3).toString()).contains("\"alive\":true,\"health\":70,\"x\":null");
    assertThat(Cli.withInput(CLEAN, "events", "-", "--player", "nobody").status()).isEqualTo(1);
  }

  @Test
  void theSummaryAddsSumsAndRecomputesRatios() {
    String second =
        CLEAN.replace(
            "{\"t\":2000",
            "{\"t\":1500,\"type\":\"shot\",\"player\":\"a1\"}\n".repeat(4) + "{\"t\":2000");
    JsonNode a1 =
        Cli.withInput(CLEAN + second, "analyze", "-", "--summary", "--json")
            .json()
            .at("/summary/replay/players/0");
    assertThat(Stream.of("matches", "wins", "kills", "accuracy").map(key -> a1.get(key).asDouble()))
        .containsExactly(2.0, 2.0, 2.0, 0.5);
  }

  @Test
  void tablesFitTheWidthAndLineUpWithWideCharacters() {
    String wide =
        CLEAN
            .replace("{\"id\":\"a1\",", "{\"id\":\"a1\",\"name\":\"\u6f22\u5b57\u6f22\u5b57\",")
            .replace("{\"id\":\"a2\",", "{\"id\":\"a2\",\"name\":\"" + "long ".repeat(60) + "\",");
    List<String> lines =
        Cli.withInput(wide, "analyze", "-", "--table", "players").out().lines().toList();
    assertThat(lines).allMatch(line -> TerminalText.width(line) <= 100);
    int wideRow =
        lines.stream()
            .filter(line -> line.startsWith("\u6f22"))
            .findFirst()
            .orElseThrow()
            .indexOf("red");
    assertThat(
            lines.stream()
                .filter(line -> line.startsWith("a3"))
                .findFirst()
                .orElseThrow()
                .indexOf("red"))
        .isEqualTo(wideRow + 4);
  }

  @Test
  void colourIsOnlyForATerminalThatWantsIt() throws Exception {
    ProcessBuilder onTerminal = Cli.process("-Dpostgame.terminals=out", "analyze", Cli.example());
    onTerminal.environment().putAll(Map.of("TERM", "xterm", "WT_SESSION", "1", "NO_COLOR", ""));
    assertThat(Cli.of(onTerminal).out()).contains("\033[1m");
    onTerminal.environment().put("NO_COLOR", "1");
    assertThat(Cli.of(onTerminal).out()).contains("Players").doesNotContain("\033");
  }

  @Test
  void theResultIsTheSameInAnyLocaleZoneAndThreadCount() throws Exception {
    Path examples = Corpus.examples();
    for (String format : List.of("json", "text")) {
      Cli abroad =
          Cli.of(
              Cli.process(
                  "-Duser.language=tr",
                  "-Duser.country=TR",
                  "-Duser.timezone=Asia/Kathmandu",
                  "-Dfile.encoding=ISO-8859-9",
                  "analyze",
                  examples,
                  "--format",
                  format,
                  "--threads",
                  7));
      assertThat(abroad.out())
          .isEqualTo(Cli.ok("analyze", examples, "--format", format, "--threads", 1).out());
    }
  }

  @Test
  void aClosedPipeEndsQuietlyAndAFullDiskWithAMessage() throws Exception {
    Process endless = Cli.process("generate", "--events", 1_000_000_000).start();
    endless.getInputStream().close();
    assertThat(endless.getErrorStream().readAllBytes()).isEmpty();
    assertThat(endless.waitFor()).isZero();
    assumeTrue(new File("/dev/full").exists(), "this system has no /dev/full");
    Cli full = Cli.of(Cli.process("analyze", Cli.example()).redirectOutput(new File("/dev/full")));
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).startsWith("postgame: cannot write the output: ").hasLineCount(1);
  }
}
