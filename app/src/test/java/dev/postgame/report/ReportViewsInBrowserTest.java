package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.net.URI;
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
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The story, the rounds, the state of the view, and what each game adds to its report. */
class ReportViewsInBrowserTest {
  @RegisterExtension static final Chromium browser = new Chromium();
  @TempDir static Path folder;

  @BeforeAll
  static void analyze() throws IOException {
    Path logs = Files.createDirectories(folder.resolve("logs"));
    Files.writeString(logs.resolve("rounds.jsonl"), Replays.text(rounds()));
    Files.writeString(logs.resolve("long.jsonl"), Replays.text(longAndUnfinished()));
    Path examples = Corpus.project("examples");
    Cli.run(
        "analyze",
        logs,
        examples.resolve("eve"),
        examples.resolve("server"),
        examples.resolve("robocup"),
        "-o",
        folder.resolve("out"),
        "--size",
        64);
  }

  /**
   * Red wins rounds 1, 3 and 4, of a minute each, and sides change after two. In each, a1 shoots at
   * 5 s and at 40 s.
   */
  private static String rounds() {
    List<String> lines =
        new ArrayList<>(List.of(Replays.header("'match_id':'rounds','rules':{'kill_points':0}")));
    for (int round = 0; round < 4; round++) {
      int t = round * 60_000;
      String won = round == 1 ? "b" : "a";
      String lost = round == 1 ? "a" : "b";
      lines.add(t + " round_start");
      lines.add(t + " x-side - 'team':'red','side':'" + (round < 2 ? "attack" : "defence") + "'");
      lines.add(t + " x-side - 'team':'blue','side':'" + (round < 2 ? "defence" : "attack") + "'");
      lines.add(Replays.spawnAll(t));
      for (int step = 0; step < 100; step++) {
        for (String player : List.of("a1", "a2", "a3")) {
          lines.add(
              (t + step * 40)
                  + " move "
                  + player
                  + " 'x':"
                  + (30 + step * 0.4)
                  + ",'y':"
                  + (20 + round * 4));
        }
      }
      lines.add((t + 5000) + " shot a1");
      lines.add((t + 6000) + " x-door a1 'x':50,'y':24,'place':'LongHall'");
      lines.add((t + 40_000) + " shot a1");
      lines.add((t + 41_000) + " kill " + lost + "2 " + won + "2");
      lines.add((t + 42_000) + " kill " + won + "1 " + lost + "2");
      lines.add((t + 43_000) + " kill " + won + "1 " + lost + "1");
      lines.add((t + 44_000) + " objective " + won + "3 'name':'bomb planted','points':0");
      lines.add((t + 50_000) + " kill " + won + "1 " + lost + "3");
      lines.add((t + 50_000) + " round_end - 'winner':'" + (round == 1 ? "blue" : "red") + "'");
    }
    lines.add("240000 match_end");
    return String.join("\n", lines);
  }

  /** Has 6,000 deaths and objectives, and a hit before each of the first 1,200. */
  private static String longAndUnfinished() {
    List<String> lines =
        new ArrayList<>(List.of(Replays.header("'match_id':'long'"), Replays.spawnAll(0)));
    for (int life = 0; life < 6000; life++) {
      int t = life * 10_000;
      if (life < 1200) {
        lines.add((t + 1000) + " hit a1 b1 'damage':7" + (life == 1 ? ",'ip':'192.0.2.1'" : ""));
      }
      lines.add((t + 5000) + " kill - b1");
      lines.add((t + 6000) + " objective a2 'name':'flag'");
      lines.add((t + 8000) + " spawn b1");
    }
    return String.join("\n", lines);
  }

  private static Path report(String nameStart) throws IOException {
    try (Stream<Path> matches = Files.list(folder.resolve("out"))) {
      return matches
          .sorted()
          .filter(match -> match.getFileName().toString().startsWith(nameStart))
          .findFirst()
          .orElseThrow()
          .resolve("report.html");
    }
  }

  private static String colour(String css) {
    return (String)
        browser.script(
            "document.querySelector(\"" + css + "\").style.getPropertyValue('--colour')");
  }

  private static Object ofData(String expression) {
    return browser.script(
        "((data) => " + expression + ")(JSON.parse(document.getElementById('data').textContent))");
  }

  private static void press(CharSequence key) {
    browser.actions().sendKeys(key).perform();
  }

  private static void touch(String type, double y, double... xs) {
    List<Map<String, Object>> points = new ArrayList<>();
    for (double x : xs) {
      points.add(Map.of("x", x, "y", y, "id", points.size()));
    }
    browser
        .driver()
        .executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  @Test
  void theStoryLeadsIntoRoundsPlaybackAndHeatmaps() throws IOException {
    browser.open(report("rounds"), "");
    assertThat(browser.text(".result")).isEqualTo("red won 3:1");
    assertThat(browser.texts(".sentences a")).hasSizeBetween(3, 5);
    assertThat(browser.texts(".glance .chance .pin")).hasSameSizeAs(browser.texts(".sentences a"));
    browser.click(".sentences li:last-child a");
    assertThat(browser.text("#clock")).startsWith("3:58");

    browser.click("[data-round='2']");
    assertThat(browser.text("#rounds h3")).contains("Round 2", "blue wins", "elimination", "1:1");
    assertThat(browser.texts("#rounds .badge"))
        .contains("Opening kill", "Trade", "Clutch lost", "Objective");
    assertThat(browser.text("#status")).contains("Round 2", "red 1", "blue 0");
    browser.click("[aria-label='Next round']");
    assertThat(browser.text("#status")).contains("Round 3", "blue 1");

    browser.script("document.activeElement.blur()");
    press(".");
    assertThat(browser.text("#rounds h3")).startsWith("Round 4");
    browser.script("document.querySelector('#playback select').focus()");
    List<Chromium.Drawn> drawn = browser.textsDrawn(() -> press(Keys.ARROW_RIGHT));
    assertThat(browser.text("#clock")).startsWith("3:05");
    assertThat(drawn).extracting(Chromium.Drawn::text).contains("Long Hall");
    List<Chromium.Drawn> huddled =
        drawn.stream().filter(each -> each.text().matches("a\\d")).toList();
    assertThat(huddled).hasSize(3).noneMatch(name -> huddled.stream().anyMatch(name::covers));

    assertThat(ofData("data.ground.crop[0] > 0.2 && data.ground.crop[2] < 0.8")).isEqualTo(true);
    browser.choose("#heatmaps [name=kind]", "Shots");
    assertThat(browser.text(".heat-total")).startsWith("Shots: 8 shots");
    browser.choose("#heatmaps [name=side]", "attack");
    assertThat(browser.text(".heat-total")).startsWith("Shots: 4 shots as attack");
    browser.choose("#heatmaps [name=first]", "First 20 s");
    assertThat(browser.text(".heat-total")).startsWith("Shots: 2 shots");

    browser.back();
    assertThat(browser.chosen("#heatmaps [name=first]")).isEqualTo("Whole");
    assertThat(browser.text(".heat-total")).startsWith("Shots: 4 shots");
    browser.click("tr[data-player=a1] td:nth-child(2) button");
    assertThat(browser.texts("dialog[open]")).hasSize(1);
    browser.back();
    assertThat(browser.texts("dialog[open]")).isEmpty();
    assertThat(browser.chosen("#heatmaps [name=side]")).isEqualTo("attack");
  }

  @Test
  void zoomFollowsTheTimeAndAPinchAndALinkKeepsTheView() throws IOException {
    browser.open(report("rounds"), "#t=70000");
    browser.click("[aria-label='Zoom in']");
    assertThat(browser.text("#range")).isEqualTo("0:10 to 2:10");
    browser.find("#lanes .u-over");
    List<?> middle =
        (List<?>)
            browser.script(
                "((box) => [box.x + box.width / 2, box.y + 30])(document.querySelector('#lanes .u-over').getBoundingClientRect())");
    double x = ((Number) middle.get(0)).doubleValue();
    double y = ((Number) middle.get(1)).doubleValue();
    touch("touchStart", y, x - 50, x + 50);
    touch("touchMove", y, x - 100, x + 100);
    touch("touchMove", y, x - 200, x + 200);
    touch("touchEnd", y);
    browser.settle();
    String range = browser.text("#range");
    assertThat(range).matches("0:5[45] to 1:2[45]");

    browser.script(
        "[...document.querySelectorAll('nav button')].find((link) => link.textContent === 'Timeline').click()");
    browser.driver().findElement(By.id("theme")).click();
    browser.settle();
    String link = URI.create(browser.driver().getCurrentUrl()).getRawFragment();
    browser.open(report("rounds"), "");
    assertThat(browser.script("document.body.dataset.theme")).isEqualTo("dark");
    browser.script("localStorage.clear()");
    browser.open(report("rounds"), "#" + link);
    browser.settle();
    assertThat(browser.script("document.body.dataset.theme")).isEqualTo("dark");
    assertThat(browser.text("#range")).isEqualTo(range);
    assertThat(browser.texts("nav [aria-current]")).containsExactly("Timeline");
  }

  @Test
  void aLongUnfinishedMatchSaysSoKeepsItsEndAndPagesItsLists() throws IOException {
    browser.open(report("long"), "#events=damage_done+a1");
    assertThat(browser.text(".result")).startsWith("Unfinished");
    assertThat(
            ofData(
                "data.spans.some(([player, , , t]) => data.constants[player] === 'b1' && t > data.duration * 0.95 && t < data.duration * 0.98)"))
        .isEqualTo(true);
    assertThat(ofData("[data.moments.length, data.moments.at(-1).t > data.duration * 0.99]"))
        .isEqualTo(List.of(5000L, true));
    assertThat(browser.text("dialog output")).isEqualTo("1 to 100 of 1,200 events");
    assertThat(browser.text("dialog td.number")).isEqualTo("7 hp");
    assertThat(browser.text("dialog samp"))
        .isEqualTo(Replays.text("1000 hit a1 b1 'damage':7").strip());
    assertThat(browser.script("document.getElementById('data').textContent.includes('192.0.2.1')"))
        .isEqualTo(false);
    browser.click("[aria-label='Last page']");
    assertThat(browser.text("dialog output")).startsWith("1,101 to 1,200");
    assertThat(browser.text("dialog td")).isEqualTo("3:03:21.000");
  }

  @Test
  void teamFortressHasItsColoursAndWhoHealedWhom() throws IOException {
    browser.open(report("tf2"), "");
    assertThat(browser.texts(".scoreboard .team")).containsExactly("Red", "Blue");
    assertThat(colour(".scoreboard li")).isEqualTo("var(--red)");
    assertThat(colour(".scoreboard li + li")).isEqualTo("var(--series-0)");
    assertThat(browser.texts("#table-heals tbody tr")).isNotEmpty();
  }

  @Test
  void eveSaysWhatItLacksAndChartsOnePilot() throws IOException {
    browser.open(report("match-"), "");
    assertThat(browser.text(".glance .notice")).contains("Logs missing");
    assertThat(browser.texts("#timeline .key.absent")).containsExactly("No log");
    assertThat(browser.texts("#timeline .key.dead")).containsExactly("Dead (inferred)");
    assertThat(ofData("data.charts[0].series.some(({ points }) => points[1].includes(null))"))
        .isEqualTo(true);
    assertThat(browser.texts("#timeline .key:not(.several) .chip"))
        .isNotEmpty()
        .doesNotHaveDuplicates();
    List<Chromium.Drawn> marks =
        browser
            .textsDrawn(() -> browser.choose("#timeline [name=player]", "Example Alpha"))
            .stream()
            .filter(each -> each.text().matches("[A-Z][a-z]"))
            .toList();
    assertThat(marks).isNotEmpty().noneMatch(mark -> marks.stream().anyMatch(mark::covers));
    for (String chart : List.of("damage_out", "damage_in", "repairs", "capacitor")) {
      assertThat(browser.text("[data-chart=" + chart + "] figcaption")).contains("Example Alpha");
      assertThat(browser.texts("[data-chart=" + chart + "] .u-label"))
          .allMatch(label -> label.matches("Time|Example Alpha: .*"));
    }
  }

  @Test
  void roboCupOpensAtKickOffWithTheBallAndFitsAPhone() throws IOException {
    browser
        .driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
    try {
      browser.open(report("2030-05-01_10"), "");
      assertThat((Long) browser.script("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(360);
      assertThat(browser.find("#table-players .hint").isDisplayed()).isTrue();
      assertThat(browser.script("Number(document.getElementById('scrub').value)"))
          .isNotEqualTo(0L)
          .isEqualTo(ofData("data.annotations.playFrom"));
      assertThat(
              browser
                  .script(
                      "[...document.querySelectorAll('[data-chart=battery] .u-marker')].map((marker) => marker.style.borderColor)")
                  .toString())
          .contains("rgb")
          .doesNotContain("rgb(207, 48, 48)", "rgb(0, 114, 178)");
      Object seen = ofData("data.annotations.ball.t.find((t) => t > data.annotations.playFrom)");
      assertThat(browser.textsDrawn(() -> browser.script("location.hash = 't=" + seen + "'")))
          .filteredOn(each -> each.section().equals("playback"))
          .isNotEmpty()
          .allMatch(label -> label.text().matches("\\d"));
      assertThat(
              browser.script(
                  """
              ((canvas) => new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)
                .includes(0xff000000))(document.querySelector("#playback canvas"))"""))
          .as("the ball's black outline")
          .isEqualTo(true);
    } finally {
      browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  @Test
  void aShootOutIsInTheHeadlineAndAGoalLeadsIntoItsVideo() throws IOException {
    Cli.run(
        "analyze",
        Corpus.path("robocup/archive"),
        "-o",
        folder.resolve("out"),
        "--heatmaps",
        "none");
    Path page = report("2026-03-11_10-30");
    browser.open(page, "");
    assertThat(browser.text(".result")).contains("shoot-out").containsPattern("\\d:\\d.*\\d:\\d");
    assertThat(browser.texts(".scoreboard .aside")).hasSize(2);
    String link = browser.find("#moments a.lead").getDomAttribute("href");
    assertThat(link).startsWith("../").matches(".*half1.*\\.mp4#t=[1-9]\\d*");
    assertThat(page.resolveSibling(URI.create(link).getPath())).exists();
    assertThat(browser.find("#table-videos a").getDomAttribute("href")).startsWith("../");
    assertThat(Files.readString(folder.resolve("out/index.html")))
        .contains(".mp4")
        .doesNotContain("file:/");
  }
}
