package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ReportInBrowserTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)><!--";

  @RegisterExtension static final Chromium browser = new Chromium();
  @TempDir static Path out;

  private static Path report;

  @BeforeAll
  static void analyze() {
    String hostile =
        Replays.text(
            Replays.header("'match_id':'" + HOSTILE + " #?%'")
                .replace("{'id':'a1',", "{'id':'a1','name':'" + HOSTILE + "',"),
            Replays.spawnAll(0),
            "1 shot b1",
            "1 hit b1 a2 'damage':1",
            "9 kill a1 b1 'weapon':'" + HOSTILE + "'",
            "junk");
    assertThat(
            Cli.withInput(hostile, "analyze", Corpus.project("examples"), "-", "-o", out).status())
        .isZero();
    report = out.resolve("deathmatch-3/report.html");
  }

  private static String canvas(String section) {
    browser.settle();
    return (String) browser.script("document.querySelector('#" + section + " canvas').toDataURL()");
  }

  @Test
  void aCorrectedMatchSaysSoAtTheTopWithItsNoteAndVideo(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("c.yaml"),
            "matches: {deathmatch-3: {winner: amber, note: '<b>forfeit', video: 'https://example.org/v'}}");
    Cli.ok("analyze", Cli.example(), "--corrections", file, "-o", folder);
    browser.open(folder.resolve("deathmatch-3/report.html"), "");
    assertThat(browser.text(".glance .corrections")).contains("(logged as \"blue\")", "<b>forfeit");
    assertThat(browser.find(".corrections a").getDomAttribute("href"))
        .isEqualTo("https://example.org/v");
  }

  @Test
  void tablesSortWithinTeamsAndShowMoreColumnsOnRequest() {
    browser.open(report, "");
    browser.find("#table-players [data-column=deaths]").click();
    assertThat(browser.texts("#table-players tbody:first-of-type tr:not(.total) td:nth-child(3)"))
        .map(Integer::valueOf)
        .hasSize(4)
        .isSortedAccordingTo(Comparator.reverseOrder());
    browser.actions().sendKeys(Keys.ENTER).perform();
    assertThat(browser.texts("#table-players tbody:first-of-type tr:not(.total) td:nth-child(3)"))
        .map(Integer::valueOf)
        .isSorted();
    assertThat(browser.texts("#table-players th")).doesNotContain("Distance");
    browser.find("#table-players .tools button").click();
    assertThat(browser.texts("#table-players th")).contains("Distance");
    assertThat(browser.texts("#table-players dd")).contains("Kills of opponents.");
  }

  @Test
  void aNumberOpensIntoItsLinesAndADeathIntoWhatLedToIt() throws IOException {
    browser.open(report, "");
    String cell = "#table-players tr[data-player=p1] td:nth-child(3) button";
    int deaths = Integer.parseInt(browser.text(cell));
    browser.find(cell).click();
    List<String> lines = Files.readAllLines(Cli.example());
    assertThat(browser.texts("dialog code"))
        .hasSize(deaths)
        .allSatisfy(
            place ->
                assertThat(
                        lines.get(Integer.parseInt(place.replace("replay/harbor.jsonl:", "")) - 1))
                    .contains("\"kill\"", "\"target\":\"p1\""));
    browser.find("dialog .lead").click();
    assertThat(browser.text("dialog h2")).isEqualTo("The last seconds of Anvil");
    assertThat(browser.texts("dialog td:nth-child(2)")).contains("Hit").endsWith("Kill");
    browser.find("dialog td button").click();
    assertThat(browser.texts("dialog[open]")).isEmpty();
    assertThat(browser.text("#clock")).doesNotStartWith("0:00 ");
  }

  @Test
  void aGameWithNoKillsTeamsOrMapShowsItsOwnEventsAndStatistics(@TempDir Path folder) {
    String puzzle =
        Replays.text(
            "{'type':'header','match_id':'puzzle','players':[{'id':'me'}],'statistics':[{'key':'seconds','event':'x-solved','field':'took','total':'mean'}]}",
            "0 x-level",
            "1000 x-solved me 'took':10,'x':1,'y':2,'note':'" + HOSTILE + "'",
            "2000 x-solved me 'took':20,'x':8,'y':5",
            "3000 match_end");
    assertThat(Cli.withInput(puzzle, "analyze", "-", "-o", folder).status()).isZero();
    browser.open(folder.resolve("puzzle/report.html"), "#t=2000");
    assertThat(browser.texts("#table-players th"))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("Seconds");
    assertThat(browser.text("#timeline .legend")).contains("Level", "Solved");
    assertThat(browser.text("#playback .feed")).contains("me: Solved", "Level");
    assertThat(browser.text("#heatmaps")).contains("Solved");
    browser.find("#table-players td:nth-child(2) button").click();
    assertThat(browser.texts("dialog code")).hasSize(2);
    assertThat(browser.text("dialog")).contains(HOSTILE);
  }

  @Test
  void scrubbingAndKeysMoveThePlaybackAndTheFragment() {
    browser.open(report, "");
    String atStart = canvas("playback");
    browser.find("#scrub").click();
    assertThat(browser.text("#clock")).matches("1:(29|30) / 3:00");
    assertThat(canvas("playback")).isNotEqualTo(atStart);
    browser.find("#playback canvas").sendKeys(Keys.ARROW_RIGHT);
    browser.settle();
    assertThat(browser.driver().getCurrentUrl()).containsPattern("#t=9[45]\\d{3}&");
    browser.actions().sendKeys(" ").perform();
    String whenPlayed = canvas("playback");
    assertThat(browser.text("#play")).isEqualTo("Pause");
    assertThat(canvas("playback")).isNotEqualTo(whenPlayed);
  }

  @Test
  void aSharedLinkRestoresTheTimeAndThePlayer() {
    browser.open(report, "#t=83000&player=p3");
    assertThat(browser.text("#clock")).startsWith("1:23");
    assertThat(browser.text("tr.selected td")).isEqualTo("Comet");
    assertThat(browser.texts(".feed li")).isNotEmpty();
  }

  @Test
  void zoomingTheTimelineNarrowsTheHeatmap() {
    browser.open(report, "");
    String whole = canvas("heatmaps");
    browser
        .actions()
        .moveToElement(browser.find("#lanes .u-over"))
        .clickAndHold()
        .moveByOffset(100, 0)
        .moveByOffset(100, 0)
        .release()
        .perform();
    assertThat(browser.text("#range")).matches("1:(29|30) to 2:0\\d");
    assertThat(canvas("heatmaps")).isNotEqualTo(whole);
    browser.find("[aria-label='Show the whole match']").click();
    assertThat(canvas("heatmaps")).isEqualTo(whole);
    browser.find("#heatmaps select").sendKeys("Deaths");
    assertThat(browser.text(".heat-total"))
        .startsWith(
            "Deaths: "
                + Cli.ok("events", Cli.example(), "--type", "kill", "--json").out().lines().count()
                + " deaths");
  }

  @Test
  void theIndexIsSearchedAndItsLinksLeadToReportsInWhichNamesStayText() {
    browser.open(out.resolve("index.html"), "");
    assertThat(browser.texts(".maps h3")).contains("harbor");
    browser.find("#matches input").sendKeys("ONERROR");
    assertThat(browser.texts("#matches tbody tr")).hasSize(1);
    browser.find("#matches a").click();
    browser.settle();
    browser.find("tr[data-player=a1] td:nth-child(2) button").click();
    assertThat(browser.text("h1")).startsWith(HOSTILE);
    assertThat(browser.texts("dialog td")).contains(HOSTILE);
    assertThat(browser.texts("img")).isEmpty();
    assertThat(browser.texts("tr[data-player=a1] .unknown")).containsExactly("\u2013");
    assertThat(browser.text("#problems")).contains("stdin:11", "skipped");
    assertThat(browser.texts("#playback, #heatmaps")).isEmpty();
  }

  @Test
  void everyGamesReportDrawsAtPhoneWidthInBothThemes() throws IOException {
    browser
        .driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", 375, "height", 700, "deviceScaleFactor", 2, "mobile", false));
    try (Stream<Path> files = Files.walk(out)) {
      for (Path page : files.filter(file -> file.endsWith("report.html")).toList()) {
        browser.open(page, "");
        Object before = browser.script("getComputedStyle(document.body).backgroundColor");
        browser.find("#theme").click();
        assertThat(browser.script("getComputedStyle(document.body).backgroundColor"))
            .isNotEqualTo(before);
        assertThat((Long) browser.script("document.documentElement.scrollWidth"))
            .as("%s", page)
            .isLessThanOrEqualTo(375);
        assertThat((String) browser.script("document.querySelector('main').innerText"))
            .doesNotContain("undefined", "NaN", "[object");
      }
    } finally {
      browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  private static String dataOf(String page) throws IOException {
    return Files.readString(out.resolve(page)).split("type=\"application/json\">|</script>")[1];
  }

  @Test
  void twoReportsOnOnePageKeepToThemselves() throws IOException {
    browser.open(report, "");
    browser
        .driver()
        .executeAsyncScript(
            """
   const [data, done] = arguments;
   import("report/report.js").then(({ mount }) => {
     const roots = ["one", "two"].map((name) => Object.assign(document.createElement("div"), { className: name }));
     document.body.replaceChildren(...roots);
     window.unmount = roots.map((root) => mount(root, JSON.parse(data)));
     done();
   });""",
            dataOf("deathmatch-3/report.html"));
    browser.settle();
    browser.find(".two [data-part=scrub]").click();
    browser.find(".two tr[data-player=p3] button").click();
    browser.find(".two [data-part=theme]").click();
    browser.find(".two [data-part=play]").click();
    browser.find(".one tr[data-player=p1] td:nth-child(3) button").click();
    browser.settle();
    assertThat(browser.text(".one [data-part=clock]")).startsWith("0:00 ");
    assertThat(browser.text(".two [data-part=clock]")).startsWith("1:");
    assertThat(browser.texts(".one .selected, .two dialog, .one [id], .two [id]")).isEmpty();
    assertThat(browser.texts(".two .selected, .one dialog[open], [data-theme=dark]")).hasSize(3);
    assertThat(browser.driver().getCurrentUrl()).doesNotContain("#");
    browser.script("unmount[1]()");
    browser.settle();
    assertThat(browser.texts(".two *")).isEmpty();
    assertThat(browser.texts(".one canvas")).isNotEmpty();
  }

  @Test
  void thePagesBlurAndScaleAreThoseOfThePictures() throws IOException {
    browser.open(report, "");
    Object errors =
        browser
            .driver()
            .executeAsyncScript(
                """
   const [{ grid, columns, blurs, intensity }, done] = [JSON.parse(arguments[0]), arguments[1]];
   import("common/heat.js").then(({ blur, intensities }) => {
     const error = (got, wanted) => Math.max(...wanted.map((value, i) => Math.abs(value - got[i])));
     done([...blurs.map(({ sigma_x, sigma_y, result }) => error(blur(grid, columns, sigma_x, sigma_y), result)),
       error(intensities(intensity.weights, intensity.blurred), intensity.result)]);
   });""",
                Files.readString(
                    Corpus.project("core/src/test/resources/dev/postgame/output/png/opencv.json")));
    assertThat((List<?>) errors)
        .hasSize(4)
        .allSatisfy(error -> assertThat(((Number) error).doubleValue()).isLessThan(1e-5));
  }
}
