package dev.postgame.analysis.shooter;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundsTest {
  private static Report round(String... events) {
    return report(
        HEADER, "0 round_start", spawnAll(0), String.join("\n", events), "100000 match_end");
  }

  @Test
  void withoutRoundsTheirFiguresAreUnknown() {
    Report report = match("1 kill a1 b1");
    assertThat(
            Stream.of("opening_kills", "trade_kills", "clutches_won", "adr", "kast")
                .map(column -> stat(report, "a1", column)))
        .containsOnlyNulls();
  }

  @Test
  void theOpeningIsEachRoundsFirstKillOfAnOpponentAndWarmUpHasNone() {
    Report report =
        match(
            "1 kill a3 b3",
            "10 round_start",
            spawnAll(10),
            "11 kill a1 a2",
            "12 kill a1 b1",
            "13 kill b2 a1",
            "20 round_start",
            spawnAll(20),
            "21 kill b2 a1");
    assertThat(report.players().rows())
        .extracting(row -> row.number("opening_kills"))
        .containsExactly(1.0, 0.0, 0.0, 0.0, 1.0, 0.0);
    assertThat(stat(report, "a1", "opening_deaths")).isEqualTo(1);
    assertThat(stat(report, "a1", "rounds_played")).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"5999, 1, 1", "6000, 0, 1", "7000, 0, 0"})
  void aTradeComesInLessThanFiveSecondsAndCountsOnceForAllItsVictims(
      long revenge, double first, double second) {
    Report report = round("1000 kill b1 a1", "2000 kill b1 a2", revenge + " kill a3 b1");
    assertThat(stat(report, "a1", "traded_deaths")).isEqualTo(first);
    assertThat(stat(report, "a2", "traded_deaths")).isEqualTo(second);
    assertThat(stat(report, "a3", "trade_kills")).isEqualTo(second);
  }

  @Test
  void aClutchNeedsALivingOpponentButNotSurvival() {
    Report won =
        round("1 kill b1 a1", "2 kill b1 a2", "3 kill b1 a3", "4 round_end 'winner':'red'");
    assertThat(stat(won, "a3", "clutches_won")).isEqualTo(1);
    assertThat(won.moments())
        .extracting(Moment::kind, Moment::t, Moment::end)
        .contains(tuple("clutch", 2L, 4L));
    Report unopposed =
        round(
            "1 kill a1 b1",
            "1 kill a1 b2",
            "1 kill a1 b3",
            "2 kill - a1",
            "2 kill - a2",
            "4 round_end 'winner':'red'");
    assertThat(stat(unopposed, "a3", "clutches_won")).isZero();
    assertThat(stat(unopposed, "b3", "clutches_won")).isZero();
    assertThat(
            stat(
                round("1 kill b1 a1", "2 round_end 'winner':'red'", "3 kill b1 a2"),
                "a3",
                "clutches_won"))
        .isZero();
  }

  @Test
  void adrAndKastAreOverTheRoundsPlayedAndLateDeathsBelongToTheRound() {
    Report report =
        round(
            "1 hit a1 b1 'damage':150",
            "2 round_end 'winner':'red'",
            "3 kill - a1",
            "10 round_start",
            "10 spawn a1",
            "10 spawn b1",
            "20 round_end 'winner':'blue','points':2");
    assertThat(stat(report, "a1", "adr")).isEqualTo(50);
    assertThat(stat(report, "a1", "kast")).isEqualTo(0.5);
    assertThat(stat(report, "a2", "kast")).isEqualTo(1);
    assertThat(stat(report, "a2", "time_alive_ms")).isEqualTo(10);
    assertThat(report.table("rounds").orElseThrow().rows())
        .extracting(row -> row.text("winner"))
        .containsExactly("red", "blue");
    assertThat(report.winner()).isEqualTo("blue");
  }
}
