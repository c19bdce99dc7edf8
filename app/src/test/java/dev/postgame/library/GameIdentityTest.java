package dev.postgame.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the logs of the games beside replays are one match. */
class GameIdentityTest extends WithLibrary {
  private static final Path EXAMPLES = Corpus.project("examples");
  private static final String HALF = "2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_half1";
  private static final String NEXT_DAY = "2030-05-02_14-00-00_Red Bolts_vs_Blue Gears_half1";
  private static final int LINES_BEFORE_RESTART = 73;

  private static List<String> restartedLog() throws IOException {
    try (InputStream in = GameIdentityTest.class.getResourceAsStream("restarted-cs2.log")) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private Path copy(String example, String name) throws IOException {
    Files.createDirectories(logs.resolve(name).getParent());
    return Files.copy(EXAMPLES.resolve(example), logs.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStartThatWasAbandonedLeavesNoMatch(boolean shortOneFirst) throws IOException {
    List<String> lines = restartedLog();
    Path early = Files.write(logs.resolve("server.log"), lines.subList(0, LINES_BEFORE_RESTART));
    Path whole = Files.write(folder.resolve("rotated.log"), lines);
    add(shortOneFirst ? early : whole);
    assertThat(add(shortOneFirst ? whole : early).out()).startsWith("0 added");
    assertThat(rows("SELECT started_at, winner FROM matches"))
        .containsExactly("2025-01-31T20:03:55Z,started_ct");
  }

  @Test
  void aMatchThatAGrownLogNoLongerGivesIsRemoved() throws IOException {
    List<String> lines = restartedLog();
    Path log = logs.resolve("server.log");
    List<String> oneRound =
        lines.subList(
            0,
            IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).contains("Round_End"))
                    .findFirst()
                    .orElseThrow()
                + 1);
    assertThat(add(Files.write(log, oneRound)).out()).startsWith("1 added");
    Files.writeString(
        log, Files.readString(log) + lines.get(LINES_BEFORE_RESTART) + System.lineSeparator());
    assertThat(Cli.run("import", log, "--db", db).err()).contains("no longer gives it");
    assertThat(rows("SELECT id FROM matches")).isEmpty();
  }

  @Test
  void aServerLogInPiecesAndThenJoinedIsOneMatch() throws IOException {
    List<String> lines = Files.readAllLines(EXAMPLES.resolve("server/cs2.log"));
    add(Files.write(logs.resolve("1.log"), lines.subList(0, lines.size() / 2)));
    Cli.run(
        "import",
        Files.write(logs.resolve("2.log"), lines.subList(lines.size() / 2, lines.size())),
        "--db",
        db);
    importLogs();
    List<String> keys = rows("SELECT match_key FROM matches");
    assertThat(keys).hasSize(1);
    assertThat(add(EXAMPLES.resolve("server/cs2.log")).out()).startsWith("0 added, 0 replaced");
    assertThat(rows("SELECT match_key FROM matches")).isEqualTo(keys);
  }

  @Test
  void foldersDoNotDecideAFightsKey() throws IOException {
    copy("eve/Example Alpha.txt", "flat/alpha.txt");
    copy("eve/Example Delta.txt", "flat/delta.txt");
    copy("eve/Example Alpha.txt", "sorted/2/alpha.txt");
    copy("eve/Example Delta.txt", "sorted/1/delta.txt");
    add(logs.resolve("flat"));
    Cli again = add(logs.resolve("sorted"));
    assertThat(again.out()).startsWith("0 added, 0 replaced");
    assertThat(again.err()).doesNotContain("fuller");
  }

  @Test
  void pilotsWhoseLogsArriveApartAreKeptUntilTheyAreImportedTogether() throws IOException {
    add(copy("eve/Example Alpha.txt", "alpha.txt"));
    Cli apart = add(copy("eve/Example Delta.txt", "delta.txt"));
    assertThat(apart.out()).contains(" 0 replaced, 0 unchanged");
    assertThat(apart.err()).contains("both are kept");
    importLogs();
    assertThat(rows("SELECT id FROM matches"))
        .containsExactlyInAnyOrderElementsOf(
            Cli.ok("analyze", logs, "--json")
                .json()
                .get("matches")
                .valueStream()
                .map(match -> match.get("id").asText())
                .toList());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMisfiledRobotMovesToItsGameAndTakesNoGameWithIt(boolean toLaterGame) throws IOException {
    Path source = EXAMPLES.resolve("robocup/2030-05-01-Cup").resolve(HALF);
    String referee = Files.readString(source.resolve("gc_logs/referee.yaml"));
    Path cup = logs.resolve("2030-05-01-Cup");
    for (String game : List.of(HALF, NEXT_DAY)) {
      Files.writeString(
          Files.createDirectories(cup.resolve(game).resolve("gc_logs")).resolve("referee.yaml"),
          referee.replace("2030-05-01", game.substring(0, 10)));
    }
    Path wrong = cup.resolve(toLaterGame ? HALF : NEXT_DAY).resolve("game_logs");
    PathUtils.copyDirectory(source.resolve("game_logs"), wrong);
    add(cup);
    Files.move(wrong, cup.resolve(toLaterGame ? NEXT_DAY : HALF).resolve("game_logs"));
    assertThat(add(cup).out()).startsWith("0 added, 2 replaced");
    assertThat(
            rows(
                "SELECT bool_or(path LIKE '%game.log') FROM matches JOIN files USING (match_key) GROUP BY id ORDER BY id"))
        .containsExactly("" + !toLaterGame, "" + toLaterGame);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLooseRobotsLogGivesWayToItsGame(boolean robotFirst) throws IOException {
    Path archive = EXAMPLES.resolve("robocup");
    Path robot = logs.resolve("1_11_Nao0001");
    PathUtils.copyDirectory(
        archive.resolve("2030-05-01-Cup").resolve(HALF).resolve("game_logs/1_11_Nao0001"), robot);
    add(robotFirst ? robot : archive);
    add(robotFirst ? archive : robot);
    assertThat(rows("SELECT id FROM matches")).singleElement().asString().contains("Red Bolts");
  }

  @Test
  void aDumpThatWasHalfWrittenIsReplaced() throws IOException {
    Path example =
        EXAMPLES.resolve("homeworld/patch-1/univstats-(Synthetic).2026.3.8.20-15-19.csv");
    List<String> lines = Files.readAllLines(example);
    Path dump = logs.resolve(example.getFileName());
    assertThat(add(Files.write(dump, lines.subList(0, lines.size() - 5))).out())
        .startsWith("1 added");
    assertThat(add(Files.write(dump, lines)).out()).startsWith("0 added, 1 replaced");
  }

  @Test
  void aMappedLogIsKnownByItsRowsWhateverItIsCalled() throws IOException {
    Path mapping =
        Files.writeString(
            folder.resolve("arena.yaml"),
            """
            game: arena
            time: ms
            type: what
            events:
              kill: {as: kill, player: who, target: whom}
            """);
    List<String> rows =
        IntStream.range(0, 40)
            .mapToObj(i -> i == 0 ? "ms,what,who,whom" : i * 9000 + ",kill,anvil,basalt" + i)
            .toList();
    Path log = logs.resolve("last.csv");
    add(Files.write(log, rows.subList(0, 20)), "--mapping", mapping);
    assertThat(add(Files.write(log, rows), "--mapping", mapping).out())
        .startsWith("0 added, 1 replaced");
    assertThat(
            add(Files.write(logs.resolve("old.csv"), rows.subList(0, 30)), "--mapping", mapping)
                .out())
        .startsWith("0 added, 0 replaced");
    Files.writeString(log, Files.readString(log).replace("anvil,basalt2", "comet,basalt2"));
    assertThat(add(log, "--mapping", mapping).out()).startsWith("1 added, 0 replaced");
  }
}
