package dev.postgame.library;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Postgame;
import dev.postgame.Released;
import dev.postgame.engine.MatchTimes;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredFormerNames;
import dev.postgame.library.store.StoredReports;
import dev.postgame.library.store.StoredTimes;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Visuals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A library of schema 2, as 1.1.0 wrote it. */
class ReleasedLibraryTest extends WithLibrary {
  @BeforeEach
  void unpack() throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(released("library.duckdb.gz")))) {
      Files.copy(in, db);
    }
  }

  @Test
  void itIsReadWholeAndLeftAsItWas() throws IOException {
    Path before = Files.copy(db, folder.resolve("before"));
    assertWhole();
    Path site = folder.resolve("site");
    Cli.ok("site", "--db", db, "-o", site, "--size", 16);
    assertThat(site.resolve("hunt-1/report.html")).content().contains("Things found");
    assertThat(Files.mismatch(db, before)).isEqualTo(-1);
  }

  @Test
  void itStaysWholeWhenWrittenToAndKnowsItsMatchesAgain() throws IOException, SQLException {
    LibraryFiles.openToWrite(db).close();
    assertWhole();
    Files.copy(released("season/season.jsonl"), logs.resolve("again.jsonl"));
    Files.writeString(
        logs.resolve("new.jsonl"), "{\"type\":\"header\",\"players\":[{\"id\":1}]}\n");
    // As under a later release, each match gets another key.
    assertThat(add(logs, "--kill-points", 2).out()).startsWith("1 added, 5 replaced");
    assertThat(rows("SELECT count(*) FROM matches WHERE match_uid <> match_key"))
        .containsExactly("5");
    assertThat(rows("SELECT count(*), count(logged_winner) FROM corrected_matches"))
        .containsExactly("16,12");
  }

  private void assertWhole() throws IOException {
    Library library = new Library(db);
    library.reading(
        connection -> {
          assertAnswers(connection);
          assertWhatIsInternal(connection);
          return true;
        });
    List<Report> whole = new ArrayList<>();
    library.read(Postgame.create(), whole::add);
    assertThat(whole.stream().map(report -> figures(report) + "; " + visuals(report)))
        .containsExactlyElementsOf(expected("reports.txt"));
    List<Report> quick = new ArrayList<>();
    library.readFigures(Postgame.create(), quick::add);
    assertThat(quick.stream().map(ReleasedLibraryTest::figures))
        .containsExactlyElementsOf(whole.stream().map(ReleasedLibraryTest::figures).toList());
  }

  private static void assertAnswers(Connection db) throws IOException, SQLException {
    for (String line : expected("library.txt")) {
      String[] queryAndAnswer = line.split(" => ");
      String asText = "SELECT concat_ws(',', *COLUMNS(*)) FROM (" + queryAndAnswer[0] + ")";
      assertThat(String.join(" | ", Sql.strings(db, asText))).as(line).isEqualTo(queryAndAnswer[1]);
    }
  }

  /** These tables may change, so they are read as Postgame does. */
  private static void assertWhatIsInternal(Connection db) throws SQLException {
    Instant start = Instant.parse("2026-03-14T19:00:30Z");
    assertThat(new StoredTimes(db).all())
        .singleElement()
        .satisfies(
            set -> {
              assertThat(set.times())
                  .isEqualTo(new MatchTimes("eve", start, start.plusSeconds(60)));
              assertThat(set.logs()).hasSize(5).contains("/logs/eve/Local.txt");
            });
    assertThat(StoredFormerNames.read(db)).isEqualTo(Map.of("p2", List.of("Basalt", "p2")));
    StoredReports stored = new StoredReports(db);
    assertThat(stored.runProblems().listed()).extracting(Problem::code).contains("bad-header");
    assertThat(stored.runTables().get("robocup")).flatExtracting(Table::rows).isNotEmpty();
  }

  private static String figures(Report report) {
    List<Row> rows =
        Stream.concat(Stream.of(report.teams(), report.players()), report.tables().stream())
            .flatMap(table -> table.rows().stream())
            .toList();
    return "%s %s won by %s: %d rows with the sum %d, %d scores, %d moments"
        .formatted(
            report.game(),
            report.id(),
            report.winner(),
            rows.size(),
            rows.stream()
                .flatMap(
                    row -> row.keys().stream().flatMap(key -> Stream.ofNullable(row.number(key))))
                .mapToLong(Math::round)
                .sum(),
            report.score().size(),
            report.moments().size());
  }

  private static String visuals(Report report) {
    Visuals visuals = report.visuals();
    return Stream.of(
            report.story().sentences().size() + " sentences",
            report.story().rounds().size() + " rounds",
            report.story().winProbability().size() + " chances",
            visuals.charts().size() + visuals.barCharts().size() + " charts",
            visuals.spans().size() + " spans",
            visuals.evidence().stream().mapToInt(each -> each.entries().size()).sum() + " credits",
            visuals.recaps().size() + " recaps",
            visuals.heatmaps().stream().mapToLong(ReleasedLibraryTest::heat).sum() + " heat",
            Stream.ofNullable(visuals.playback())
                    .flatMap(playback -> playback.tracks().stream())
                    .mapToInt(track -> track.waypoints().size())
                    .sum()
                + " waypoints",
            visuals.annotations().lines().size() + " lines")
        .collect(joining(", "));
  }

  /** It depends on both the weights and their places. */
  private static long heat(Heatmap map) {
    float[] cells = map.sum(layer -> true);
    return IntStream.range(0, cells.length).mapToLong(i -> i * Math.round((double) cells[i])).sum();
  }

  private static List<String> expected(String name) throws IOException {
    return Files.readAllLines(released("expected/" + name));
  }

  private static Path released(String name) {
    return Released.file("1.1.0/" + name);
  }
}
