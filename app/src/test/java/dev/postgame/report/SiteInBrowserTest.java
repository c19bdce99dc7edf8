package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.site.League;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class SiteInBrowserTest {
  private static final String HOSTILE = "<img src=x onerror=alert(1)> Zo\u00eb #?%";

  @RegisterExtension static final Chromium browser = new Chromium();

  @TempDir static Path folder;

  private static Path league;
  private static Path games;

  @BeforeAll
  static void write() throws IOException {
    Path logs = League.ofThree(folder.resolve("logs"));
    Path last = League.match(logs, "last", 4, HOSTILE, "b3 a3 rifle");
    Files.writeString(
        last,
        Files.readString(last)
            .replace("\"b3\"", "\"" + HOSTILE + "\"")
            .replace("\"last\"", "\"" + HOSTILE + "\""));
    league = folder.resolve("league");
    games = folder.resolve("games");
    Cli.ok("site", logs, "-o", league, "--size", 64);
    Cli.ok(
        "site",
        Corpus.project("examples/eve"),
        Corpus.project("examples/robocup"),
        "-o",
        games,
        "--size",
        64);
  }

  private static void follow(String css) {
    browser.find(css).click();
    browser.settle();
  }

  @Test
  void namesLeadFromTheIndexThroughEachKindOfPageAndBack() {
    browser.open(league.resolve("index.html"), "");
    assertThat(browser.texts("#standings tbody td:nth-child(3)")).containsExactly("6", "6");
    follow("#standings a[href*=red]");
    assertThat(browser.texts("h1, .latest a")).containsExactly("red", "W", "W", "L", "L");
    follow("#table-players a[href*=a1]");
    assertThat(browser.texts("#records b")).startsWith("3");
    follow("#records a");
    assertThat(browser.text("h1")).isEqualTo("two");
    follow(".glance a[href*=dock]");
    assertThat(browser.texts("h1, .heat-total"))
        .containsExactly("dock", "Kills: 3 kills in 1 match");
    follow("a.home");
    assertThat(browser.text("h1")).isEqualTo("4 matches");
  }

  @Test
  void matchesAreFoundByTheirPlayersAndPagesByTheirNamesWhichStayText() {
    browser.open(league.resolve("index.html"), "");
    browser.find("#matches input").sendKeys("b3 YARD");
    assertThat(browser.texts("#matches tbody td:first-child")).containsExactly("three", "one");
    browser.find("#find input").sendKeys("zoe");
    assertThat(browser.texts("#find a"))
        .containsExactlyInAnyOrder(HOSTILE + "Players", HOSTILE + "Maps");
    browser.find("#find input").sendKeys(Keys.ENTER);
    browser.settle();
    assertThat(browser.text("h1")).isEqualTo(HOSTILE);
    assertThat(browser.texts("img[src=x]")).isEmpty();
    follow("#matches tbody a");
    assertThat(browser.texts("h1, a.home")).containsExactly("All matches", HOSTILE);
  }

  @Test
  void formAndHeatmapsFollowTheirChoosers() {
    browser.open(league.resolve("season/players/replay/b1.html"), "");
    assertThat(browser.texts("#form circle")).hasSize(4);
    browser.find("#form select").sendKeys("Deaths");
    assertThat(browser.texts("#form title"))
        .startsWith("one \u00b7 Lost \u00b7 Deaths 1", "two \u00b7 Lost \u00b7 Deaths 2");
    assertThat(browser.text(".heat-total")).isEqualTo("Kills: 2 kills in 2 matches");
    browser.find("#heatmaps select").sendKeys("dock");
    browser.settle();
    assertThat(browser.text(".heat-total")).isEqualTo("Deaths: 2 deaths in 1 match");
  }

  @Test
  void aTeamThatIsKnownByItsPlayersIsReachedFromAReport() {
    browser.open(games.resolve("match-20260314-190000/report.html"), "");
    follow(".glance a[href*='#team=0']");
    browser.settle();
    assertThat(browser.driver().getCurrentUrl()).contains("season/teams/eve/");
    assertThat(browser.text(".glance")).contains("Inferred");
    assertThat(browser.texts("h2")).contains("Line-ups", "By ship");
  }

  @Test
  void aReportOutsideItsFolderLinksNowhere() throws IOException {
    browser.open(Files.copy(league.resolve("one/report.html"), folder.resolve("report.html")), "");
    assertThat(browser.text("h1")).isEqualTo("one");
    assertThat(browser.texts("a[href$='.html']")).isEmpty();
  }

  @Test
  void eachKindOfPageFitsAPhoneInBothThemes() throws IOException {
    List<Path> pages =
        new ArrayList<>(List.of(league.resolve("index.html"), games.resolve("index.html")));
    for (String kind :
        List.of("players/eve", "teams/robocup", "maps/robocup", "ships/eve", "commits/robocup")) {
      try (Stream<Path> files = Files.list(games.resolve("season/" + kind))) {
        pages.add(files.filter(Files::isRegularFile).sorted().findFirst().orElseThrow());
      }
    }
    browser
        .driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", 375, "height", 700, "deviceScaleFactor", 1, "mobile", false));
    try {
      for (Path page : pages) {
        browser.open(page, "");
        Object before = browser.script("getComputedStyle(document.body).backgroundColor");
        browser.find("#theme").click();
        assertThat(browser.script("getComputedStyle(document.body).backgroundColor"))
            .isNotEqualTo(before);
        assertThat((Long) browser.script("document.documentElement.scrollWidth"))
            .as("%s", page)
            .isLessThanOrEqualTo(375);
        assertThat(browser.text("main"))
            .as("%s", page)
            .doesNotContain("undefined", "NaN", "[object", "null");
      }
    } finally {
      browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  @Test
  void aPageKeepsToItsElementAndLeavesNothingWhenUnmounted() {
    for (Map.Entry<String, String> page :
        Map.of("index", "index.html", "profile", "season/teams/replay/red.html").entrySet()) {
      browser.open(league.resolve(page.getValue()), "");
      browser
          .driver()
          .executeAsyncScript(
              """
          const [name, done] = arguments;
          const data = JSON.parse(document.getElementById("data").textContent);
          import(`${name}/${name}.js`).then(({ mount }) => {
            const roots = ["one", "two"].map((className) => Object.assign(document.createElement("div"), { className }));
            document.body.replaceChildren(...roots);
            roots.map((root) => mount(root, data))[1]();
            done();
          });""",
              page.getKey());
      browser.settle();
      assertThat(browser.texts(".two *, .one [id]")).isEmpty();
      assertThat(browser.texts(".one [data-part=matches] tbody tr")).hasSize(4);
    }
  }
}
