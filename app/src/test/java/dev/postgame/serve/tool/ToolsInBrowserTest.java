package dev.postgame.serve.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.report.Chromium;
import dev.postgame.serve.TestApp;
import dev.postgame.serve.app.SitePages;
import dev.postgame.site.page.Addresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Goes through each screen as a user would, on the real server and library. */
class ToolsInBrowserTest {
  @RegisterExtension static final TestApp APP = new TestApp();
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  private static Path logs;

  @BeforeAll
  static void addLogs() throws IOException, InterruptedException {
    logs = APP.scratch();
    for (int day = 1; day <= 5; day++) {
      Path folder =
          Files.createDirectories(logs.resolve(day < 4 ? "tests/week-1" : "tests/week-2"));
      SmallMatches.write(folder, "day-" + day, day, day == 5 ? "Alt" : "Anvil", "Basalt");
    }
    APP.open(logs, Corpus.project("examples/eve"));
  }

  private static String keyOf(String id) throws IOException {
    return APP.column("SELECT match_key FROM matches WHERE id = '" + id + "'").get(0);
  }

  private static void type(String css, String text) {
    BROWSER.find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
  }

  /** Presses, and waits until an element has some text. */
  private static void press(String button, String css, String text) {
    BROWSER.find(button).click();
    awaitText(css, text);
  }

  /** One script, since the page may be drawn anew between two calls. */
  private static void awaitText(String css, String text) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].some(each => each.textContent.includes(arguments[1]))";
    TestApp.await(
        text, () -> Objects.equals(BROWSER.driver().executeScript(script, css, text), true));
  }

  @Test
  void twoRangesOfDaysOrTwoFoldersAreCompared() {
    BROWSER.open(APP.address("/compare"));
    BROWSER.choose("[name=by]", "Date");
    press("button.action", ".facts", "2 matches against");

    assertThat(
            Cli.ok(
                    "compare",
                    logs,
                    "--by",
                    "date",
                    "--a",
                    "2030-05-01..2030-05-02",
                    "--b",
                    "2030-05-03..2030-05-05")
                .out())
        .contains(BROWSER.text(".glance h1"));
    assertThat(BROWSER.texts(".app-bar [aria-current]")).containsExactly("Compare");

    BROWSER.choose("[name=by]", "Folder");
    press("button.action", ".glance h1", "From tests/week-1 to tests/week-2");
    assertThat(BROWSER.text(".facts")).isEqualTo("3 matches against 2");

    BROWSER.open(APP.address("/compare?game=replay&by=map&a=yard&b=dock"));
    awaitText("[role=alert]", "The group \"dock\" has no match");
  }

  @Test
  void aPlayerIsRenamedAndMergedFromTheirPage() throws IOException {
    APP.app().site().await();
    BROWSER.open(APP.address("/site/" + Addresses.page("replay", "players", "anvil")));
    press(".page-links a", "[data-part=player] h2", "Anvil");

    type("[data-form=name] input", "<i>Ann</i>");
    press("[data-form=name] button", ".item-list", "Anvil is named <i>Ann</i>");
    BROWSER.choose("[data-form=also] select", "Alt");
    press("[data-form=also] button", ".item-list", "Alt counts as Anvil");
    assertThat(APP.column("SELECT name FROM careers WHERE game = 'replay'"))
        .containsExactlyInAnyOrder("<i>Ann</i>", "Basalt");

    press(".item-list button", "[data-form=also] select", "Alt");
    assertThat(APP.column("SELECT key FROM corrections WHERE id = 'anvil'"))
        .containsExactly("name");
  }

  @Test
  void aMatchIsCorrectedFromItsReportAndRemovedOnlyAfterAsking()
      throws IOException, InterruptedException {
    APP.open(SmallMatches.write(APP.scratch(), "spare", 9, "Anvil", "Basalt"));
    BROWSER.open(APP.address(SitePages.addressOf(keyOf("spare"))));
    press(".page-links a", "[data-part=match] h2", "spare");

    type("[data-form=note] input", "not saved yet");
    BROWSER.choose("[data-form=winner] select", "Blues");
    press("[data-form=winner] button", ".item-list", "spare is won by Blues");
    assertThat(BROWSER.find("[data-form=note] input").getDomProperty("value"))
        .isEqualTo("not saved yet");
    press("[data-part=match] a", ".glance", "Blues won");
    press(".page-links a", "[data-part=match] h2", "spare");

    press("[data-form=remove] button", "dialog", "Remove spare?");
    BROWSER.click("dialog button");
    assertThat(APP.column("SELECT id FROM matches")).contains("spare");
    press("[data-form=remove] button", "dialog", "Remove spare?");
    press("dialog .danger", ".toast", "spare was removed");
    assertThat(APP.column("SELECT id FROM matches")).doesNotContain("spare");
  }

  @Test
  void anEveMatchsEndIsDragged() throws IOException {
    String length = "SELECT duration_ms FROM matches WHERE id = 'match-20260314-191000'";
    BROWSER.open(APP.address("/corrections?match=" + keyOf("match-20260314-191000")));

    BROWSER
        .actions()
        .moveToElement(BROWSER.find(".activity"), 80, 0)
        .clickAndHold()
        .moveByOffset(-80, 0)
        .release()
        .perform();
    press("[data-form=times] button", ".item-list", "A match lasts from 2026-03-14 19:10:00");
    assertThat(Long.parseLong(APP.column(length).get(0))).isBetween(60_000L, 65_000L);
  }

  @Test
  void anAnonymizedReportIsDownloadedAndOpensByItself(@TempDir Path downloads) throws IOException {
    BROWSER
        .driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", downloads.toString()));
    BROWSER.open(APP.address("/save"));
    BROWSER.find(".tick").click();
    press("option[value='" + keyOf("day-1") + "']", "[data-form=report]", "Its report");
    press("[data-form=report] button", ".note.done", ".html");
    Path saved = downloads.resolve(BROWSER.text(".note.done a"));
    TestApp.await("the download", () -> saved.toFile().length() > 0);

    BROWSER.open(Files.move(saved, downloads.resolve("report.html")), "");

    assertThat(BROWSER.text("main")).contains("Player 1").doesNotContain("Basalt");
  }

  @Test
  void everyExampleQueryRunsAndARefusalIsShown() {
    BROWSER.open(APP.address("/sql"));
    List<WebElement> examples = BROWSER.driver().findElements(By.cssSelector(".examples button"));
    assertThat(examples).isNotEmpty();
    for (WebElement example : examples) {
      example.click();
      BROWSER.await("[data-part=result], [role=alert]");
      assertThat(BROWSER.texts("[role=alert]")).isEmpty();
    }

    type("textarea", "FROM range(2000)");
    press("[data-part=run]", "[data-part=result] h2", "The first 1,000 rows");
    type("textarea", "DELETE FROM matches");
    press("[data-part=run]", "[role=alert]", "The app only reads");
  }

  @Test
  void aDroppedTableIsMappedAndTheNextNeedsNoQuestion() throws IOException {
    String rows =
        "match,seconds,event,player,target\nm1,1.5,kill,Ash,Birch\nm1,70,kill,Birch,Ash\nm1,95,kill,Ash,Birch\n";
    drop(Files.writeString(APP.scratch().resolve("arena.csv"), rows));
    press("a[href^='/mapping?']", "[data-part=scoreboard]", "Birch");
    assertThat(BROWSER.texts("[data-part=events] tbody tr")).contains("1:10.000killBirchAsh");

    int lines = BROWSER.texts(".line-editor .code > div").size();
    BROWSER.find("textarea").sendKeys(Keys.chord(Keys.CONTROL, Keys.END), "titel: Arena");
    awaitText(".line-editor [data-mark=error]:nth-child(" + lines + ")", "did you mean title");
    press("[data-part=outcome] button", "[data-part=outcome]", "Line " + lines);
    BROWSER.actions().sendKeys("title: Arena").perform();
    awaitText("[data-part=outcome]", "It gives 1 match");
    press("[data-part=save]", "main", "1 match was added");
    press("main a.action", "main", "Arena");

    drop(
        Files.writeString(
            APP.scratch().resolve("next.csv"), rows.replace("m1", "m2").replace("Ash", "Cedar")));
    assertThat(APP.column("SELECT id FROM matches WHERE game = 'arena' ORDER BY id"))
        .containsExactly("m1", "m2");
  }

  private static void drop(Path file) {
    BROWSER.open(APP.address("/"));
    BROWSER.driver().findElement(By.cssSelector("input[multiple]")).sendKeys(file.toString());
    awaitText(".outcomes", file.getFileName().toString());
  }
}
