package dev.postgame.site;

import static dev.postgame.site.League.dataOf;
import static dev.postgame.site.League.rows;
import static dev.postgame.site.League.table;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.ReportFolder;
import dev.postgame.ReportWriter;
import dev.postgame.site.page.Addresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SitePagesTest {
  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path league;
  private static Path examples;

  @BeforeAll
  static void write() throws IOException {
    league = shared.resolve("league");
    examples = shared.resolve("examples");
    Cli.ok(
        "site",
        League.ofThree(shared.resolve("logs")),
        "-o",
        league,
        "--size",
        32,
        "--per",
        "team");
    Cli.ok("site", Corpus.project("examples"), "-o", examples, "--size", 32);
  }

  private static JsonNode page(String address) throws IOException {
    return dataOf(league.resolve("season/" + address + ".html"));
  }

  private static double heatOf(JsonNode page, String map, String kind) {
    JsonNode onMap =
        page.get("heat")
            .valueStream()
            .filter(each -> each.get("map").asText().equals(map))
            .findFirst()
            .orElseThrow();
    return onMap
        .get("heatmaps")
        .valueStream()
        .filter(each -> each.get("kind").asText().equals(kind))
        .flatMap(each -> each.at("/layers/0/4").valueStream())
        .mapToDouble(JsonNode::asDouble)
        .sum();
  }

  @Test
  void aPlayerHasTotalsRecordsWeaponsMapsAndOpponents() throws IOException {
    JsonNode page = page("players/replay/a1");
    assertThat(
            rows(page.get("totals"), "matches", "matches_won", "matches_lost", "kills", "deaths"))
        .containsExactly("3 2 1 5 1");
    assertThat(page.at("/highs/0/value").asInt() + " " + page.at("/highs/0/report").asText())
        .isEqualTo("3 two");
    assertThat(rows(table(page.get("tables"), "weapons"), "weapon", "matches", "kills"))
        .containsExactly("rifle 2 4", "knife 1 1");
    assertThat(
            rows(table(page.get("tables"), "maps"), "map", "matches_won", "matches_lost", "kills"))
        .containsExactly("yard 1 1 2", "dock 1 0 3");
    assertThat(
            rows(
                table(page.get("tables"), "opponents"),
                "opponent",
                "matches",
                "kills",
                "kills_against"))
        .containsExactly("b1 3 3 1", "b2 3 1 0", "b3 3 1 0");
    assertThat(rows(page.get("matches"), "report", "result_score", "outcome"))
        .containsExactly("three 0 : 1 lost", "two 3 : 0 won", "one 2 : 1 won");
  }

  @Test
  void aTeamSeesEachMatchFromItsOwnSide() throws IOException {
    JsonNode page = page("teams/replay/blue");
    assertThat(rows(page.get("matches"), "result_score", "opponent"))
        .containsExactly("1 : 0 red", "0 : 3 red", "1 : 2 red");
    assertThat(rows(table(page.get("tables"), "players"), "player", "kills", "deaths"))
        .containsExactly("b1 2 3", "b2 0 1", "b3 0 1");
    assertThat(
            rows(table(page.get("tables"), "opponents"), "opponent", "matches_won", "matches_lost"))
        .containsExactly("red 1 2");
  }

  @Test
  void aMapCountsEachMatchOnceAndNamesWhoHoldsItsRecords() throws IOException {
    JsonNode page = page("maps/replay/yard");
    assertThat(rows(page.get("totals"), "matches", "kills")).containsExactly("2 4");
    assertThat(page.at("/highs/0/player").asText()).isEqualTo("a1");
    assertThat(rows(table(page.get("tables"), "teams"), "team", "matches_won"))
        .containsExactly("blue 1", "red 1");
  }

  @Test
  void heatmapsAddUpOnlyTheSubjectsOwnEvents() throws IOException {
    assertThat(heatOf(page("maps/replay/yard"), "yard", "deaths"))
        .isCloseTo(4, Offset.offset(0.05));
    assertThat(heatOf(page("teams/replay/red"), "yard", "deaths"))
        .isCloseTo(2, Offset.offset(0.05));
    assertThat(heatOf(page("players/replay/b1"), "dock", "deaths"))
        .isCloseTo(2, Offset.offset(0.05));
    assertThat(
            ImageIO.read(league.resolve("season/maps/replay/yard/deaths.png").toFile()).getWidth())
        .isEqualTo(32);
    assertThat(league.resolve("season/teams/replay/red/yard/deaths.png")).exists();
    assertThat(league.resolve("season/players/replay/a1")).doesNotExist();
  }

  @Test
  void everyLinkLeadsToAFileAndEveryPageIsReachedFromTheIndex() throws IOException {
    Set<Path> reached = new HashSet<>(Set.of(examples.resolve("index.html")));
    Deque<Path> unread = new ArrayDeque<>(reached);
    while (!unread.isEmpty()) {
      Path page = unread.removeFirst();
      for (JsonNode byKind : dataOf(page).findValues("pages")) {
        for (JsonNode link : byKind.valueStream().flatMap(JsonNode::valueStream).toList()) {
          Path target =
              page.resolveSibling(link.get(2).asText().replaceFirst("#.*", "")).normalize();
          assertThat(target).as("from %s", page).isRegularFile();
          if (reached.add(target)) {
            unread.add(target);
          }
        }
      }
    }
    assertThat(League.filesUnder(examples).keySet())
        .filteredOn(file -> file.endsWith(".html"))
        .hasSizeGreaterThan(70)
        .allMatch(file -> reached.contains(examples.resolve(file)));
  }

  @Test
  void theIndexHasEveryTableOfTheSummaryThoughItKeepsLessOfEachMatch() throws IOException {
    List<Path> untagged =
        Stream.of("eve", "homeworld", "robocup", "server", "replay")
            .map(name -> Corpus.project("examples/" + name))
            .toList();
    Cli.ok(
        Stream.concat(
                Stream.of("site", "-o", folder.resolve("kept"), "--size", 32), untagged.stream())
            .toArray());
    JsonNode games = dataOf(folder.resolve("kept/index.html")).get("games");
    Path direct = shared.resolve("direct");
    try (ReportWriter writer = ReportFolder.at(direct).pictures(32, null).open()) {
      writer.finish(Postgame.create().withVisuals().analyze(untagged, writer::write));
    }
    assertThat(games.findValues("totals"))
        .isEqualTo(dataOf(direct.resolve("index.html")).get("games").findValues("totals"));
    assertThat(games.findValuesAsText("key"))
        .contains("line_ups", "ships", "robots", "commits", "schedule", "research");
  }

  @Test
  void shipsRobotsAndCommitsHavePages() throws IOException {
    JsonNode eve =
        dataOf(examples.resolve("index.html"))
            .get("games")
            .valueStream()
            .filter(game -> game.get("id").asText().equals("eve"))
            .findFirst()
            .orElseThrow();
    for (String row : rows(table(eve.get("totals"), "ships"), "ship", "matches")) {
      String ship = row.substring(0, row.lastIndexOf(' '));
      JsonNode page = dataOf(examples.resolve(Addresses.page("eve", "ships", ship)));
      assertThat(ship + " " + rows(page.get("totals"), "matches").get(0)).isEqualTo(row);
    }
    assertThat(
            rows(
                dataOf(examples.resolve(Addresses.page("robocup", "robots", "11 Nao0001")))
                    .get("totals"),
                "matches"))
        .containsExactly("1");
    assertThat(examples.resolve("season/commits/robocup")).isNotEmptyDirectory();
  }

  @Test
  void idsThatDifferOnlyInCaseOrPunctuationGetPagesOfTheirOwn() {
    List<String> ids =
        List.of("ab", "AB", "a b", "a_b", "a/b", "con", "", "..", "x".repeat(99), "x".repeat(98));
    assertThat(ids.stream().map(id -> Addresses.name(id).toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("\\w[\\w.]{0,70}"));
  }

  @Test
  void replaysOfTwoGamesShareNoPlayer() throws IOException {
    for (String game : List.of("red", "green")) {
      Path log = League.match(folder.resolve("logs"), game, 1, "yard", "a1 b1 rifle");
      Files.writeString(
          log,
          Files.readString(log)
              .replace("\"match_id\"", "\"tags\":{\"game\":\"" + game + "\"},\"match_id\""));
    }
    Cli.ok("site", folder.resolve("logs"), "-o", folder.resolve("site"), "--size", 32);
    assertThat(
            rows(
                dataOf(folder.resolve("site/season/players/replay-green/a1.html")).get("matches"),
                "report"))
        .containsExactly("green");
  }

  @Test
  void everyProblemOfARealArchiveIsInTheIndexFromLogsAndFromALibrary() throws IOException {
    Path archive = Corpus.path("robocup/archive");
    Path db = folder.resolve("library.duckdb");
    long printed =
        Cli.ok("site", archive, "-o", folder.resolve("read"), "--size", 32)
            .err()
            .lines()
            .filter(line -> line.endsWith("]"))
            .count();
    Cli.ok("import", archive, "--db", db);
    assertThat(Cli.ok("import", archive, "--db", db).out()).startsWith("0 added");
    Cli.ok("site", "--db", db, "-o", folder.resolve("stored"), "--size", 32);
    JsonNode problems = dataOf(folder.resolve("stored/index.html")).get("problems");
    assertThat(problems).isEqualTo(dataOf(folder.resolve("read/index.html")).get("problems"));
    assertThat(problems.get("listed").size())
        .isGreaterThanOrEqualTo(24)
        .isGreaterThanOrEqualTo((int) printed);
    assertThat(problems.get("listed")).anyMatch(problem -> problem.get("report").isNull());
  }

  @Test
  void aProblemOfNoMatchLeavesTheLibraryOnceItIsMended() throws IOException {
    Path logs = League.ofThree(folder.resolve("logs"));
    Path stray = Files.writeString(logs.resolve("notes.txt"), "no log");
    Path db = folder.resolve("library.duckdb");
    for (int expected : List.of(1, 0)) {
      Cli.ok("import", logs, "--db", db);
      Cli.ok("site", "--db", db, "-o", folder.resolve("site"), "--size", 32);
      assertThat(
              dataOf(folder.resolve("site/index.html")).at("/problems/counts/passed-over").asInt())
          .isEqualTo(expected);
      Files.deleteIfExists(stray);
    }
  }
}
