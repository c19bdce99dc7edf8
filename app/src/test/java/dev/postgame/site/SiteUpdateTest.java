package dev.postgame.site;

import static dev.postgame.site.League.dataOf;
import static dev.postgame.site.League.filesUnder;
import static dev.postgame.site.League.listed;
import static dev.postgame.site.League.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.ReportFolder;
import dev.postgame.Site;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteUpdateTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

  @TempDir Path folder;

  private Path logs;
  private Path site;
  private Path db;

  @BeforeEach
  void name() throws IOException {
    logs = League.ofThree(folder.resolve("logs"));
    site = folder.resolve("site");
    db = folder.resolve("library.duckdb");
  }

  private Cli write(Object... args) {
    return Cli.ok(Stream.concat(Stream.of(args), Stream.of("-o", site, "--size", 32)).toArray());
  }

  /** Returns the files that a command wrote, apart from the folder's own records. */
  private List<String> writtenBy(Object... args) throws IOException {
    for (String file : filesUnder(site).keySet()) {
      Files.setLastModifiedTime(site.resolve(file), LONG_AGO);
    }
    write(args);
    List<String> written = new ArrayList<>();
    for (String file : filesUnder(site).keySet()) {
      if (!Files.getLastModifiedTime(site.resolve(file)).equals(LONG_AGO)) {
        written.add(file);
      }
    }
    return written;
  }

  private void assertEqualsFresh(Object... source) throws IOException {
    Path fresh = Files.createTempDirectory(folder, "fresh");
    Cli.ok(
        Stream.of(Stream.of("site"), Stream.of(source), Stream.of("-o", fresh, "--size", 32))
            .flatMap(words -> words)
            .toArray());
    Map<String, String> expected = filesUnder(fresh);
    Map<String, String> actual = filesUnder(site);
    assertThat(actual.keySet()).isEqualTo(expected.keySet());
    assertThat(actual.keySet())
        .filteredOn(file -> !actual.get(file).equals(expected.get(file)))
        .isEmpty();
  }

  @Test
  void aSecondRunWritesNothing() throws IOException {
    write("site", logs);
    assertThat(writtenBy("site", logs)).isEmpty();
    Cli.ok("import", logs, "--db", db);
    assertThat(writtenBy("site", "--db", db)).isEmpty();
  }

  @Test
  void oneMoreMatchRewritesOnlyThePagesThatItBearsOn() throws IOException {
    Cli.ok("import", logs, "--db", db);
    write("site", "--db", db);
    Path next = League.match(logs, "z", 4, "dock", "a1 b1 rifle");
    Files.writeString(next, Files.readString(next).replace("b3", "b4"));
    Cli.ok("import", logs, "--db", db);
    assertThat(writtenBy("site", "--db", db))
        .contains(
            "index.html",
            "z/report.html",
            "season/maps/replay/dock/kills.png",
            "season/players/replay/b4.html")
        .noneMatch(file -> file.matches("(one|two|three)/.*|.*/yard.*|.*/b3.html"));
    assertEqualsFresh("--db", db);
  }

  @Test
  void aStoredReportIsAskedForOnlyIfTheFolderLacksIt() throws IOException {
    Postgame postgame = Postgame.create().withVisuals();
    Report report = postgame.analyze(logs).reports().get(0);
    List<String> asked = new ArrayList<>();
    for (String version : List.of("first", "first", "second", "second")) {
      try (Site open = ReportFolder.at(site).pictures(32, null).openSite(postgame)) {
        open.addStored(
            "key",
            version,
            () -> {
              asked.add(version);
              return report;
            });
        open.finish(Problems.NONE);
      }
    }
    assertThat(asked).containsExactly("first", "second");
  }

  @Test
  void aLongSumIsCarriedOnWithoutItsMatchesAndMadeAgainWhenOneGoes() throws IOException {
    for (int day = 1; day <= 31; day++) {
      League.match(logs, "x" + day, day, "quay", "a1 b1 rifle");
    }
    write("site", logs);
    Path heat = site.resolve("season/.postgame/heat/x1.gz");
    byte[] whole = Files.readAllBytes(heat);
    Files.writeString(heat, "not read");
    write(
        "analyze",
        League.match(folder.resolve("more"), "y", 2, "quay", "b1 a1 knife", "b1 a2 knife"));
    assertThat(dataOf(site.resolve("season/maps/replay/quay.html")).at("/heat/0/matches").asInt())
        .isEqualTo(32);
    Files.write(heat, whole);
    Files.move(folder.resolve("more/y.jsonl"), logs.resolve("y.jsonl"));
    write("site", logs);
    assertEqualsFresh(logs);
    Files.delete(logs.resolve("x5.jsonl"));
    write("site", logs);
    assertEqualsFresh(logs);
  }

  @Test
  void analyzeAddsToAUsedFolder() throws IOException {
    for (String id : List.of("one", "three", "two", "three")) {
      write("analyze", logs.resolve(id + ".jsonl"));
    }
    assertThat(listed(site)).containsExactly("three", "two", "one");
    Path whole = folder.resolve("whole");
    Cli.ok("site", logs, "-o", whole, "--size", 32);
    for (String page :
        List.of("index.html", "season/players/replay/a1.html", "season/maps/replay/yard.html")) {
      assertThat(dataOf(site.resolve(page))).as(page).isEqualTo(dataOf(whole.resolve(page)));
    }
  }

  @Test
  void aGrownOrRenamedLogTakesItsMatchsPlaceAndAnotherMatchOfThatNameDoesNot() throws IOException {
    Path log = folder.resolve("latest.jsonl");
    String first = Replays.text(Replays.HEADER, Replays.spawnAll(0), "10 kill a1 b1");
    Files.writeString(log, first);
    write("analyze", log);
    Files.writeString(log, first + Replays.text("20 kill a1 b2", "30 match_end"));
    write("analyze", log);
    write("analyze", log, "--assist-ms", 5);
    write("analyze", Files.copy(log, folder.resolve("copy.jsonl")), "--assist-ms", 5);
    assertThat(rows(dataOf(site.resolve("index.html")).get("matches"), "report", "result_score"))
        .containsExactly("latest 2 : 0");
    Files.writeString(
        log, Replays.text(Replays.HEADER, Replays.spawnAll(0), "15 kill b1 a1", "40 match_end"));
    write("analyze", log);
    assertThat(listed(site)).containsExactlyInAnyOrder("latest", "latest-2");
  }

  @Test
  void fightsThatAreCutAnotherWayDoNotCountTwice() throws IOException {
    Path pilot = Corpus.project("examples/eve/Example Alpha.txt");
    write("analyze", pilot, "--quiet-gap", "1h");
    write("analyze", pilot.getParent());
    assertThat(listed(site)).hasSize(3).allMatch(name -> name.startsWith("match-"));
  }

  @Test
  void aCorrectionRewritesOnlyWhatItChangesAndCanBeTakenBack() throws IOException {
    Cli.ok("import", logs, "--db", db);
    write("site", "--db", db);
    Path file =
        Files.writeString(
            folder.resolve("fix.yaml"),
            "matches:\n  one: {winner: blue}\n  two: {exclude: true}\n  nine: {note: x}\n");
    assertThat(writtenBy("site", "--db", db, "--corrections", file))
        .contains("one/report.html")
        .doesNotContain("three/report.html");
    JsonNode index = dataOf(site.resolve("index.html"));
    assertThat(rows(index.get("matches"), "report", "winner"))
        .containsExactly("three blue", "one blue");
    assertThat(rows(index.get("matches"), "corrected").get(1)).contains("red");
    assertThat(index.at("/problems/counts/unknown-correction").asInt()).isEqualTo(1);
    assertThat(writtenBy("site", logs, "--corrections", file))
        .allMatch(name -> name.contains(".postgame"));
    write("site", "--db", db);
    assertEqualsFresh("--db", db);
  }

  @Test
  void aCopyCountsOnce() throws IOException {
    Files.copy(logs.resolve("one.jsonl"), logs.resolve("one again.jsonl"));
    write("analyze", logs);
    assertThat(listed(site)).containsExactly("three", "two", "one");
  }

  @Test
  void siteRemovesWhatItsSourceLacksButNoOnesOwnFile() throws IOException {
    Cli.ok("import", logs, "--db", db);
    write("site", "--db", db);
    Path notes = Files.writeString(site.resolve("two/notes.txt"), "mine");
    Cli.ok("remove", "--match", "two", "--db", db);
    assertThat(write("site", "--db", db).err()).contains("Removed 1 earlier match");
    assertThat(notes).hasContent("mine");
    Files.delete(notes);
    assertEqualsFresh("--db", db);
  }

  @Test
  void nothingIsRemovedWhenALogCannotBeRead() throws IOException {
    write("site", logs);
    assertThat(
            Cli.run(
                    "site",
                    logs.resolve("one.jsonl"),
                    logs.resolve("typo.jsonl"),
                    "-o",
                    site,
                    "--size",
                    32)
                .status())
        .isEqualTo(1);
    assertThat(listed(site)).hasSize(3);
  }

  @Test
  void aDeletedFileIsWrittenAgainAndAMatchWithoutItsReportIsForgotten() throws IOException {
    write("site", logs);
    List<String> deleted = List.of("one/heatmaps/kills.png", "season/teams/replay/red.html");
    for (String file : deleted) {
      Files.delete(site.resolve(file));
    }
    assertThat(writtenBy("site", logs)).isEqualTo(deleted);
    Files.delete(site.resolve("two/report.html"));
    write("analyze", logs.resolve("one.jsonl"));
    assertThat(listed(site)).containsExactly("three", "one");
  }

  @Test
  void anotherStyleDrawsThePicturesAgain() throws IOException {
    write("site", logs);
    assertThat(writtenBy("site", logs, "--colormap", "viridis"))
        .contains("one/heatmaps/kills.png", "season/maps/replay/yard/kills.png")
        .noneMatch(file -> file.endsWith(".csv"));
  }

  @Test
  void anonymizingLeavesNoEarlierNameInTheFolder() throws IOException {
    write("analyze", logs);
    write("analyze", logs.resolve("one.jsonl"), "--anonymize");
    assertThat(listed(site)).hasSize(1);
    assertThat(filesUnder(site))
        .allSatisfy(
            (file, content) -> assertThat(file + content).doesNotContain("\"b1\"", ",b1,", "/b1."));
  }

  @Test
  void aDamagedRecordIsRefusedAndNothingChanges() throws IOException {
    write("site", logs);
    Path record = site.resolve("season/.postgame/matches");
    Files.writeString(
        record,
        Files.readString(record, StandardCharsets.ISO_8859_1).replace("rifle", "ruler"),
        StandardCharsets.ISO_8859_1);
    Map<String, String> before = filesUnder(site);
    Cli run = Cli.run("analyze", logs, "-o", site);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(record.toString(), "damaged");
    assertThat(filesUnder(site).equals(before)).isTrue();
  }

  @Test
  void aSiteAmongItsLogsIsNotReadAsLogs() {
    site = logs.resolve("site");
    write("site", logs);
    assertThat(write("site", logs).err())
        .contains("site/season: note: passed over: it is Postgame's own output")
        .doesNotContain("season/");
  }
}
