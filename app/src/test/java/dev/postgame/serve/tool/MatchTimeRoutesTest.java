package dev.postgame.serve.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.library.store.Sql;
import dev.postgame.serve.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MatchTimeRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final String MATCHES =
      "SELECT id || ' ' || duration_ms // 1000 FROM matches ORDER BY started_at";

  private static Map<String, String> times(String start, String end) {
    return Map.of(
        "game", "eve", "start", "2026-03-14T" + start + "Z", "end", "2026-03-14T" + end + "Z");
  }

  private static Path copyOfTheExample() throws IOException {
    Path folder = APP.scratch();
    PathUtils.copyDirectory(Corpus.project("examples/eve"), folder);
    return folder;
  }

  @Test
  void timesHoldForEveryImportUntilTheyAreTakenBack() throws IOException, InterruptedException {
    Path logs = copyOfTheExample();
    APP.open(logs);
    List<String> keys = APP.column("SELECT match_key FROM matches ORDER BY started_at");
    assertThat(APP.failure("/app/times", times("19:01:00", "19:00:30")))
        .contains("after the start");
    assertThat(APP.failure("/app/times", times("19:05:00", "19:06:00"))).contains("no combat");

    // A reader that began earlier does not hinder it.
    APP.app()
        .library()
        .reading(
            db -> {
              assertThat(Sql.strings(db, MATCHES)).hasSize(3);
              return APP.result("/app/times", times("19:00:40", "19:01:40"));
            });
    String key = APP.result("/app/times", times("19:00:30", "19:01:30")).get("match").asText();
    APP.result("/app/times", times("19:09:50", "19:12:30"));

    List<String> set = APP.column(MATCHES);
    assertThat(set)
        .filteredOn(match -> match.startsWith("match"))
        .containsExactly(
            "match-20260314-190030 60", "match-20260314-190950 160", "match-20260314-192000 125");
    JsonNode byFlags =
        Cli.ok(
                "analyze",
                logs,
                "--json",
                "--match",
                "match-20260314-190030",
                "--start",
                "2026-03-14T19:00:30",
                "--end",
                "2026-03-14T19:01:30")
            .json();
    assertThat(APP.get("/api/matches/" + key).ok().get("players"))
        .isNotEmpty()
        .isEqualTo(byFlags.at("/matches/0/players"));

    APP.restart();
    APP.open(logs);
    APP.open(copyOfTheExample());
    assertThat(APP.column(MATCHES)).isEqualTo(set);

    // Another day's logs get no match from them.
    Path otherDay = APP.scratch().resolve("Alpha.txt");
    Files.writeString(
        otherDay,
        Files.readString(logs.resolve("Example Alpha.txt")).replace("2026.03.14", "2026.03.21"));
    assertThat(APP.server().open(List.of(otherDay)).await().toString()).contains("unchanged=0");

    APP.result("/app/times/take-back", times("19:00:30", "19:01:30"));
    APP.result("/app/times/take-back", times("19:09:50", "19:12:30"));
    APP.open(logs);
    assertThat(
            APP.column(
                "SELECT match_key FROM matches WHERE day(started_at) = 14 ORDER BY started_at"))
        .isEqualTo(keys);

    Files.delete(otherDay);
    assertThat(
            APP.failure(
                "/app/times",
                Map.of(
                    "game", "eve", "start", "2026-03-21T19:00:00Z", "end", "2026-03-21T19:01:00Z")))
        .contains("Alpha.txt is no longer there");
    assertThat(APP.get("/app/corrections").ok().get("times")).isEmpty();
  }
}
