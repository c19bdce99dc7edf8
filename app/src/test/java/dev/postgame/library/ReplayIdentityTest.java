package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When two replays are one match. */
class ReplayIdentityTest extends WithLibrary {
  private static final String DATED = Replays.header("'started_at':'2026-03-14T19:00:00Z'");
  private static final String COUNTDOWN = moves(0, 300, 1);

  private static String moves(int from, int to, int x) {
    return IntStream.range(from, to)
        .mapToObj(t -> t + " move a1 'x':" + x + ",'y':" + t % 50)
        .collect(Collectors.joining("\n"));
  }

  private static String hit(int damage) {
    return "500 hit a1 b1 'damage':" + damage + "\n600 match_end";
  }

  private Path replay(String name, String... lines) throws IOException {
    return Files.writeString(logs.resolve(name), Replays.text(lines));
  }

  @Test
  void theNextMatchInTheSameFileIsAnotherEvenIfOnlyItsWinnerDiffers() throws IOException {
    add(replay("replay.jsonl", Replays.HEADER, COUNTDOWN, "900 match_end 'winner':'red'"));
    Cli second =
        add(replay("replay.jsonl", Replays.HEADER, COUNTDOWN, "900 match_end 'winner':'blue'"));
    assertThat(second.err()).contains("both are kept");
    assertThat(rows("SELECT winner FROM matches")).containsExactlyInAnyOrder("red", "blue");
  }

  @Test
  void aCorrectionThatIsImportedLaterWinsAndKeepsTheUid() throws IOException {
    add(replay("final.jsonl", DATED, COUNTDOWN, hit(10)));
    String uid = rows("SELECT match_uid FROM matches").get(0);
    Cli corrected = add(replay("corrected.jsonl", DATED, COUNTDOWN, hit(20)));
    assertThat(corrected.out()).startsWith("0 added, 1 replaced");
    assertThat(corrected.err()).contains("corrects");
    assertThat(importLogs()).startsWith("0 added, 0 replaced");
    assertThat(rows("SELECT match_uid, (SELECT sum(amount)::INT FROM events) FROM matches"))
        .containsExactly(uid + ",20");
  }

  @Test
  void withinOneImportTheNewerFileIsTheCorrection() throws IOException {
    replay("a.jsonl", DATED, COUNTDOWN, hit(20));
    Files.setLastModifiedTime(
        replay("b.jsonl", DATED, COUNTDOWN, hit(10)), FileTime.fromMillis(1_000_000));
    importLogs();
    assertThat(rows("SELECT sum(amount)::INT FROM events")).containsExactly("20");
  }

  @Test
  void matchesThatShareAStartButNotMostEventsAreBothKept() throws IOException {
    replay("a.jsonl", DATED, COUNTDOWN, moves(300, 400, 2));
    replay("b.jsonl", DATED, COUNTDOWN, moves(300, 400, 3));
    Cli both = add(logs);
    assertThat(both.out()).startsWith("2 added, 0 replaced");
    assertThat(both.err()).contains("both are kept");
  }

  @Test
  void askingForOneMatchOfAFileRemovesNoOther() throws IOException {
    Path file = replay("night.jsonl", Replays.HEADER, COUNTDOWN, hit(1), Replays.HEADER, hit(2));
    add(file);
    assertThat(add(file, "--match", "night-2").out()).startsWith("0 added, 0 replaced");
    assertThat(rows("SELECT id FROM matches")).containsExactlyInAnyOrder("night", "night-2");
  }

  @Test
  void gamesWithOtherTagsShareNoCareer() throws IOException {
    replay("a.jsonl", Replays.header("'tags':{'game':'Archers'}"), "5 kill a1 b1");
    assertThat(players(logs).findValuesAsText("id")).contains("a1");
    replay("b.jsonl", Replays.header("'tags':{'game':'Orbit'}"), "5 kill a1 b1");
    assertThat(players(logs).findValuesAsText("id")).contains("Archers/a1", "Orbit/a1");
    assertThat(players(logs).findValuesAsText("matches")).containsOnly("1");

    importLogs();
    assertThat(rows("SELECT game, game_tag, matches, kills FROM careers WHERE player = 'a1'"))
        .containsExactlyInAnyOrder("replay,Archers,1,1", "replay,Orbit,1,1");
    assertThat(rows("SELECT matches FROM head_to_head UNION SELECT matches FROM results_by_map"))
        .containsExactly("1");
  }

  @Test
  void aSummaryCountsACopyOnce() throws IOException {
    Files.copy(replay("a.jsonl", Replays.HEADER, "5 kill a1 b1"), logs.resolve("a (1).jsonl"));
    assertThat(players(logs).findValuesAsText("matches")).containsOnly("1");
  }

  @Test
  void aTimestampIsSpelledAlikeWithinAListOrAStruct() throws IOException {
    add(replay("a.jsonl", DATED, hit(1)));
    String sql = "SELECT [started_at] AS listed, {'began': started_at} AS nested FROM matches";
    JsonNode row = Cli.ok("query", sql, "--db", db, "--json").json().get(0);
    assertThat(row.at("/listed/0").asText()).isEqualTo("2026-03-14T19:00:00Z");
    assertThat(row.at("/nested/began").asText()).isEqualTo("2026-03-14T19:00:00Z");
  }

  private static JsonNode players(Path path) {
    return Cli.ok("analyze", path, "--summary", "--json").json().at("/summary/replay/players");
  }
}
