package dev.postgame.game.robocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.model.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shorthand for the tests of this game. */
final class Logs {
  private Logs() {}

  static Analysis analyze(Path... paths) {
    return Postgame.create().withVisuals().analyze(paths);
  }

  static Report report(String log) {
    return report(log.getBytes(UTF_8), "log");
  }

  static Report report(byte[] log, String name) {
    return only(Postgame.create().withVisuals().analyze(new ByteArrayInputStream(log), name));
  }

  static Report only(Analysis analysis) {
    assertThat(analysis.reports()).as("with " + problems(analysis)).hasSize(1);
    return analysis.reports().get(0);
  }

  static List<Problem> problems(Analysis analysis) {
    return Stream.concat(
            analysis.reports().stream().map(Report::problems),
            Stream.of(analysis.summary().problems()))
        .flatMap(problems -> problems.listed().stream())
        .toList();
  }

  /** Returns the codes of all but the notes. */
  static List<String> alarms(Analysis analysis) {
    return problems(analysis).stream()
        .filter(problem -> problem.severity() != Severity.NOTE)
        .map(Problem::code)
        .toList();
  }

  static List<String> messages(Analysis analysis, String code) {
    return problems(analysis).stream()
        .filter(problem -> problem.code().equals(code))
        .map(Problem::message)
        .toList();
  }

  static @Nullable Double team(Report report, String id, String column) {
    return report.teams().row(id).orElseThrow().number(column);
  }

  static @Nullable Double player(Report report, String id, String column) {
    return report.players().row(id).orElseThrow().number(column);
  }

  static @Nullable Object detail(Report report, String key) {
    return report.details().stream()
        .filter(fact -> fact.key().equals(key))
        .findFirst()
        .orElseThrow()
        .value();
  }

  static Table totals(Analysis analysis, String key) {
    return analysis.summary().games().get(0).tables().stream()
        .filter(table -> table.key().equals(key))
        .findFirst()
        .orElseThrow();
  }

  /** Returns each row as its values in some columns, with spaces between them. */
  static List<String> rows(Table table, String... columns) {
    return table.rows().stream()
        .map(
            row ->
                Stream.of(columns)
                    .map(column -> String.valueOf(row.get(column)).replaceFirst("\\.0$", ""))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  static void write(Path root, String name, String text) throws IOException {
    write(root, name, text.getBytes(UTF_8));
  }

  static void write(Path root, String name, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.write(root.resolve(name), bytes);
  }

  static List<Path> files(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
