package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Annotations;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineQuoterTest {
  private static final Postgame POSTGAME = Postgame.create().withVisuals();

  @TempDir Path folder;

  private Path write(String... lines) throws IOException {
    return Files.writeString(folder.resolve("log.jsonl"), Replays.text(lines));
  }

  private static List<Annotations.Line> lines(Report report) {
    return report.visuals().annotations().lines();
  }

  @Test
  void eachMatchOfAFileHasItsOwnLines() throws IOException {
    Path file =
        write(
            Replays.HEADER,
            Replays.spawnAll(0),
            "5 kill a1 b1",
            Replays.HEADER,
            Replays.spawnAll(0),
            "7 kill b2 a2");
    List<String> text = Files.readAllLines(file);
    assertThat(POSTGAME.analyze(file).reports())
        .hasSize(2)
        .allSatisfy(
            report ->
                assertThat(lines(report))
                    .anyMatch(line -> line.text().contains("kill"))
                    .allMatch(line -> line.text().equals(text.get((int) line.line() - 1))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'chat':'gg'",
        "'serverPassword':'x'",
        "'from':'192.0.2.1'",
        "'from':'2001:db8::1'",
        "'who':'a@example.org'",
        "'say_team':1"
      })
  void aLineThatMayBePrivateIsLeftOut(String field) throws IOException {
    Path file =
        write(
            Replays.HEADER,
            Replays.spawnAll(0),
            "5 kill a1 b1 " + field,
            "6 kill a1 b2 'x':1.5,'y':2.5");
    assertThat(lines(POSTGAME.analyze(file).reports().get(0)))
        .extracting(Annotations.Line::line)
        .contains(9L)
        .doesNotContain(8L);
  }

  @Test
  void whatARelayPutsBeforeAServersLineIsLeftOut() throws IOException {
    Path file =
        Files.write(
            folder.resolve("relayed.log"),
            Files.readAllLines(Corpus.project("examples/server/tf2.log")).stream()
                .map(line -> "S987654" + line)
                .toList());
    assertThat(lines(POSTGAME.analyze(file).reports().get(0)))
        .isNotEmpty()
        .noneMatch(line -> line.text().contains("987654"));
  }

  @Test
  void anAnonymizedReportHasNoLines() {
    Path examples = Corpus.project("examples/server");
    assertThat(POSTGAME.analyze(examples).reports())
        .isNotEmpty()
        .noneMatch(report -> lines(report).isEmpty());
    assertThat(POSTGAME.withAnonymizing().analyze(examples).reports())
        .isNotEmpty()
        .allMatch(report -> lines(report).isEmpty());
  }
}
