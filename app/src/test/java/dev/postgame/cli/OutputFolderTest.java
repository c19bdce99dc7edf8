package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
  @TempDir Path folder;

  private static List<String> filesUnder(Path root) throws IOException {
    try (Stream<Path> walk = Files.walk(root)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  private static String named(String matchId, String playerName) {
    return Replays.text(
        Replays.header("'match_id':'" + matchId + "'")
            .replace("{'id':'a1',", "{'id':'a1','name':'" + playerName + "',"),
        Replays.spawnAll(0),
        "1 kill a1 b1 'x':1,'y':1,'weapon':'" + playerName + "'",
        "2 match_end");
  }

  @Test
  void holdsTheFilesThatTheManualNames() throws IOException {
    JsonNode printed =
        Cli.ok(
                "analyze",
                Cli.example(),
                "-o",
                folder,
                "--json",
                "--heatmaps",
                "kills",
                "--per",
                "team",
                "--size",
                100)
            .json();
    assertThat(filesUnder(folder))
        .contains(
            "season/players/replay/p1.html",
            "season/teams/replay/blue.html",
            "season/maps/replay/harbor.html")
        .filteredOn(name -> !name.startsWith("season/"))
        .map(name -> name.replace("deathmatch-3/", ""))
        .containsExactlyInAnyOrder(
            "index.html",
            "report.html",
            "match.json",
            "teams.csv",
            "players.csv",
            "weapons.csv",
            "duels.csv",
            "spawns.csv",
            "heatmaps/kills.png",
            "heatmaps/kills-team-blue.png",
            "heatmaps/kills-team-amber.png");
    assertThat(Corpus.json(folder.resolve("deathmatch-3/match.json")))
        .isEqualTo(printed.at("/matches/0"));
    assertThat(ImageIO.read(folder.resolve("deathmatch-3/heatmaps/kills.png").toFile()).getHeight())
        .isEqualTo(75);
  }

  @Test
  void idsChooseNoPathAndOverwriteNothing() throws IOException {
    String replay =
        Stream.of("../x", "CON", "same", "SAME", "same", "index.html", "..", "", "x".repeat(500))
            .map(id -> named(id, "n").replace("\"a1\"", "\"../../evil\""))
            .collect(Collectors.joining());
    assertThat(
            Cli.withInput(replay, "analyze", "-", "-o", folder.resolve("out"), "--per", "player")
                .status())
        .isZero();
    assertThat(filesUnder(folder))
        .allMatch(name -> name.startsWith("out/") && !name.contains(".."))
        .filteredOn(name -> name.endsWith("report.html"))
        .hasSize(9)
        .contains(
            "out/_CON/report.html",
            "out/same/report.html",
            "out/SAME-2/report.html",
            "out/same-3/report.html");
  }

  @Test
  void namesStayTextInEveryFormat() {
    assertThat(Cli.withInput(named("m", "=1+1"), "analyze", "-", "--format", "csv").out())
        .contains(",'=1+1,");
    assertThat(
            Cli.withInput(named("m", "<img src=x>|[a](b)*"), "analyze", "-", "--format", "markdown")
                .out())
        .contains("| &lt;img src=x&gt;\\|\\[a\\](b)\\* |")
        .doesNotContain("<img");
    for (String command : List.of("analyze", "events", "matches", "validate")) {
      Cli run = Cli.withInput(named("\\u001b[2J", "\\u001b]0;x\\u0007\\u202e"), command, "-");
      assertThat(run.out() + run.err())
          .contains("\\u001b")
          .doesNotContain("\033", "\007", "\u202e");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"examples", "../shared/corpus"})
  void anonymizingLeavesNoNameAndChangesNoNumber(String name) throws IOException {
    Path logs = name.equals("examples") ? Corpus.examples() : Corpus.path("");
    JsonNode plain = Cli.run("analyze", logs, "--json").json().get("matches");
    JsonNode hidden =
        Cli.run("analyze", logs, "--json", "--anonymize", "-o", folder, "--heatmaps", "none")
            .json()
            .get("matches");
    Map<JsonNode, Path> reports = new HashMap<>();
    for (String file : filesUnder(folder)) {
      if (file.endsWith("/match.json")) {
        reports.put(
            Corpus.json(folder.resolve(file)), folder.resolve(file).resolveSibling("report.html"));
      }
    }
    assertThat(hidden.size()).isEqualTo(plain.size());
    for (int i = 0; i < plain.size(); i++) {
      // A picture's base64 may spell a short id by chance.
      String written =
          (hidden.get(i).toString() + dataOf(reports.get(hidden.get(i))))
              .replaceAll("data:image[^\"]*", "");
      assertThat(hidden.get(i).findValues("kills")).isEqualTo(plain.get(i).findValues("kills"));
      for (JsonNode player : plain.get(i).get("players")) {
        Stream.of("id", "name")
            .map(key -> player.get(key).asText())
            .filter(secret -> secret.length() > 1 && !secret.matches("Player \\d+|\\d+"))
            .forEach(
                secret ->
                    assertThat(
                            Pattern.compile("(?<![\\w\\\\])" + Pattern.quote(secret) + "(?!\\w)")
                                .matcher(written)
                                .find())
                        .as("%s is gone", secret)
                        .isFalse());
      }
    }
  }

  private static JsonNode dataOf(Path page) throws IOException {
    return new ObjectMapper()
        .readTree(Files.readString(page).split("type=\"application/json\">|</script>")[1]);
  }

  @Test
  void aPlayerKeepsOneStandInAcrossMatchesAndStrangersAreBlanked() {
    String reordered =
        Replays.text(
            "{'type':'header'," + Replays.MAP + ",'players':[{'id':'new'},{'id':'a1'}]}",
            "1 shot Stranger",
            "2 match_end");
    Cli run =
        Cli.withInput(named("m", "Secret") + reordered, "analyze", "-", "--json", "--anonymize");
    assertThat(run.json().at("/matches/1/players/1/id"))
        .isEqualTo(run.json().at("/matches/0/players/0/id"));
    assertThat(run.json().at("/matches/1/teams/1/id"))
        .isEqualTo(run.json().at("/matches/1/players/1/id"));
    assertThat(run.out() + run.err())
        .contains("unknown-player")
        .doesNotContain("Secret", "Stranger");
  }

  @Test
  void anonymizingHidesFormerNamesAndAMatchNamedAfterItsFile() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("192.0.2.7_27015.jsonl"),
            Replays.text(
                "{'type':'header',"
                    + Replays.MAP
                    + ",'players':[{'id':'account7','name':'Former'}]}",
                "0 spawn account7",
                "1 objective account7 'name':'flag of Former'",
                "2 join account7 'name':'Latter'",
                "3 match_end"));
    JsonNode match = Cli.ok("analyze", file, "--json", "--anonymize").json().at("/matches/0");
    assertThat(match.get("id").asText()).isEqualTo("file-1");
    assertThat(match.toString())
        .contains("flag of Player 1")
        .doesNotContain("Former", "Latter", "account7", "192.0");
  }

  @Test
  void anUnusableFolderOrMapImageIsRefusedInOneLine() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "text");
    assertThat(Cli.run("analyze", Cli.example(), "-o", file.resolve("out")).err())
        .startsWith("postgame: cannot write ")
        .hasLineCount(1);
    assertThat(Cli.run("analyze", Cli.example(), "-o", folder, "--map-image", file))
        .extracting(Cli::status, Cli::out)
        .containsExactly(1, "");
  }

  @Test
  void beingStoppedLeavesTheOldFileAndNoOther() throws Exception {
    Path file = Files.writeString(folder.resolve("match.jsonl"), "old");
    Process endless = Cli.process("generate", "--events", 1_000_000_000, "-o", file).start();
    while (filesUnder(folder).size() == 1 && endless.isAlive()) {
      Thread.sleep(20);
    }
    endless.destroy();
    endless.waitFor();
    assertThat(filesUnder(folder)).containsExactly("match.jsonl");
    assertThat(file).hasContent("old");
  }

  @Test
  void realMatchesGiveSmallReports() throws IOException {
    Cli.ok(
        "analyze",
        Corpus.path("replay"),
        Corpus.path("cs2"),
        Corpus.path("tf2"),
        Corpus.path("eve/practice"),
        "-o",
        folder);
    assertThat(filesUnder(folder))
        .filteredOn(name -> name.endsWith("report.html"))
        .hasSizeGreaterThan(2)
        .allSatisfy(
            name -> assertThat(Files.size(folder.resolve(name))).as(name).isLessThan(1_500_000));
  }

  @Test
  void tenMillionEventsFitA256MegabyteHeapAndA15MegabyteReport() throws Exception {
    Corpus.requireTime();
    ProcessBuilder analyze =
        Cli.process("-Xmx256m", "analyze", "-", "-o", folder)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    assertThat(
            ProcessBuilder.startPipeline(
                    List.of(Cli.process("-Xmx32m", "generate", "--events", 10_000_000), analyze))
                .get(1)
                .waitFor())
        .isZero();
    Path report = folder.resolve("deathmatch-1/report.html");
    assertThat(Corpus.json(report.resolveSibling("match.json")).at("/events/read").asLong())
        .isEqualTo(10_000_000);
    assertThat(Files.size(report)).isLessThan(15_000_000);
    assertThat(dataOf(report).get("notes").toString()).contains("thinned");
  }
}
