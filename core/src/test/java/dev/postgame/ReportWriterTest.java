package dev.postgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.postgame.model.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Java program gets what the command line does. */
class ReportWriterTest {
  @Test
  void aProgramWritesAnonymizedReportsOfChosenMatches(@TempDir Path folder) throws IOException {
    Postgame postgame =
        Postgame.create()
            .withVisuals()
            .withHeatmaps(List.of("kills"))
            .withMatches(List.of("deathmatch-3"))
            .withAnonymizing();
    StringWriter csv = new StringWriter();
    try (ReportWriter files = ReportFolder.at(folder).pictures(64, null).perTeam().open();
        ReportWriter printer = ReportFormat.csv().table("duels").open(csv)) {
      Summary summary =
          postgame.analyze(
              List.of(Corpus.examples()),
              report -> {
                files.write(report);
                printer.write(report);
              });
      files.finish(summary);
      assertThat(folder.resolve("deathmatch-3/report.html"))
          .content(UTF_8)
          .contains("Player 1")
          .doesNotContain("Anvil");
    }
    assertThat(folder.resolve("deathmatch-3/heatmaps").toFile().list())
        .containsExactlyInAnyOrder("kills.png", "kills-team-blue.png", "kills-team-amber.png");
    assertThat(csv.toString()).startsWith("match,player,target,kills\ndeathmatch-3,player-");
  }

  @Test
  void flagsThatMakeNoSenseTogetherAreAnErrorAndDoNotThrow() {
    Postgame postgame = Postgame.create().withSetting("start", "2026-03-14T19:00:00");
    assertThat(postgame.analyze(Corpus.project("examples/eve")).summary().problems().counts())
        .containsKey("bad-flags");
    assertThatThrownBy(postgame::checkSettings).hasMessageContaining("--end");
  }

  @Test
  void noTimelineIsGivenOutBesideAnAnonymizedReport() {
    assertThatThrownBy(
            () -> Postgame.create().withAnonymizing().timelines(Corpus.project("examples/replay")))
        .isInstanceOf(IllegalStateException.class);
  }
}
