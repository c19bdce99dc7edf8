package dev.postgame.game.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerLogFuzzTest {
  private static final List<String> GAMES = List.of("cs2", "tf2");

  static Stream<byte[]> seeds() throws IOException {
    return Stream.of(Files.readAllBytes(example("cs2")), Files.readAllBytes(example("tf2")));
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "60s")
  void anyBytesGiveAReportOrAProblem(byte @Nullable [] content) {
    GAMES.forEach(game -> check(game, Objects.requireNonNullElse(content, new byte[0])));
  }

  /** Changing bytes seldom reorders whole lines, which is what tries the following of rounds. */
  @ParameterizedTest
  @ValueSource(strings = {"cs2", "tf2"})
  void linesInAnyOrderGiveAReportOrAProblem(String game) throws IOException {
    List<String> lines = Files.readAllLines(example(game));
    Random random = new Random(1);
    for (int trial = 0; trial < 150; trial++) {
      String log =
          random.ints(150, 0, lines.size()).mapToObj(lines::get).collect(Collectors.joining("\n"));
      check(game, log.getBytes(UTF_8));
    }
  }

  private static Path example(String game) {
    return Corpus.project("examples/server/" + game + ".log");
  }

  private static void check(String game, byte[] log) {
    Analysis analysis =
        Postgame.create()
            .withGame(game)
            .withThreads(1)
            .analyze(new ByteArrayInputStream(log), "fuzz.log");
    assertThat(analysis.summary().problems().listed())
        .noneMatch(problem -> problem.code().equals("internal-error"));
    for (Report report : analysis.reports()) {
      assertThat(total(report, "deaths"))
          .isEqualTo(
              total(report, "kills") + total(report, "team_kills") + total(report, "suicides"));
    }
  }

  private static double total(Report report, String key) {
    return report.players().rows().stream()
        .mapToDouble(row -> requireNonNull(row.number(key)))
        .sum();
  }
}
