package dev.postgame.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.LogInput;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.RunWithGame;
import dev.postgame.model.Summary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockSizeTest {
  private static String json(String replay, int blockBytes, int threads) throws IOException {
    return json(new ByteArrayInputStream(replay.getBytes(UTF_8)), blockBytes, threads);
  }

  private static String json(InputStream replay, int blockBytes, int threads) throws IOException {
    StringWriter out = new StringWriter();
    ReportWriter printer = ReportFormat.json().summary().open(out);
    Summary summary =
        RunWithGame.read(
            new ReplayGame(blockBytes),
            threads,
            LogInput.of(replay, "a.jsonl"),
            match -> printer.write(match.report()));
    printer.finish(summary);
    return out.toString();
  }

  /** The example twice over, with lines lost, cut, blanked and moved in time. */
  private static String damagedReplay() throws IOException {
    List<String> lines =
        Files.readAllLines(Corpus.project("examples/replay/harbor.jsonl")).subList(0, 3000);
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (String line : Stream.concat(lines.stream(), lines.stream()).toList()) {
      text.append(
          switch (line.contains("header") ? -1 : random.nextInt(150)) {
            case 0 -> "";
            case 1 -> line.substring(0, 20) + "\n";
            case 2 -> line.replace("{\"t\":", "{\"t\":77") + "\n";
            case 3 -> "\n\r\n\n" + line + "\n";
            case 4 -> "junk\n".repeat(70) + line + "\n";
            default -> line + "\n";
          });
    }
    return text.toString();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "7, 2", "64, 4", "1000, 3", "1000000, 8"})
  void theResultIsTheSameAtAnyBlockSizeAndThreadCount(int blockBytes, int threads)
      throws IOException {
    String replay = damagedReplay();
    assertThat(json(replay, blockBytes, threads))
        .contains("time-spike", "malformed")
        .isEqualTo(json(replay, 128 << 10, 1));
  }

  @Test
  void aFailureOnAnyThreadIsReportedAndNotTakenForTheEnd() throws IOException {
    InputStream failing =
        new InputStream() {
          @Override
          public int read() {
            throw new IllegalStateException();
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    InputStream replay =
        new SequenceInputStream(new ByteArrayInputStream(damagedReplay().getBytes(UTF_8)), failing);
    assertThat(json(replay, 64, 4)).contains("internal-error");
  }
}
