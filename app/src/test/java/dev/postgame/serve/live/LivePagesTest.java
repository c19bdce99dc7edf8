package dev.postgame.serve.live;

import static dev.postgame.serve.TestApp.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Replays;
import dev.postgame.report.Chromium;
import dev.postgame.serve.TestApp;
import dev.postgame.serve.live.Evening.Entry;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LivePagesTest {
  @RegisterExtension static final TestApp APP = new TestApp();
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  private static final String TIMELINE_TOP =
      "Math.round(document.querySelector('#timeline').getBoundingClientRect().top)";

  private Path folder;

  @BeforeEach
  void watch() throws Exception {
    folder = APP.scratch();
    APP.open(folder);
  }

  @AfterEach
  void stopWatching() {
    APP.post("/app/live/stop?path=" + URLEncoder.encode(folder.toString(), UTF_8), Map.of());
  }

  /** It asks in one step, since the elements may be replaced at any time. */
  private static void awaitText(String css, String text) {
    await(
        css + " to say " + text,
        () ->
            BROWSER
                .script(
                    "[...document.querySelectorAll('"
                        + css
                        + "')].map((each) => each.textContent).join(' ')")
                .toString()
                .contains(text));
  }

  @Test
  void theReportFollowsItsLogAndKeepsWhatTheReaderChose() throws Exception {
    List<Entry> log = Evening.lines("duel.jsonl", Evening.replay(1).lines());
    BROWSER.open(APP.address("/live"));
    awaitText(".lone", "Waiting for a match");
    Evening.append(folder, log.subList(0, 61));
    BROWSER.await(".live-card");
    BROWSER.click(".live-card");
    awaitText(".facts", "0:42");
    assertThat(BROWSER.text("[data-part=live]")).containsIgnoringCase("live");
    assertThat(BROWSER.texts(".won")).isEmpty();

    BROWSER.click("#table-players .tools > button");
    BROWSER.click("#table-players [data-column=damage_taken]");
    BROWSER.click("#table-players [data-column=damage_taken]");
    BROWSER.click("#table-players summary");
    BROWSER.click("[aria-label='Zoom in']");
    await("the zoom", () -> BROWSER.script("location.hash").toString().contains("range="));
    Object zoom = BROWSER.script("new URLSearchParams(location.hash.slice(1)).get('range')");
    BROWSER.script("document.querySelector('#timeline').scrollIntoView()");
    BROWSER.settle();
    Object top = BROWSER.script(TIMELINE_TOP);

    for (int end : List.of(102, log.size())) {
      Evening.append(folder, log.subList(end == 102 ? 61 : 102, end));
      awaitText(
          end == 102 ? ".facts" : "[data-part=live]",
          end == 102 ? "1:13" : "Open it in the library");
      BROWSER.settle();
      assertThat(BROWSER.script("new URLSearchParams(location.hash.slice(1)).get('range')"))
          .isEqualTo(zoom);
      assertThat(BROWSER.script(TIMELINE_TOP)).isEqualTo(top);
      assertThat(
              BROWSER.texts(
                  "#table-players [aria-sort=ascending] [data-column=damage_taken], #table-players details[open], #table-players .tools > [aria-pressed=true], .app-bar"))
          .hasSize(4);
    }
    BROWSER.await(".won");
    BROWSER.click("[data-part=live] a");
    await("the stored page", () -> BROWSER.driver().getCurrentUrl().contains("/report.html"));
  }

  @Test
  void theOverlayShowsTheNewestMatchOnNothing() throws Exception {
    BROWSER.open(APP.address("/live"));
    String address = BROWSER.find(".address input").getDomProperty("value");
    BROWSER.driver().manage().deleteAllCookies();
    BROWSER.open(address);
    assertThat(BROWSER.text("main")).isBlank();
    assertThat(
            BROWSER.script(
                "[document.documentElement, document.body].map((each) => getComputedStyle(each).backgroundColor).join()"))
        .isEqualTo("rgba(0, 0, 0, 0),rgba(0, 0, 0, 0)");

    Evening.append(
        folder,
        Evening.lines(
            "first.jsonl",
            Replays.text(
                    Replays.HEADER,
                    Replays.spawnAll(0),
                    "0 join a1 'name':'<b>One'",
                    "900 hit a1 b1 'damage':130",
                    "900 kill a1 b1")
                .lines()));
    awaitText(".damage", "<b>One");
    assertThat(BROWSER.texts(".side b")).containsExactly("1", "0");
    assertThat(BROWSER.texts(".total b")).containsExactly("130", "0");

    Evening.append(
        folder,
        Evening.lines(
            "second.jsonl",
            Replays.text(Replays.HEADER, Replays.spawnAll(0), "900 hit b1 a1 'damage':77")
                .lines()));
    awaitText(".total b", "0 77");
    assertThat(BROWSER.driver().getCurrentUrl()).isEqualTo(address);
  }

  @Test
  void aWatchSaysWhichLogItCouldNotRead() throws Exception {
    Files.writeString(folder.resolve("new.jsonl"), "{\"type\":\"header\",\"version\":9}\n");
    BROWSER.open(APP.address("/live"));
    awaitText(".watches .error", "new.jsonl, line 1: the replay's version is 9");
  }

  @Test
  void aWatchCanBeStopped() {
    BROWSER.open(APP.address("/live"));
    awaitText(".watches", folder.toString());
    BROWSER.click(".watches button");
    awaitText(".lone", "Nothing is being watched");
  }
}
