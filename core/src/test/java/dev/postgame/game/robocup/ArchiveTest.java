package dev.postgame.game.robocup;

import static dev.postgame.game.robocup.ExampleArchive.EVENT;
import static dev.postgame.game.robocup.ExampleArchive.GAME;
import static dev.postgame.game.robocup.ExampleArchive.robot;
import static dev.postgame.game.robocup.Logs.alarms;
import static dev.postgame.game.robocup.Logs.messages;
import static dev.postgame.game.robocup.Logs.only;
import static dev.postgame.game.robocup.Logs.rows;
import static dev.postgame.game.robocup.Logs.totals;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Chart;
import dev.postgame.model.Event;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Recap;
import dev.postgame.model.Report;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Span;
import dev.postgame.model.Visuals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts from the example archive, which has no fault, and plants one at a time. */
class ArchiveTest {
  @TempDir Path root;
  @TempDir Path elsewhere;

  @BeforeEach
  void writeArchive() throws IOException {
    ExampleArchive.write(root);
  }

  private Analysis analyze() {
    return Logs.analyze(root);
  }

  private void remove(String name) throws IOException {
    Files.move(root.resolve(name), elsewhere.resolve("removed-" + name.hashCode()));
  }

  @Test
  void theExampleIsWhatItsScriptWrites() throws IOException {
    Path example = Corpus.project("examples/robocup");
    assertThat(Logs.files(example))
        .hasSameSizeAs(Logs.files(root))
        .allSatisfy(
            file ->
                assertThat(file).hasSameBinaryContentAs(root.resolve(example.relativize(file))));
  }

  @Test
  void aSoundArchiveIsOneMatchAndRaisesNoAlarm() {
    Analysis analysis = analyze();
    assertThat(alarms(analysis)).isEmpty();
    assertThat(rows(only(analysis).teams(), "name", "score", "goals", "penalties"))
        .containsExactly("Red Bolts 1 1 0", "Blue Gears 2 2 1");
    assertThat(rows(totals(analysis, "standings"), "name", "played", "points"))
        .containsExactly("Red Bolts 2 3", "Blue Gears 1 3", "Green Cogs 1 0");
    assertThat(rows(totals(analysis, "commits"), "commit", "penalties", "max_temperature"))
        .containsExactly("bbbbbbb 1 71", "aaaaaaa 0 54");
    assertThat(rows(totals(analysis, "videos"), "part", "field", "camera"))
        .containsExactly("half1 B GoPro");
  }

  @Test
  void robotsArePlacedByTheRefereesClockAndOnTheirOwnSide() {
    assertThat(rows(only(analyze()).table("robots").orElseThrow(), "player", "from_ms"))
        .containsExactly(
            "away-1 5000",
            "away-2 5000",
            "away-3 5000",
            "away-1 150000",
            "away-2 150000",
            "away-3 150000");
  }

  @Test
  void theReviewHasAPitchLanesChartsAndARecapForEachGoal() {
    Report report = only(analyze());
    Visuals visuals = report.visuals();
    assertThat(requireNonNull(report.arena()).width()).isEqualTo(11);
    assertThat(requireNonNull(visuals.playback()).tracks()).hasSize(6);
    assertThat(visuals.heatmaps()).extracting(Heatmap::kind).containsExactly("presence");
    assertThat(visuals.charts())
        .extracting(Chart::key)
        .containsExactlyInAnyOrder("score", "battery", "leg_temperature", "joint_temperature");
    assertThat(visuals.spans())
        .filteredOn(span -> span.kind().equals("Silent"))
        .extracting(Span::player, Span::t)
        .containsExactly(tuple("home-2", 204_000L));
    assertThat(visuals.recaps()).extracting(Recap::t).containsExactly(50_000L, 190_000L, 235_000L);
    assertThat(visuals.recaps().get(0).events())
        .extracting(Event::type)
        .contains("penalty", "nearest_to_ball", "goal");
    assertThat(report.score())
        .extracting(ScoreChange::team)
        .containsExactly("away", "home", "away");
  }

  @Test
  void withoutTheRefereesLogTheRobotsTellTheGame() throws IOException {
    remove(GAME + "half1/gc_logs");
    remove(GAME + "half2/gc_logs");
    Analysis analysis = Postgame.create().withSetting("own-team", "BlueGears").analyze(root);
    assertThat(alarms(analysis)).containsExactly("missing-log");
    assertThat(rows(only(analysis).teams(), "score")).containsExactly("null", "null");
    assertThat(rows(only(analysis).players(), "id", "falls"))
        .containsExactly("away-1 2", "away-2 2", "away-3 11");
  }

  @Test
  void aQuickLookLeavesTheRobotLogsUnread() throws IOException {
    Logs.write(root, robot("half1", 1) + "game.log", "damaged");
    assertThat(alarms(analyze())).containsExactly("cut-off");
    Analysis quick =
        Postgame.create()
            .withSetting("no-robot-logs", "true")
            .withSetting("own-team", "Blue Gears")
            .analyze(root);
    assertThat(alarms(quick)).isEmpty();
    assertThat(rows(only(quick).table("robots").orElseThrow(), "frames", "commit"))
        .startsWith("null aaaaaaa");
  }

  @Test
  void withNothingToTellTheRobotsSideThatIsNoted() {
    Report quick = only(Postgame.create().withSetting("no-robot-logs", "true").analyze(root));
    assertThat(quick.problems().counts()).containsKey("inferred");
  }

  @ParameterizedTest
  @CsvSource({
    "half2, missing-half",
    "half1/game_logs/2_12_Nao0002, missing-robot",
    "half1/game_logs/2_12_Nao0002/game.log, missing-log"
  })
  void whatIsMissingIsReported(String name, String code) throws IOException {
    remove(GAME + name);
    assertThat(alarms(analyze())).containsExactly(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "half1",
        "half1/gc_logs/referee.yaml",
        "half1/game_logs/1_11_Nao0001",
        "half1/game_logs/1_11_Nao0001/game.log"
      })
  void nothingAboveTheStartIsCalledMissing(String start) {
    Analysis analysis = Logs.analyze(root.resolve(GAME + start));
    assertThat(alarms(analysis)).isEmpty();
    assertThat(Logs.detail(only(analysis), "event")).isEqualTo("2030-05-01-Cup");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2030-05-01_10-30_Red Bolts_vs_Blue Gears_half2",
        "2030-5-1_10-30-00_Red Bolts_VS_Blue Gears_Half 2",
        "2030-05-01_10-30-00_Red Bolts_Blue Gears_half2",
        "2030-05-01_Red Bolts_vs_Blue Gears_2nd-half",
        "Red Bolts vs Blue Gears halve2"
      })
  void aMistypedFolderJoinsItsGameAndGetsItsRightName(String typed) throws IOException {
    Files.move(root.resolve(GAME + "half2"), root.resolve(EVENT + typed));
    Analysis analysis = analyze();
    assertThat(alarms(analysis)).containsExactly("bad-name");
    assertThat(messages(analysis, "bad-name").get(0))
        .contains("\"2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_half2\"");
    assertThat(Logs.detail(only(analysis), "parts")).isEqualTo(List.of("half1", "half2"));
  }

  @Test
  void partsAreInOrderOfPlay() throws IOException {
    for (String part : List.of("half2_penalty", "half1-to2", "half1_to-C")) {
      Files.createDirectory(root.resolve(GAME.replace("Red Bolts", "red_bolts") + part));
    }
    assertThat(Logs.detail(only(analyze()), "parts"))
        .isEqualTo(List.of("half1", "half1-to", "half1-to2", "half2", "half2_penalty"));
  }

  @Test
  void aNearMissIsSuggestedAndAnAliasFileMendsIt() throws IOException {
    Files.move(
        root.resolve(GAME + "half2"), root.resolve(GAME.replace("Gears", "Gaers") + "half2"));
    assertThat(messages(analyze(), "similar-team"))
        .singleElement()
        .asString()
        .contains("Blue Gaers", "Blue Gears");
    Logs.write(elsewhere, "aliases.txt", "Blue Gears, Blue Gaers\n");
    Analysis mended =
        Postgame.create()
            .withSetting("team-aliases", elsewhere.resolve("aliases.txt").toString())
            .analyze(root);
    assertThat(rows(only(mended).teams(), "name")).containsExactly("Red Bolts", "Blue Gears");
  }

  @Test
  void plantedFaultsAreEachReportedOnce() throws IOException {
    Path log = root.resolve(GAME + "half1/gc_logs/referee.yaml");
    Files.writeString(log, Files.readString(log).substring(0, 9000));
    Files.move(
        root.resolve(robot("half1", 1)),
        root.resolve(GAME + "half1/game_logs/1_11_Nao0001_090918-1315"));
    Logs.write(root, robot("half2", 2) + "sensor.log", "");
    Logs.write(
        root,
        EVENT + "videos/2030-05-02_09-00-00_Green Cogs_vs_Blue Gears_half1_Field-A_GoPro.MP4",
        "x");
    Logs.write(
        root,
        EVENT + "matches.csv",
        Files.readString(root.resolve(EVENT + "matches.csv")).replace("1:2", "2:1"));
    Analysis analysis = analyze();
    assertThat(alarms(analysis))
        .containsExactlyInAnyOrder(
            "cut-off", "robot-clock", "empty-log", "video-without-game", "score-mismatch");
    assertThat(rows(only(analysis).teams(), "score")).containsExactly("1", "2");
  }

  @Test
  void aLogKeptAtEventLevelIsNotASecondMatch() throws IOException {
    Logs.write(
        root,
        EVENT + "gc_logs/log.yaml",
        Files.readString(root.resolve(GAME + "half1/gc_logs/referee.yaml")));
    assertThat(only(analyze()).files()).contains(EVENT + "gc_logs/log.yaml");
  }

  @Test
  void extractedAndExperimentsAreNotWalked() throws IOException {
    Logs.write(root, GAME + "half1/extracted/log.yaml", ScriptedLog.inPlay().end());
    Logs.write(root, EVENT + "Experiments/log.yaml", ScriptedLog.inPlay().end());
    assertThat(only(analyze()).files()).noneMatch(file -> file.endsWith("log.yaml"));
  }

  @Test
  void otherTeamsGamesNeedNoLogsAndOtherGamesFoldersAreLeftAlone() throws IOException {
    for (String folder :
        List.of(
            EVENT + "2030-05-01_12-00-00_Green Cogs_vs_Red Bolts_half1",
            EVENT + "2030-05-01_12-00-00_Green Cogs_vs_Red Bolts_half2",
            "fleet/2030-06-01_20-00-00_Us_vs_Them")) {
      Files.createDirectories(root.resolve(folder));
    }
    Logs.write(root, "servers/2030-06-01_20-00-00_Us_vs_Them_half1/server.log", "not ours");
    Analysis analysis = Postgame.create().withSetting("own-team", "Blue Gears").analyze(root);
    assertThat(analysis.reports()).hasSize(2);
    assertThat(alarms(analysis)).isEmpty();
  }

  @Test
  void aZipGivesTheSameAsItsFolder() throws IOException {
    Path zip = elsewhere.resolve("logs.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Path file : Logs.files(root)) {
        out.putNextEntry(new ZipEntry(root.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
    Report zipped = only(Logs.analyze(zip));
    Report plain = only(analyze());
    assertThat(List.of(zipped.players(), zipped.tables(), zipped.problems()))
        .isEqualTo(List.of(plain.players(), plain.tables(), plain.problems()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Schedule\n\nDATE;Time;Team 1;Team 2;Score\n01.05.2030;10.30;Red Bolts;Blue Gears;1 - 2",
        "date,time,team1,team2,score\n5/1/2030,10:30:00 AM,Red Bolts,Blue Gears,1:02:00 AM",
        "date,time,team1,team2,score\n47604,0.4375,Red Bolts,Blue Gears,0.0430555555555556",
        "score\tteam2\tteam1\ttime\tdate\n'2:1\tred-bolts\tBLUE GEARS\t10h30\tWed, 1 May 2030",
        "date,time,team1,team2,referees,score\n2030-05-01 00:00:00,1030,Red Bolts,Blue Gears,[REF A, B],01:02",
        "2030/05/01,10:30,Red Bolts,Blue Gears,1:2 (0:1)"
      })
  void theScheduleSurvivesSpreadsheetsAndPeople(String csv) throws IOException {
    remove(EVENT + "videos");
    Logs.write(root, EVENT + "matches.csv", csv);
    Analysis analysis = analyze();
    assertThat(alarms(analysis)).isEmpty();
    assertThat(messages(analysis, "inferred")).noneMatch(message -> message.contains("this row"));
    assertThat(rows(totals(analysis, "schedule"), "date", "time", "listed_score"))
        .containsExactly("2030-05-01 10:30 1:2");
  }

  @Test
  void aScheduleWithoutATeamColumnIsRefusedRatherThanMisread() throws IOException {
    Logs.write(
        root,
        EVENT + "matches.csv",
        "date,time,team2,score,field\n2030-05-01,10:30,Blue Gears,1:2,A\n");
    assertThat(alarms(analyze())).containsExactly("bad-header");
  }

  @Test
  void whatCannotBeReadInTheScheduleIsNamed() throws IOException {
    Logs.write(
        root, EVENT + "matches.csv", "date,time,team1,team2,score\n08/09/2030,noon,A,B,2-Jan\n");
    assertThat(messages(analyze(), "malformed"))
        .hasSize(3)
        .anyMatch(message -> message.contains("2030-09-08 or 2030-08-09"))
        .anyMatch(message -> message.contains("\"2-Jan\""));
  }
}
