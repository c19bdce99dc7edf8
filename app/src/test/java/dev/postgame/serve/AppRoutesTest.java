package dev.postgame.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.serve.app.LiveMatches;
import dev.postgame.serve.app.SitePages;
import dev.postgame.serve.app.Task;
import dev.postgame.site.page.Addresses;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AppRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static byte[] replay(int seed) {
    return Cli.ok("generate", "--seed", seed, "--events", 300).out().getBytes(UTF_8);
  }

  private static JsonNode listed(String id) {
    return APP.get("/api/matches")
        .ok()
        .get("matches")
        .valueStream()
        .filter(match -> match.get("id").asText().equals(id))
        .findFirst()
        .orElse(null);
  }

  private static String upload(Map<String, byte[]> files) {
    String address = "/app/uploads/" + APP.post("/app/uploads", Map.of()).ok().get("id").asText();
    files.forEach(
        (name, bytes) ->
            APP.send("PUT", address + "?name=" + URLEncoder.encode(name, UTF_8), bytes).ok());
    return address;
  }

  private static Map<String, JsonNode> outcomes(String upload) {
    return APP.ended(APP.post(upload + "/read", Map.of()))
        .at("/result/files")
        .valueStream()
        .collect(Collectors.toMap(file -> file.get("name").asText(), file -> file));
  }

  @Test
  void aPostedLogIsStoredAndEqualsWhatAnalyzeGives() throws IOException {
    Path log = Corpus.project("examples/server/cs2.log");
    assertThat(APP.post("/api/import?name=cs2.log", Files.readAllBytes(log)).ok().toString())
        .isEqualTo("{\"added\":1,\"replaced\":0,\"unchanged\":0,\"failed\":0}");
    JsonNode match = listed("cs2");
    JsonNode analyzed =
        Cli.ok("analyze", log, "--json", "-o", APP.scratch(), "--size", 16).json().at("/matches/0");
    assertThat(APP.get("/api/matches/" + match.get("key").asText()).ok()).isEqualTo(analyzed);
    assertThat(match.fieldNames())
        .toIterable()
        .containsExactly("key", "id", "game", "started_at", "map", "winner", "live", "page");
    assertThat(match.get("winner")).isEqualTo(analyzed.get("winner"));

    long kept = APP.get("/app/uploads").ok().get("count").asLong();
    assertThat(
            APP.post("/api/import?name=cs2.log", Files.readAllBytes(log))
                .ok()
                .get("unchanged")
                .asInt())
        .isEqualTo(1);
    assertThat(APP.get("/app/uploads").ok().get("count").asLong()).isEqualTo(kept);
  }

  @Test
  void whatIsNotStoredIsNoSuccess() {
    TestApp.Answer answer = APP.post("/api/import?name=notes.txt", "hello".getBytes(UTF_8));
    assertThat(answer.status()).isEqualTo(422);
    assertThat(answer.json().get("failed").asInt()).isEqualTo(1);
    assertThat(answer.json().get("error").asText()).contains("notes.txt", "not a log");
    assertThat(APP.post("/api/import", replay(1)).status()).isEqualTo(400);
    assertThat(APP.get("/api/matches/none").status()).isEqualTo(404);
    assertThat(APP.get("/api/matches?limit=-1").status()).isEqualTo(400);
  }

  @Test
  void postsAtOnceAreAllStoredWholeAndListedInPages() throws IOException {
    List<CompletableFuture<JsonNode>> posts =
        IntStream.range(10, 14)
            .mapToObj(AppRoutesTest::replay)
            .map(
                log ->
                    CompletableFuture.supplyAsync(
                        () -> APP.post("/api/import?name=a.jsonl", log).ok(),
                        post -> new Thread(post).start()))
            .toList();
    assertThat(posts).allMatch(post -> post.join().get("added").asInt() == 1);
    assertThat(
            APP.app()
                .library()
                .rows(
                    "SELECT count(*) AS n FROM events JOIN matches USING (match_key) WHERE id LIKE 'deathmatch-1_'"))
        .containsExactly(Map.of("n", 1200L));

    List<JsonNode> paged = new ArrayList<>();
    for (String next = "/api/matches?limit=3"; next != null; ) {
      JsonNode page = APP.get(next).ok();
      assertThat(page.get("matches").size()).isBetween(1, 3);
      page.get("matches").forEach(paged::add);
      next = page.get("next").textValue();
    }
    assertThat(APP.get("/api/matches").ok().get("matches")).containsExactlyElementsOf(paged);
    assertThat(paged.stream().map(match -> match.get("started_at").asText("")))
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void aMatchUnderWayComesFirst() {
    Report report =
        Postgame.create()
            .analyze(new ByteArrayInputStream(replay(20)), "live.jsonl")
            .reports()
            .get(0);
    LiveMatches before = APP.app().live();
    APP.app().listLive(() -> List.of(new LiveMatches.Current("now", null, report, "/now")));
    try {
      assertThat(APP.get("/api/matches").ok().at("/matches/0/live").asBoolean()).isTrue();
      assertThat(APP.get("/api/matches/now").ok().get("id").asText()).isEqualTo("deathmatch-20");
    } finally {
      APP.app().listLive(before);
    }
  }

  @Test
  void eachDroppedFileHasItsOutcomeAndCanBeReadAgain() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (String pilot : List.of("Alpha", "Bravo")) {
      files.put(
          "fleet/" + pilot + ".txt",
          Files.readAllBytes(Corpus.project("examples/eve/Example " + pilot + ".txt")));
    }
    files.put(
        "fleet/idle.txt",
        new String(files.get("fleet/Alpha.txt"), UTF_8)
            .replace("Alpha", "Idle")
            .replaceAll("(?m)^\\[.*\\R?", "")
            .getBytes(UTF_8));
    files.put("own/odd.csv", "when,what\n1,jump\n".getBytes(UTF_8));
    files.put("final.dem", "PBDEMS2\0".getBytes(UTF_8));
    files.put(
        "cut.jsonl.gz",
        Arrays.copyOf(
            Files.readAllBytes(Corpus.project("examples/builds/1.0/deathmatch-1.0-1.jsonl.gz")),
            3000));
    String upload = upload(files);

    Map<String, JsonNode> first = outcomes(upload);
    assertThat(
            first.entrySet().stream()
                .map(file -> file.getKey() + " " + file.getValue().get("kind").asText()))
        .containsExactlyInAnyOrder(
            "fleet/Alpha.txt added",
            "fleet/Bravo.txt added",
            "fleet/idle.txt no_match",
            "own/odd.csv unknown",
            "final.dem skipped",
            "cut.jsonl.gz failed");
    assertThat(first.get("fleet/Alpha.txt").at("/matches/0"))
        .isEqualTo(first.get("fleet/Bravo.txt").at("/matches/0"));
    assertThat(
            APP.app().folder().uploads().resolve(first.get("own/odd.csv").get("upload").asText()))
        .hasContent("when,what\n1,jump\n");
    assertThat(outcomes(upload).get("fleet/Alpha.txt").get("kind").asText()).isEqualTo("known");

    String id = first.get("fleet/Alpha.txt").at("/matches/0/0").asText();
    APP.app().library().remove(List.of(id));
    assertThat(listed(id)).isNull();
    assertThat(outcomes(upload).get("fleet/Alpha.txt").get("kind").asText()).isEqualTo("added");

    APP.send("DELETE", upload, new byte[0]).ok();
    assertThat(APP.post(upload + "/read", Map.of()).status()).isEqualTo(404);
    assertThat(listed(id)).isNotNull();
  }

  @Test
  void readersGoOnDuringAnImportAndCancellingItStoresNoHalf() throws Exception {
    APP.post("/api/import?name=before.jsonl", replay(30)).ok();
    APP.app().site().await();
    Path logs = APP.scratch();
    Files.write(logs.resolve("a.jsonl"), replay(31));
    Files.write(logs.resolve("b.jsonl"), replay(32));
    CountDownLatch read = new CountDownLatch(2);
    Task task =
        APP.app()
            .tasks()
            .start(
                "Adding",
                running ->
                    APP.app()
                        .imports()
                        .read(
                            List.of(logs),
                            running,
                            report -> {
                              read.countDown();
                              TestApp.await(
                                  "cancelling",
                                  () ->
                                      read.getCount() > 0
                                          || Thread.currentThread().isInterrupted());
                              running.stopIfCancelled();
                            }));
    read.await();

    JsonNode before = listed("deathmatch-30");
    assertThat(APP.get("/api/matches/" + before.get("key").asText()).ok().get("id"))
        .isEqualTo(before.get("id"));
    assertThat(APP.get(before.get("page").asText()).pageData().get("id"))
        .isEqualTo(before.get("id"));
    assertThat(APP.get(SitePages.INDEX).pageData().get("links").toString())
        .contains("deathmatch-30");
    assertThat(APP.get("/app/status").ok().at("/tasks/0/matches").asInt()).isEqualTo(2);

    assertThat(
            APP.ended(APP.post("/app/tasks/" + task.describe().get("id") + "/cancel", Map.of()))
                .get("state")
                .asText())
        .isEqualTo("cancelled");
    assertThat(APP.app().library().rows("FROM players ANTI JOIN matches USING (match_key)"))
        .isEmpty();
    assertThat(listed("deathmatch-32")).isNull();
    APP.server().open(List.of(logs)).await();
    assertThat(
            APP.app()
                .library()
                .rows(
                    "SELECT count(*) AS n FROM events JOIN matches USING (match_key) WHERE id LIKE 'deathmatch-3_'"))
        .containsExactly(Map.of("n", 900L));
  }

  @Test
  void thePagesFollowTheLibraryAndMendThemselves() throws IOException {
    APP.post("/api/import?name=a.jsonl", replay(40)).ok();
    String page = listed("deathmatch-40").get("page").asText();
    JsonNode atOnce = APP.get(page).pageData();
    APP.app().site().await();
    assertThat(APP.get(page).pageData()).isEqualTo(atOnce);

    Files.writeString(APP.app().folder().pages().resolve(Addresses.RECORDS + "matches"), "damaged");
    APP.post("/api/import?name=a.jsonl", replay(41)).ok();
    APP.app().site().await();
    APP.app().library().remove(List.of("deathmatch-40"));
    APP.app().site().await();
    assertThat(APP.get(page).status()).isEqualTo(404);
    assertThat(APP.get(SitePages.INDEX).pageData().get("links").toString())
        .contains("deathmatch-41")
        .doesNotContain("deathmatch-40");
  }

  @Test
  void aReportsVideoIsPlayedFromAWatchedFolderAndFromNoOther() throws Exception {
    Path event = APP.scratch().resolve("2030-05-01-Cup");
    PathUtils.copyDirectory(Corpus.project("examples/robocup/2030-05-01-Cup"), event);
    Files.writeString(
        event.resolve("videos/2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_half1_Field-A_GoPro.mp4"),
        "a film");
    APP.open(event);
    String page = listed("2030-05-01_10-30-00_Red Bolts_vs_Blue Gears").get("page").asText();
    Matcher link = Pattern.compile("[./]+app/file[^\"]+").matcher(APP.get(page).text());
    assertThat(link.find()).isTrue();
    assertThat(APP.get(URI.create(page).resolve(link.group()).toString()).text())
        .isEqualTo("a film");

    Path outside = Files.writeString(event.resolveSibling("private.mp4"), "private");
    for (Path other :
        List.of(outside, event.resolve("../private.mp4"), event.resolve("matches.csv"))) {
      assertThat(APP.get("/app/file?path=" + URLEncoder.encode(other.toString(), UTF_8)).status())
          .isEqualTo(404);
    }
  }
}
