package dev.postgame.game.robocup;

import static dev.postgame.game.robocup.Logs.rows;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.model.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks against figures that come from elsewhere: the official analyzer's, and the corpus's own.
 */
class RoboCupCorpusTest {
  private static List<Path> controllerLogs() throws IOException {
    List<Path> logs =
        Logs.files(Corpus.path("robocup/controller")).stream()
            .filter(file -> file.toString().endsWith(".yaml"))
            .toList();
    assertThat(logs).isNotEmpty();
    return logs;
  }

  private static Path beside(Path log, String ending) {
    return Path.of(log.toString().replace(".yaml", ending));
  }

  /** Returns the cells of the Markdown table rows that match. */
  private static List<List<String>> tableRows(Path page, String pattern) throws IOException {
    List<List<String>> rows =
        Files.readAllLines(page).stream()
            .filter(line -> line.matches(pattern))
            .map(line -> List.of(line.replace("`", "").split(" ?\\| ?", -1)))
            .toList();
    assertThat(rows).isNotEmpty();
    return rows;
  }

  @Test
  void everyFigureOfTheOfficialAnalyzer() throws IOException {
    Map<String, String> renamed =
        Map.of(
            "team",
            "number",
            "goals",
            "goals_counted",
            "request_for_pickup",
            "request_for_pick_up",
            "active_players",
            "active_players_ms",
            "ready_set_playing",
            "ready_set_playing_ms",
            "playing",
            "playing_ms");
    for (Path log : controllerLogs()) {
      List<String> official = Files.readAllLines(beside(log, ".official.csv"));
      String[] columns =
          Stream.of(official.get(0).replaceAll("[ /-]", "_").split(",", -1))
              .map(key -> renamed.getOrDefault(key, key))
              .toArray(String[]::new);
      assertThat(rows(Logs.only(Logs.analyze(log)).teams(), columns))
          .containsExactly(official.get(1).replace(',', ' '), official.get(2).replace(',', ' '));
    }
  }

  @Test
  void theScriptsOwnTotals() throws IOException {
    for (Path log : controllerLogs()) {
      Report report = Logs.only(Logs.analyze(log));
      for (Map.Entry<String, JsonNode> table :
          Corpus.json(beside(log, ".expected.json")).properties()) {
        String[] columns =
            table.getValue().get(0).propertyStream().map(Map.Entry::getKey).toArray(String[]::new);
        List<String> expected =
            table
                .getValue()
                .valueStream()
                .map(
                    row -> row.valueStream().map(JsonNode::asText).collect(Collectors.joining(" ")))
                .toList();
        assertThat(rows(report.table(table.getKey()).orElseThrow(), columns)).isEqualTo(expected);
      }
    }
  }

  @Test
  void theArchivesRobotLogs() throws IOException {
    List<Report> reports = Logs.analyze(Corpus.path("robocup/archive")).reports();
    List<List<String>> expected =
        tableRows(Corpus.path("robocup/archive.expected.md"), "\\| half.*Nao.*");
    Table robots = reports.get(reports.size() - 1).table("robots").orElseThrow();
    assertThat(
            rows(
                robots,
                "part",
                "frames",
                "falls",
                "first_battery",
                "last_battery",
                "max_left_leg_temperature",
                "max_right_leg_temperature",
                "max_joint_temperature"))
        .isEqualTo(
            expected.stream()
                .map(
                    cells ->
                        cells.get(1)
                            + " "
                            + cells.get(4)
                            + " "
                            + String.join(" ", cells.subList(7, 12)).replace(" /", ""))
                .toList());
    for (int i = 0; i < expected.size(); i++) {
      assertThat(robots.rows().get(i).number("from_ms"))
          .isCloseTo(Double.parseDouble(expected.get(i).get(6)) * 1000, within(200.0));
    }
  }

  @Test
  void theArchivesPlantedFaultsAndNoOthers() {
    Analysis analysis = Logs.analyze(Corpus.path("robocup/archive"));
    assertThat(analysis.reports())
        .extracting(report -> Logs.detail(report, "test"))
        .containsExactly(true, false, false);
    assertThat(Logs.alarms(analysis))
        .containsExactlyInAnyOrder(
            "score-mismatch",
            "cut-off",
            "missing-log",
            "missing-robot",
            "missing-robot",
            "missing-robot");
  }

  @Test
  void theTextLogsResults() throws IOException {
    for (List<String> cells : tableRows(Corpus.path("README.md"), "\\| `log_.*\\.txt`.*")) {
      Analysis analysis = Logs.analyze(Corpus.path("robocup/text-logs/" + cells.get(1)));
      Report report = Logs.only(analysis);
      Matcher score = Pattern.compile("\\d:\\d").matcher(cells.get(2));
      Matcher penalties = Pattern.compile("; (.*) ha(?:s|ve) (\\d)").matcher(cells.get(2));
      assertThat(String.join(":", rows(report.teams(), "score")))
          .isEqualTo(score.find() ? score.group() : "0:0");
      assertThat(rows(report.teams(), "name", "penalties"))
          .filteredOn(row -> !row.endsWith(" 0"))
          .isEqualTo(
              penalties.find()
                  ? List.of(penalties.group(1) + " " + penalties.group(2))
                  : List.of());
      assertThat(Logs.alarms(analysis)).isEmpty();
    }
  }

  @Test
  void everyRealPartFolderIsInAMatchOfItsTime(@TempDir Path root) throws IOException {
    Set<String> expected = new TreeSet<>();
    Pattern part =
        Pattern.compile(
            "/(.{10})_(\\d\\d)-(\\d\\d)-00_[^/]*_vs_[^/]*_(half\\d(?:[-_]to\\d?|-test)?)(?:-[A-E])?/");
    for (String path : Files.readAllLines(Corpus.path("robocup/real-paths.txt"))) {
      Logs.write(root, path.endsWith("/") ? path + ".DS_Store" : path, "");
      part.matcher(path)
          .results()
          .forEach(
              name ->
                  expected.add(
                      name.group(1)
                          + " "
                          + name.group(2)
                          + ":"
                          + name.group(3)
                          + " "
                          + name.group(4).replace('_', '-')));
    }
    Analysis analysis = Logs.analyze(root);
    Set<String> found = new TreeSet<>();
    for (Report report :
        analysis.reports().stream().filter(each -> each.id().contains("_vs_")).toList()) {
      ((List<?>) requireNonNull(Logs.detail(report, "parts")))
          .forEach(
              label ->
                  found.add(
                      Logs.detail(report, "date")
                          + " "
                          + Logs.detail(report, "time")
                          + " "
                          + label));
    }
    assertThat(found).isNotEmpty().isEqualTo(expected);
    assertThat(Logs.problems(analysis)).noneMatch(problem -> problem.severity() == Severity.ERROR);
  }
}
