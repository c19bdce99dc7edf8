package dev.postgame.game.homeworld;

import static dev.postgame.game.homeworld.Dumps.DUEL;
import static dev.postgame.game.homeworld.Dumps.cells;
import static dev.postgame.game.homeworld.Dumps.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DumpReaderTest {
  static Stream<String> forms() {
    String german = DUEL.replace(',', ';').replace('.', ',');
    return Stream.of(
        german,
        "sep=;\r\n" + german.replace("\n", ";;;\r\n;;;;;;\r\n"),
        german.replace("2800", "2.800,00").replace("2000", "2\u00A0000"),
        german.replace("2800", "2.800"),
        german.replace("2800", "2.800").replace("600,5", "600.5"),
        german.replaceAll("(?m)(?<=^|;)\\d+(?=;|$)", "$0,00"),
        DUEL.replace(",0,", ",0E+00,"),
        german.replace("600,5", "600,500").replace("450,5", "450,500"),
        "Synthetic export, week 1\n" + german,
        DUEL.replace(',', '\t'),
        DUEL.replace("\n", ";;;;;;\n"),
        DUEL.replaceAll("[^,\n]+", "\"$0\""),
        DUEL.replaceAll("(\\d+)\\.5", "\"$1,5\""),
        DUEL.replace("2800", "\"2,800\""),
        DUEL.replace("2800", "2.8E+03").replace(",5\n", ",5.0\n").replace("450.5", "450.500"),
        DUEL.replaceAll(".+", "\"$0\""),
        DUEL.replaceAll(".+", ",,$0"),
        "\uFEFF" + DUEL.replace(",", " , ").replace('\n', '\r').strip(),
        "Synthetic game 1,,,,,\n\n"
            + DUEL.replaceFirst("\n", "\nstatus,player,ship,alive,cost,size\n"),
        DUEL.replace("combatDuration,", "COMBATDURATION ").replace("upgrade,", "Upgrade,"),
        DUEL.replaceAll("(?m)^1", "TRUE").replaceAll("(?m)^0", "False"),
        DUEL.replaceAll("(?m)^1", "Alive").replaceAll("(?m)^0", "DEAD"),
        DUEL.lines().sorted().collect(Collectors.joining("\n")));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormGivesTheOriginalsResult(String text) {
    assertSameAsOriginal(read(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
  void everyEncodingGivesTheOriginalsResult(String charset) {
    byte[] content = ("Synth\u00e9tique\n" + DUEL).getBytes(Charset.forName(charset));
    assertSameAsOriginal(Dumps.analyze(Postgame.create(), "renamed", content).reports().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,0,Hgn_Scout,300,300 | has 5 cells",
        "1,0,Hgn_Scout,300,5,300,5,3 | has 8 cells",
        "nonsense | has 1 cell,",
        "1,first,Hgn_Scout,300,300,3 | the player id \"first\"",
        "1,7,,300,300,3 | the name is missing",
        "1,7,Hgn_Scout,NaN,300,3 | the cost if alive \"NaN\" is not a number",
        "0,7,Hgn_Scout,0,-300,3 | the cost \"-300\" is below zero",
        "0,7,Hgn_Scout,0,1e999,3 | is too large",
        "1,7,Hgn_Scout,301,300,3 | is more than the cost",
        "1,7,Hgn_Scout,300,300,2.5 | the squadron size \"2.5\"",
        "1,7,Hgn_Scout,300,300,-3 | is below zero",
        "1,7,\"Hgn_Scout,300,300,3 | has 3 cells",
        "upgrade,7 | an upgrade row has 3"
      })
  void aBadRowIsReportedAndSkipped(String row, String cause) {
    Report report = read(DUEL.replaceFirst("\n", "\n" + row + "\n"));
    assertThat(report.players()).isEqualTo(read(DUEL).players());
    assertThat(report.events()).isEqualTo(new EventCounts(9, Map.of("malformed", 1L)));
    assertThat(report.problems().listed())
        .singleElement()
        .asString()
        .startsWith("renamed.csv:2: warning:")
        .contains(cause)
        .endsWith("[malformed]");
  }

  @Test
  void anUnknownStatusGoesByTheCostAndWarnsOnce() {
    Report report = read(DUEL.replaceAll("(?m)^1", "WAHR").replaceAll("(?m)^0", "FALSCH"));
    assertThat(report.players()).isEqualTo(read(DUEL).players());
    assertThat(report.problems().listed())
        .extracting(Problem::code, Problem::line)
        .containsExactly(tuple("unknown-status", 2L));
  }

  @Test
  void aStatusThatTheCostContradictsIsReported() {
    Report report = read("combatDuration,60\ndead,0,Hgn_Scout,300,300,3\n");
    assertThat(cells(report.players(), "squadrons_lost", "value_surviving"))
        .containsExactly("1 300");
    assertThat(report.problems().counts()).containsOnlyKeys("status-conflict");
  }

  @Test
  void saysHowANumberWithTwoReadingsWasRead() {
    Report thousands = read("combatDuration;60\n1;0;Xyz_Cube;2,800;2,800;1\n");
    assertThat(cells(thousands.players(), "value_built")).containsExactly("2800");
    assertThat(thousands.problems().listed())
        .singleElement()
        .asString()
        .contains("read as 2800", "[ambiguous-number]");

    Report decimals =
        read("combatDuration;60\n1;0;Xyz_Cube;2,800;2,800;1\n0;0;Xyz_Cube;0,000;2,800;1\n");
    assertThat(cells(decimals.players(), "value_built")).containsExactly("5.6");
    assertThat(decimals.problems().listed()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | no-duration",
        "combatDuration,soon | malformed",
        "combatDuration, | malformed",
        "combatDuration,1e11 | malformed"
      })
  void withoutALengthTheRestStillCounts(String firstRow, String code) {
    Report report =
        read(Postgame.create(), Dumps.NAME, DUEL.replace("combatDuration,600.5", firstRow));
    assertThat(report.durationMs()).isNull();
    assertThat(cells(report.players(), "value_built", "spending_per_minute"))
        .containsExactly("3701 -", "2550 -");
    assertThat(report.problems().counts()).containsOnlyKeys(code);
  }

  @Test
  void aGameWithNoRowsSaysSo() {
    assertThat(read("combatDuration,0").problems().counts()).containsOnlyKeys("no-fleets");
  }

  @Test
  void gamesPastedIntoOneSheetStayApart() {
    byte[] content = (DUEL + DUEL.replace("600.5", "60")).getBytes(UTF_8);
    assertThat(Dumps.analyze(Postgame.create(), "both.csv", content).reports())
        .extracting(Report::id, Report::durationMs, report -> report.events().read())
        .containsExactly(tuple("both", 600_500L, 8L), tuple("both-2", 60_000L, 8L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "player,ship\n0,Hgn_Scout\n",
        "combatDuration is the first word\n",
        "{\"combatDuration\":5}\n"
      })
  void leavesOtherFilesAlone(String text) {
    for (String name : List.of("univstats-notes.csv", Dumps.NAME)) {
      Analysis analysis = Dumps.analyze(Postgame.create(), name, text.getBytes(UTF_8));
      assertThat(analysis.reports()).isEmpty();
      assertThat(analysis.summary().problems().counts()).containsOnlyKeys("unrecognised");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"upgrade,#,Tech\n", "1,0,Xyz_Ship#,1,1,1\n"})
  void refusesTooManyPlayersOrTypes(String row) {
    String rows =
        IntStream.rangeClosed(0, 100_000)
            .mapToObj(i -> row.replace("#", "" + i))
            .collect(Collectors.joining());
    Analysis analysis = Dumps.analyze(Postgame.create(), Dumps.NAME, rows.getBytes(UTF_8));
    assertThat(analysis.summary().problems().counts()).containsOnlyKeys("limit");
  }

  private static void assertSameAsOriginal(Report report) {
    Report original = read(DUEL);
    assertThat(report.players()).isEqualTo(original.players());
    assertThat(report.tables()).isEqualTo(original.tables());
    assertThat(report.durationMs()).isEqualTo(original.durationMs());
    assertThat(report.events()).isEqualTo(original.events());
    assertThat(report.problems().listed())
        .noneMatch(problem -> problem.severity() != Severity.NOTE);
  }
}
