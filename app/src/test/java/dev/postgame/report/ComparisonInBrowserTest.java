package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ComparisonInBrowserTest {
  private static final String HOSTILE = "</script><b>";

  @RegisterExtension static Chromium browser = new Chromium();

  @TempDir Path folder;

  @Test
  void leadsWithTheClearChangeAndDrawsEachMapThreeTimes() {
    Cli.ok(
        "compare",
        Corpus.project("examples/builds"),
        "--by",
        "build",
        "--a",
        "1.0",
        "--size",
        64,
        "-o",
        folder);
    browser.open(folder.resolve("compare.html"), "");
    assertThat(browser.text(".sentence")).isEqualTo("smg: share of kills rose from 20% to 40%.");
    browser.find("#figures input").sendKeys("sniper share");
    assertThat(browser.texts("#figures [role=rowheader]")).containsExactly("sniper Share of kills");
    assertThat(
            browser.script(
                "new Set([...document.querySelectorAll('#maps canvas')].map(c => c.toDataURL())).size"))
        .isEqualTo(3L);
    assertThat(folder.resolve("heatmaps/harbor-kills-difference.png")).isNotEmptyFile();
  }

  @Test
  void aTagStaysText() {
    Path logs = folder.resolve("logs");
    Cli.ok(
        "generate", "--matches", 2, "--duration", "20s", "--tag", "build=" + HOSTILE, "-o", logs);
    Cli.ok("generate", "--matches", 2, "--duration", "20s", "--tag", "build=2", "-o", logs);
    Cli.ok("compare", logs, "--by", "build", "--heatmaps", "none", "-o", folder);
    browser.open(folder.resolve("compare.html"), "");
    assertThat(browser.text("h1")).contains(HOSTILE);
    assertThat(browser.text(".caveat")).startsWith("Too few matches");
  }

  @Test
  void aMapsPageShowsItsGround() {
    Cli.ok("site", Cli.example(), "--size", 64, "-o", folder);
    browser.open(folder.resolve("season/maps/replay/harbor.html"), "");
    assertThat(browser.texts("#ground figcaption b"))
        .containsExactly("Kills minus deaths", "The latest 50 kills", "Where nobody went");
  }
}
