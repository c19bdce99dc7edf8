package dev.postgame.game.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import java.io.ByteArrayInputStream;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes a synthetic server log, a second a line. */
final class Script {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("'L 'MM/dd/yyyy' - 'HH:mm:ss': '", Locale.ROOT);

  private final StringBuilder text = new StringBuilder();
  private LocalDateTime time = LocalDateTime.of(2026, 1, 31, 20, 0);

  static String id(int player) {
    return "[U:1:" + player + "]";
  }

  static String tag(int player, String side) {
    return "\"Player " + player + "<" + player + "><" + id(player) + "><" + side + ">\"";
  }

  static @Nullable Double stat(Report report, int player, String key) {
    return report.players().row(id(player)).orElseThrow().number(key);
  }

  static List<@Nullable Double> scores(Report report) {
    return report.teams().rows().stream().map(row -> row.number("score")).toList();
  }

  static List<String> warnings(Report report) {
    return report.problems().listed().stream()
        .filter(problem -> problem.severity() != Severity.NOTE)
        .map(Problem::code)
        .toList();
  }

  static Analysis analyze(Postgame postgame, String log) {
    return postgame.analyze(new ByteArrayInputStream(log.getBytes(UTF_8)), "test.log");
  }

  static Report only(String log) {
    List<Report> reports = analyze(Postgame.create(), log).reports();
    assertThat(reports).hasSize(1);
    return reports.get(0);
  }

  /** Adds lines, in which an apostrophe stands for a quote. */
  Script add(String... lines) {
    for (String line : lines) {
      text.append(STAMP.format(time)).append(line.replace('\'', '"')).append('\n');
      time = time.plusSeconds(1);
    }
    return this;
  }

  Script world(String event) {
    return add("World triggered '" + event + "'");
  }

  Script at(String dateAndTime) {
    time = LocalDateTime.parse(dateAndTime);
    return this;
  }

  Script raw(String line) {
    text.append(line).append('\n');
    return this;
  }

  Script skip(long seconds) {
    time = time.plusSeconds(seconds);
    return this;
  }

  Report report() {
    return only(toString());
  }

  List<Report> reports() {
    return analyze(Postgame.create(), toString()).reports();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
