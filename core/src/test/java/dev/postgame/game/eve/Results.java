package dev.postgame.game.eve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short ways to ask things of a result. */
final class Results {
  private Results() {}

  /** Flags come as names and values in turn. */
  static Analysis analyze(Path path, String... flags) {
    Postgame postgame = Postgame.create().withVisuals();
    for (int i = 0; i < flags.length; i += 2) {
      postgame = postgame.withSetting(flags[i], flags[i + 1]);
    }
    return postgame.analyze(path);
  }

  static Analysis analyze(String text) {
    return Postgame.create()
        .withVisuals()
        .analyze(new ByteArrayInputStream(text.getBytes(UTF_8)), "log.txt");
  }

  static Report only(Analysis analysis) {
    assertThat(analysis.reports()).as(analysis.summary().problems().toString()).hasSize(1);
    return analysis.reports().get(0);
  }

  static Row row(Report report, Ship ship) {
    return report.players().row(ship.pilot()).orElseThrow();
  }

  static @Nullable Double figure(Report report, Ship ship, String column) {
    return row(report, ship).number(column);
  }

  static List<Row> rows(Report report, String table) {
    return report.table(table).orElseThrow().rows();
  }

  static @Nullable Object detail(Report report, String key) {
    return report.details().stream()
        .filter(fact -> fact.key().equals(key))
        .findFirst()
        .orElseThrow()
        .value();
  }

  /** Returns each report as its kind and its seconds from {@link Log#ZERO}: "match 0-60". */
  static List<String> intervals(Analysis analysis) {
    return analysis.reports().stream()
        .map(
            report -> {
              long start = Duration.between(Log.ZERO, report.startedAt()).toSeconds();
              return detail(report, "kind")
                  + " "
                  + start
                  + "-"
                  + (start + requireNonNull(report.durationMs()) / 1000);
            })
        .toList();
  }

  static List<Problem> problems(Analysis analysis) {
    return Stream.concat(
            Stream.of(analysis.summary().problems()),
            analysis.reports().stream().map(Report::problems))
        .flatMap(problems -> problems.listed().stream())
        .toList();
  }

  static List<String> codes(Analysis analysis) {
    return problems(analysis).stream().map(Problem::code).toList();
  }
}
