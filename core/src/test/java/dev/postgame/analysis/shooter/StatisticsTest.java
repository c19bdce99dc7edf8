package dev.postgame.analysis.shooter;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.MAP;
import static dev.postgame.Replays.analyze;
import static dev.postgame.Replays.header;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Postgame;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  @ParameterizedTest
  @CsvSource({"5999, 1", "6000, 1", "6001, 0"})
  void anAssistIsDamageAtMostFiveSecondsBeforeTheDeath(long death, double assists) {
    Report report =
        match("1000 hit a2 b1 'damage':10", "1000 hit a1 b1 'damage':10", death + " kill a1 b1");
    assertThat(stat(report, "a2", "assists")).isEqualTo(assists);
    assertThat(stat(report, "a1", "assists")).isZero();
  }

  @Test
  void aFlagOverridesTheHeadersRule() {
    String[] replay = {
      header("'rules':{'assist_ms':10}"), spawnAll(0), "0 hit a2 b1 'damage':1", "20 kill a1 b1"
    };
    assertThat(stat(report(replay), "a2", "assists")).isZero();
    assertThat(
            stat(
                analyze(Postgame.create().withSetting("assist-ms", "20"), replay).reports().get(0),
                "a2",
                "assists"))
        .isEqualTo(1);
  }

  @Test
  void damageInAnEarlierLifeOrOfNothingMakesNoAssistButAFallDoes() {
    Report report =
        match(
            "10 hit a2 b1 'damage':10",
            "20 kill - b1",
            "30 spawn b1",
            "35 hit a3 b1 'damage':0",
            "40 kill a1 b1");
    assertThat(stat(report, "a2", "assists")).isEqualTo(1);
    assertThat(stat(report, "a3", "assists")).isZero();
  }

  @Test
  void aKillsOwnListReplacesTheRuleAndCountsOnlyOpponentsOnce() {
    Report report =
        match(
            "1 hit a2 b1 'damage':1",
            "2 kill a1 b1 'assists':['a3','a3','a1','b2']",
            "3 hit a2 b2 'damage':1",
            "4 kill a1 b2 'assists':[]");
    assertThat(report.players().rows())
        .extracting(row -> row.number("assists"))
        .containsExactly(0.0, 0.0, 1.0, 0.0, 0.0, 0.0);
  }

  @Test
  void accuracyCountsOnlyHitsOnOpponentsAndIsUnknownWithNoShots() {
    Report report =
        match(
            "1 shot a1\n".repeat(4) + "2 hit a1 b1 'damage':1",
            "3 hit a1 a2 'damage':1",
            "4 hit b1 a1 'damage':1");
    assertThat(stat(report, "a1", "accuracy")).isEqualTo(0.25);
    assertThat(stat(report, "b1", "accuracy")).isNull();
    assertThat(stat(report, "a2", "damage_taken")).isEqualTo(1);
  }

  @Test
  void overkillIsDamageDoneButNotEffective() {
    Report report =
        match(
            "1 hit a1 b1 'damage':95.5",
            "2 hit a2 b1 'damage':15",
            "2 kill a2 b1",
            "2 hit a3 b1 'damage':9");
    assertThat(report.players().rows().subList(0, 3))
        .extracting(row -> row.number("damage_done"), row -> row.number("effective_damage"))
        .containsExactly(tuple(95.5, 95.5), tuple(15.0, 4.5), tuple(9.0, 0.0));
  }

  @Test
  void statedHealthGivesTheLossAndSurvivorsLoseAtLeastTheDamage() {
    Report report =
        match(
            "1 hit a1 b1 'damage':26,'health':73",
            "2 hit a2 b1 'damage':20,'health':80",
            "3 hit a3 b1 'damage':500,'health':0");
    assertThat(report.players().rows().subList(0, 3))
        .extracting(row -> row.number("effective_damage"))
        .containsExactly(27.0, 20.0, 80.0);
  }

  @Test
  void healingStopsAtFullHealthButIsCreditedAsLogged() {
    Report report =
        match("1 hit a1 b1 'damage':10", "2 heal b2 b1 'amount':50", "3 hit a2 b1 'damage':200");
    assertThat(stat(report, "b2", "healing_done")).isEqualTo(50);
    assertThat(stat(report, "a2", "effective_damage")).isEqualTo(100);
  }

  @Test
  void everyDeathIsAKillATeamKillOrASuicide() {
    Row red =
        match("1 kill a1 b1 'headshot':true", "2 kill a1 a2", "3 kill a3 a3", "4 kill - a1")
            .teams()
            .row("red")
            .orElseThrow();
    assertThat(
            Stream.of("kills", "headshot_kills", "team_kills", "suicides", "deaths", "score")
                .map(red::number))
        .containsExactly(1.0, 1.0, 1.0, 2.0, 3.0, 1.0);
  }

  @Test
  void distanceStaysWithinALifeAndIsUnknownWithNoPositions() {
    Report report =
        match(
            "1 move a1 'x':0,'y':0",
            "2 shot a1 'x':3,'y':4",
            "3 kill b1 a1 'target_x':3,'target_y':10",
            "4 spawn a1 'x':90,'y':40",
            "5 move a1 'x':91,'y':40");
    assertThat(stat(report, "a1", "distance")).isEqualTo(5 + 6 + 1);
    assertThat(stat(match(), "a1", "distance")).isNull();
  }

  @Test
  void inFreeForAllEachPlayerIsATeam() {
    Report report =
        report(
            "{'type':'header'," + MAP + ",'players':[{'id':1,'name':'One'},{'id':2},{'id':3}]}",
            "0 spawn 1",
            "0 spawn 2",
            "0 spawn 3",
            "1 hit 3 2 'damage':1",
            "2 kill 1 2",
            "3 match_end");
    assertThat(report.teams().rows())
        .extracting(row -> row.text("id"), row -> row.text("name"), row -> row.number("score"))
        .containsExactly(tuple("1", "One", 1.0), tuple("2", "2", 0.0), tuple("3", "3", 0.0));
    assertThat(stat(report, "3", "assists")).isEqualTo(1);
    assertThat(report.winner()).isEqualTo("1");
  }

  @Test
  void aJoinAddsOrMovesAPlayerAndPointsStayWithTheTeamOfTheTime() {
    Report report =
        match(
            "1 kill a1 b1",
            "2 join a1 'team':'blue'",
            "3 kill a1 b2",
            "4 join c 'name':'Late','team':'red'",
            "5 spawn c",
            "6 kill c a1");
    assertThat(report.players().row("a1").orElseThrow().text("team")).isEqualTo("blue");
    assertThat(stat(report, "a1", "team_kills")).isEqualTo(1);
    assertThat(report.score())
        .containsExactly(new ScoreChange(1, "red", 1), new ScoreChange(6, "red", 2));
  }

  @Test
  void aTieHasNoWinnerUnlessTheEndNamesOne() {
    assertThat(match("1 kill a1 b1", "2 kill b2 a2").winner()).isNull();
    assertThat(report(HEADER, spawnAll(0), "1 kill a1 b1", "2 match_end 'winner':'blue'").winner())
        .isEqualTo("blue");
  }

  @Test
  void tablesSplitByWeaponAndByVictim() {
    Report report =
        match(
            "1 shot a1 'weapon':'bow'",
            "1 shot a1 'weapon':'bow'",
            "2 hit a1 b1 'damage':7,'weapon':'bow'",
            "3 kill a1 b1 'weapon':'axe'",
            "4 spawn b1",
            "5 kill a1 b1 'weapon':'axe'");
    assertThat(report.table("weapons").orElseThrow().rows())
        .extracting(
            row -> row.text("weapon"), row -> row.number("kills"), row -> row.number("accuracy"))
        .containsExactly(tuple("axe", 2.0, null), tuple("bow", 0.0, 0.5));
    assertThat(report.table("duels").orElseThrow().rows())
        .extracting(
            row -> row.text("player"), row -> row.text("target"), row -> row.number("kills"))
        .containsExactly(tuple("a1", "b1", 2.0));
  }

  @Test
  void eachNumberKeepsTheLinesBehindItAndEachDeathItsLastSeconds() {
    Report report =
        match(
            "1000 hit a2 b1 'damage':10",
            "20000 hit a2 b1 'damage':5",
            "20500 hit a2 b2 'damage':5",
            "21000 kill a1 b1");
    Evidence damage =
        report.visuals().evidence().stream()
            .filter(cell -> cell.column().equals("damage_done"))
            .findFirst()
            .orElseThrow();
    assertThat(damage.entries())
        .extracting(entry -> entry.event().line(), Evidence.Entry::credit)
        .containsExactly(tuple(8L, 10.0), tuple(9L, 5.0), tuple(10L, 5.0));
    assertThat(report.visuals().recaps().get(0).events())
        .extracting(Event::line)
        .containsExactly(9L, 11L);
  }
}
