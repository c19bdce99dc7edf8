package dev.postgame.game.homeworld;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.provider.MethodSource;

class DumpFuzzTest {
  static Stream<byte[]> seeds() {
    return DumpReaderTest.forms().map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "60s")
  void anyBytesGiveAReportOrAProblem(byte @Nullable [] content) {
    Postgame postgame = Postgame.create().withGame("homeworld").withVisuals().withThreads(1);
    Analysis analysis =
        Dumps.analyze(postgame, Dumps.NAME, Objects.requireNonNullElse(content, new byte[0]));
    assertThat(analysis.summary().problems().counts()).doesNotContainKey("internal-error");
    for (Report report : analysis.reports()) {
      assertThat(report.players().rows())
          .allSatisfy(row -> assertThat(row.number("value_lost")).isNotNegative());
    }
  }
}
