package dev.postgame.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.report.Chromium;
import dev.postgame.serve.app.SitePages;
import dev.postgame.serve.app.Task;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** One user's first visit, step by step. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AppInBrowserTest {
  @RegisterExtension static final TestApp APP = new TestApp();
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  /** Drops files as the system would, so that the page meets real folders. */
  private static void drop(Path... paths) {
    Map<String, Object> data =
        Map.of(
            "items",
            List.of(),
            "files",
            Stream.of(paths).map(path -> path.toAbsolutePath().normalize().toString()).toList(),
            "dragOperationsMask",
            1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      BROWSER
          .driver()
          .executeCdpCommand(
              "Input.dispatchDragEvent", Map.of("type", type, "x", 300, "y", 200, "data", data));
    }
  }

  @Test
  @Order(1)
  void anEmptyLibraryAndAWrongAddressSaySo() {
    BROWSER.driver().get(APP.server().address().resolve("/").toString());
    assertThat(BROWSER.text("p")).contains("Start Postgame again");
    APP.app().site().await();
    BROWSER.open(APP.address(SitePages.INDEX));
    assertThat(BROWSER.text("h1")).isEqualTo("No matches yet");
    assertThat(BROWSER.driver().getCurrentUrl()).doesNotContain("token");
    BROWSER.open(APP.server().address().resolve("/site/gone/report.html").toString());
    assertThat(BROWSER.text("main")).contains("Not found", "The library has no match");
  }

  @Test
  @Order(2)
  void droppedFoldersAndFilesBecomePagesThatLinkToEachOther() throws IOException {
    Path table =
        Files.writeString(APP.scratch().resolve("it's #1 & more.csv"), "when,what\n1,jump\n");
    BROWSER.open(APP.address("/"));
    drop(
        Corpus.project("examples/robocup/2030-05-01-Cup"),
        Corpus.project("examples/server/cs2.log"),
        table);
    BROWSER.await(".outcomes");
    assertThat(BROWSER.text("[data-part=outcomes] h2")).startsWith("2 matches added");
    assertThat(BROWSER.texts("[data-kind=added] .file"))
        .anyMatch(name -> name.matches("2030-05-01-Cup/.*half1/game_logs/.*"));
    assertThat(URI.create(BROWSER.find("[data-kind=unknown] a").getDomAttribute("href")).getQuery())
        .matches("upload=[\\w-]+/it's #1 & more.csv");

    BROWSER.click("[data-part=outcomes] .action");
    BROWSER.await("#find");
    BROWSER.click("#matches a[href$='report.html']");
    BROWSER.await(".uplot");
    assertThat(BROWSER.text("hgroup")).contains("Blue Gears won 2:1");
    BROWSER.click("a.home");
    BROWSER.await("#find");
    BROWSER.find("#find input").sendKeys("Red Bolts", Keys.ENTER);
    BROWSER.await("a.home");
    assertThat(BROWSER.text("h1")).contains("Red Bolts");
    assertThat(BROWSER.text(".app-links [aria-current]")).isEqualTo("Matches");
  }

  @Test
  @Order(3)
  void workUnderWayIsShownAndCanBeCancelled() {
    Task task =
        APP.app()
            .tasks()
            .start(
                "Counting sheep",
                running -> {
                  TestApp.await("cancelling", Thread.currentThread()::isInterrupted);
                  return running.step("Waking");
                });
    BROWSER.open(APP.address("/"));
    assertThat(BROWSER.text(".task")).contains("Counting sheep");
    BROWSER.click(".task button");
    BROWSER.await("p.note");
    assertThat(BROWSER.text("p.note")).isEqualTo("Counting sheep was cancelled.");
    assertThat(task.describe()).containsEntry("state", "cancelled");

    BROWSER.await("[data-part=uploads]");
    BROWSER.click("[data-part=uploads] li button");
    BROWSER.await("[data-kind=known]");
    assertThat(BROWSER.text("[data-part=outcomes] h2")).startsWith("2 matches already here");
  }

  @Test
  @Order(4)
  void theExamplesCanBeAddedAndTheAppQuit() throws InterruptedException {
    BROWSER.open(APP.address("/"));
    BROWSER.click("[data-part=examples] button");
    BROWSER.await("[data-kind=added]");
    assertThat(APP.get("/api/matches").text()).contains("\"eve\"", "\"homeworld\"", "\"tf2\"");
    BROWSER.click("[data-part=quit]");
    BROWSER.await(".lone");
    assertThat(BROWSER.text("h1")).isEqualTo("Postgame has quit");
    APP.server().awaitQuit();
  }
}
