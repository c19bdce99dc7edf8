package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.BRAVO;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.FOUR;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.codes;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.only;
import static dev.postgame.game.eve.Results.problems;
import static dev.postgame.game.eve.Results.row;
import static dev.postgame.game.eve.Results.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Report;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EveReadingTest {
  private static final String LABEL = Ship.Overview.TAGS_ONLY.label(ONE);

  @Test
  void aHitIsKnownByItsColourWhateverItsWords() {
    assertCredits(
        Log.measured("FF00FFFF", "96", "words of a later client", LABEL, "Module II"),
        "damage_done",
        96);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      96 to Target One[SYN](Barghest) - Gun II - Hits                   | damage_done  | 96
      1,296 from Target One[SYN](Barghest) - Gun II - Hits              | damage_taken | 1296
      <b>96</b>의 피해를 Target One[SYN](Barghest)에게 입힘 - Gun II - 명중 | damage_done  | 96
      <b>+96 GJ</b>被从<b>@</b>吸取 - Module II                         | nos_done     | 96
      Warp disruption attempt from <b>@</b> to you!                     | tackle_taken | 1
      Warp-Störversuch von <b>Ihnen</b> gegen @                         | tackle_done  | 1
      Tentative d'inhibition de warp par <b>@</b> contre vous !         | tackle_taken | 1
      Intento de distorsión de warp de <b>tu parte</b> a @              | tackle_done  | 1
      Попытка варп-глушения: источник <b>@</b>, цель вы!                | tackle_taken | 1
      ワープ妨害 発信源：<b>@</b> 対象：あなた！                        | tackle_taken | 1
      워프 스크램블 시도: 시전자 - <b>당신</b>, 대상 - @                | tackle_done  | 1
      来自 <b>@</b> 试图跃迁扰断 你！                                   | tackle_taken | 1
      <color=0xffffffff><b>@ jammed</b> - Multispectrum ECM II          | jams_done    | 1
      You're <b>jammed</b> by <b>@</b> - Multispectrum ECM II           | jams_taken   | 1
      <b>@</b> target locks broken - Burst Jammer II                    | jams_done    | 1
      Your <b>target locks broken</b> by <b>@</b> - Burst Jammer II     | jams_taken   | 1
      """)
  void readsLinesThatHaveLostTheirColours(String message, String column, int amount) {
    assertCredits(message.replace("@", LABEL), column, amount);
  }

  @Test
  void aKoreanDronesMissIsItsOwners() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .combat(0, "Target One의 Newdrone II이(가) 완전히 빗나감 - Newdrone II")
                    .text()));
    assertThat(rows(report, "weapons"))
        .extracting(row -> row.text("player") + " " + row.text("kind") + " " + row.get("misses"))
        .containsExactly("Target One drone 1");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"HULL_ONLY", "NOTHING"})
  void findsThePilotInAnyOverview(Ship.Overview overview) {
    Ship awkward = new Ship("Born to Test", "Omen Navy Issue");
    Ship namedAsHull = new Ship("Example Drake", "Drake");
    Report report =
        only(
            analyze(
                new Log(ALPHA, overview)
                    .repair(0, CHARLIE, ALPHA, 96)
                    .scramble(1, awkward, namedAsHull)
                    .text()));
    assertThat(report.players().rows())
        .extracting(row -> row.text("id") + "/" + row.text("ship"))
        .containsExactlyInAnyOrder(
            "Example Alpha/null",
            "Example Charlie/Guardian",
            "Born to Test/Omen Navy Issue",
            "Example Drake/Drake");
    assertThat(figure(report, CHARLIE, "repair_done")).isEqualTo(96);
  }

  @Test
  void learnsWhereTheOverviewPutsAHullThatItDoesNotKnow() {
    Ship novel = new Ship("Example Novel", "Newhull");
    Report report =
        only(
            analyze(
                new Log(ALPHA, Ship.Overview.DASHES)
                    .repair(0, novel, ALPHA, 96)
                    .repair(0, CHARLIE, ALPHA, 1)
                    .text()));
    assertThat(row(report, novel).text("ship")).isEqualTo("Newhull");
  }

  @Test
  void aHullAloneMeansAPilotOnlyIfJustOneFliesIt() {
    Log log =
        new Log(ALPHA, Ship.Overview.HULL_ONLY)
            .hit(0, ALPHA, FOUR, 1)
            .neut(1, FOUR, ALPHA, 96)
            .repair(1, new Ship("Example Unseen", FOUR.hull()), ALPHA, 5);
    Report report = only(analyze(log.text()));
    assertThat(figure(report, FOUR, "neut_done")).isEqualTo(96);
    assertThat(figure(report, FOUR, "repair_done"))
        .as("an enemy's hull, but a friend's act")
        .isNull();
    Analysis two = analyze(log.hit(2, ALPHA, new Ship("Target Twin", FOUR.hull()), 1).text());
    assertThat(figure(only(two), FOUR, "neut_done")).isNull();
    assertThat(figure(only(two), ALPHA, "neut_taken")).isEqualTo(96);
    assertThat(codes(two)).containsExactly("ambiguous-ship");
  }

  @Test
  void npcsWrecksAndDronesAreNotPilots() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .combat(0, "17 from Synthetic Pirate - Grazes")
                    .combat(0, "Synthetic Raider misses you completely")
                    .hit(1, ALPHA, new Ship("Synthetic Wreck", "Large Wreck"), 5)
                    .hit(1, ALPHA, new Ship("Warrior II", "Warrior II"), 5)
                    .text()));
    assertThat(report.players().rows()).hasSize(1);
    assertThat(figure(report, ALPHA, "damage_taken")).isEqualTo(17);
    assertThat(figure(report, ALPHA, "damage_done")).isEqualTo(10);
  }

  @Test
  void aStructureIsNotAPilotAndItsHitsKeepTheirQuality() {
    Ship structure = new Ship("J000 - Synthetic Home", "Astrahus");
    Report report =
        only(
            analyze(
                new Log(ALPHA, Ship.Overview.BRACKETS)
                    .hit(
                        0,
                        ALPHA,
                        structure,
                        5,
                        Log.GUN,
                        "Grazes - " + Log.GUN + " - Grazes (5 deflected)")
                    .scramble(1, new Ship("Other Home", "Fortizar"), ALPHA)
                    .text()));
    assertThat(report.players().rows()).hasSize(1);
    assertThat(rows(report, "weapons").get(0).number("grazes")).isEqualTo(1);
  }

  @Test
  void aPilotOnceNamedWithoutAHullIsStillAPilot() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .combat(0, "17 from Target One - Large EMP Smartbomb II - Hits")
                    .hit(1, ONE, ALPHA, 3)
                    .text()));
    assertThat(figure(report, ONE, "damage_done")).isEqualTo(20);
  }

  @Test
  void badLinesAreShownAndTheRestCounts() {
    String whole =
        new Log(ALPHA)
            .hit(0, ALPHA, ONE, 100)
            .combat(1, "something new")
            .combat(1, "96 GJ energy neutralized Target One - Module II")
            .raw("[ 2026.02.30 19:00:02 ] (combat) 5 to Target One - Gun II - Hits")
            .raw("<br>a notice goes on")
            .hit(3, ALPHA, ONE, 100)
            .text();
    Analysis analysis = analyze(whole.substring(0, whole.length() - 30));
    assertThat(problems(analysis))
        .extracting(problem -> problem.line() + " " + problem.code())
        .containsExactly("9 bad-time", "7 not-understood", "8 not-understood", "11 cut-off");
    assertThat(only(analysis).events())
        .isEqualTo(new EventCounts(4, Map.of("not-understood", 2L, "cut-off", 1L)));
    assertThat(figure(only(analyze(whole.strip())), ALPHA, "damage_done")).isEqualTo(200);
  }

  @Test
  void aLogWithNoListenerStillHasItsRow() {
    Analysis analysis =
        analyze(
            new Log(ALPHA)
                .hit(0, ALPHA, ONE, 100)
                .text()
                .replace("  Listener: Example Alpha\n", ""));
    assertThat(only(analysis).players().row("Unknown pilot").orElseThrow().number("damage_done"))
        .isEqualTo(100);
    assertThat(codes(analysis)).containsExactly("no-listener");
  }

  @Test
  void logsJoinedInOneFileKeepTheirListeners() {
    Analysis analysis =
        analyze(
            new Log(ALPHA).hit(5, ALPHA, ONE, 100).text()
                + new Log(BRAVO).hit(0, BRAVO, ONE, 30).text());
    assertThat(figure(only(analysis), ALPHA, "damage_done")).isEqualTo(100);
    assertThat(figure(only(analysis), BRAVO, "damage_done")).isEqualTo(30);
    assertThat(codes(analysis)).containsExactly("second-header");
  }

  @Test
  void theSentenceFormatIsNamedAsUnsupported() {
    assertThat(
            codes(
                analyze(
                    new Log(ALPHA)
                        .combat(0, "Your Gun II lightly hits Target One, doing 310.5 damage.")
                        .text())))
        .containsExactly("unsupported");
  }

  @Test
  void otherTextIsNotTaken() {
    assertThat(codes(analyze("-".repeat(60) + "\nRelease notes\nDate: today\n")))
        .containsExactly("unrecognised");
  }

  private static void assertCredits(String message, String column, int amount) {
    Report report = only(analyze(new Log(ALPHA).combat(0, message).text()));
    assertThat(report.problems().listed()).isEmpty();
    assertThat(figure(report, ALPHA, column)).isEqualTo(amount);
    assertThat(report.players().rows()).hasSize(2);
    assertThat(row(report, ONE).text("ship")).isEqualTo(ONE.hull());
  }
}
