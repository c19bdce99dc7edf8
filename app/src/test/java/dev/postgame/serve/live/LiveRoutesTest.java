package dev.postgame.serve.live;

import static dev.postgame.serve.TestApp.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Replays;
import dev.postgame.serve.TestApp;
import dev.postgame.serve.live.Evening.Entry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LiveRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private Path folder;

  @BeforeEach
  void makeFolder() throws IOException {
    folder = APP.scratch();
  }

  @AfterEach
  void stopWatching() {
    APP.post(about("stop", folder), Map.of());
  }

  private static String about(String action, Path path) {
    return "/app/live/" + action + "?path=" + URLEncoder.encode(path.toString(), UTF_8);
  }

  private void watch() throws InterruptedException {
    APP.server().open(List.of(folder)).await();
  }

  private static List<JsonNode> listed(boolean live) {
    List<JsonNode> matches = new ArrayList<>();
    APP.get("/api/matches").ok().get("matches").forEach(matches::add);
    return matches.stream().filter(match -> match.get("live").asBoolean() == live).toList();
  }

  private static String liveKey() {
    await("a live match", () -> listed(true).size() == 1);
    return listed(true).get(0).get("key").asText();
  }

  private static JsonNode match(String key) {
    return APP.get("/api/matches/" + key).ok();
  }

  private static long stored() throws IOException {
    return APP.app().library().rows("SELECT id FROM matches").size();
  }

  private List<JsonNode> analyzed() {
    List<JsonNode> matches = new ArrayList<>();
    Cli.run("analyze", folder.toString(), "--json").json().get("matches").forEach(matches::add);
    return matches;
  }

  /** Waits until the library has just what {@code analyze} gives, beside what it had before. */
  private void awaitStored(long before) throws IOException {
    List<JsonNode> plain = analyzed();
    await(
        "the end",
        () ->
            listed(true).isEmpty()
                && listed(false).stream()
                    .map(each -> match(each.get("key").asText()))
                    .toList()
                    .containsAll(plain));
    assertThat(stored()).isEqualTo(before + plain.size());
  }

  private static List<Entry> replay(String file, int seed) {
    return Evening.lines(file, Evening.replay(seed).lines());
  }

  @ParameterizedTest
  @EnumSource(names = {"REPLAY", "CS2_ON_ONE_MAP", "TF2_ON_ONE_MAP", "EVE", "ROBOCUP"})
  void aMatchIsLiveAndThenStoredOnceAsAnalyzeGivesIt(Evening evening) throws Exception {
    long before = stored();
    List<Entry> second = evening.hours(1, 2);
    int most = second.size() * 4 / 5;
    Evening.append(folder, evening.hours(0, 1));
    Evening.append(folder, second.subList(0, most));
    watch();
    String key = liveKey();
    JsonNode early = match(key);
    assertThat(listed(false))
        .as("what the first import made of it is hidden")
        .hasSize((int) stored() - 1);

    Evening.append(folder, second.subList(most, most + second.size() / 10));
    await("an update", () -> !match(key).equals(early));
    assertThat(liveKey()).isEqualTo(key);

    Evening.append(folder, second.subList(most + second.size() / 10, second.size()));
    awaitStored(before);
    assertThat(match(key)).isEqualTo(analyzed().get(analyzed().size() - 1));
    assertThat(APP.get("/live/" + key).headers().firstValue("Location"))
        .hasValueSatisfying(page -> assertThat(APP.get(page).status()).isEqualTo(200));
  }

  @Test
  void linesAfterTheEndReachTheStoredMatch() throws Exception {
    long before = stored();
    watch();
    Evening.append(folder, replay("new/folder/a.jsonl", 10));
    awaitStored(before);
    Evening.append(
        folder, Evening.lines("new/folder/a.jsonl", Replays.text("130000 shot a1").lines()));
    assertThat(analyzed().get(0).toString()).contains("after-end");
    awaitStored(before);
  }

  @Test
  void aLogWhoseNameBeginsAsTheLibrarysIsWatchedToo() throws Exception {
    long before = stored();
    watch();
    Evening.append(folder, replay(APP.app().folder().library().getFileName() + "-1.jsonl", 15));
    awaitStored(before);
  }

  @Test
  void aMatchIsKeptWhenItsLogIsOverwrittenOrDeleted() throws Exception {
    long before = stored();
    watch();
    Evening.append(folder, replay("latest.jsonl", 20).subList(0, 40));
    String first = liveKey();
    JsonNode lastSeen = match(first);

    Files.writeString(
        folder.resolve("latest.jsonl"),
        String.join("\n", Evening.replay(21).lines().limit(90).toList()) + "\n");
    await("the next match", () -> listed(true).size() == 1 && !liveKey().equals(first));
    String second = liveKey();
    assertThat(match(first)).isEqualTo(lastSeen);
    assertThat(listed(false)).hasSize((int) before + 1);
    await("all its lines", () -> match(second).equals(analyzed().get(0)));
    lastSeen = match(second);

    Files.delete(folder.resolve("latest.jsonl"));
    await("the end", () -> listed(true).isEmpty());
    assertThat(match(second)).isEqualTo(lastSeen);
    assertThat(stored()).isEqualTo(before + 2);
  }

  @Test
  void aMatchGoesOnUnderItsKeyWhenItsLogIsRotated() throws Exception {
    long before = stored();
    List<Entry> log = Evening.CS2.hours(30, 31);
    Evening.append(folder, log.subList(0, 80));
    watch();
    String key = liveKey();

    Files.move(folder.resolve("cs2.log"), folder.resolve("earlier.log"));
    Evening.append(folder, log.subList(80, 120));
    await("both files", () -> match(key).get("files").size() == 2);
    assertThat(liveKey()).isEqualTo(key);

    Evening.append(folder, log.subList(120, log.size()));
    awaitStored(before);
    assertThat(match(key)).isEqualTo(analyzed().get(0));
  }

  @Test
  void aRememberedFolderAndALinkOutlastARestart() throws Exception {
    long before = stored();
    List<Entry> log = replay("a.jsonl", 40);
    watch();
    APP.post(about("remember", folder), Map.of()).ok();
    Evening.append(folder, log.subList(0, 50));
    String key = liveKey();

    APP.restart();
    Evening.append(folder, log.subList(50, 60));
    await("the link to follow", () -> match(key).equals(analyzed().get(0)));
    Evening.append(folder, log.subList(60, log.size()));
    awaitStored(before);
    assertThat(match(key)).isEqualTo(analyzed().get(0));
  }

  @Test
  void aPageCanNameOnlyWhatIsWatched() {
    Stream.of("remember", "forget", "stop")
        .forEach(
            action ->
                assertThat(APP.post(about(action, folder), Map.of()).status()).isEqualTo(404));
    assertThat(APP.get("/live/unknown").status()).isEqualTo(404);
  }

  @Test
  void theEventsTellOfALogThatCannotBeRead() throws Exception {
    watch();
    HttpURLConnection stream =
        (HttpURLConnection)
            URI.create(APP.address("/app/live/events")).toURL().openConnection(Proxy.NO_PROXY);
    try (BufferedReader events =
        new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8))) {
      assertThat(stream.getContentType()).startsWith("text/event-stream");
      Files.writeString(folder.resolve("broken.jsonl"), Replays.text("0 spawn a1"));
      assertThat(
              events
                  .lines()
                  .limit(40)
                  .filter(line -> line.contains("broken.jsonl, line 1"))
                  .findFirst())
          .get()
          .asString()
          .contains("header");
    }
  }
}
