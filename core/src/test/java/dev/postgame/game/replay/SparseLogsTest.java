package dev.postgame.game.replay;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.codes;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Position;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Games that log less than the format hopes for. */
class SparseLogsTest {
  private static final String ALONE = "{'type':'header','players':[{'id':'me'}]}";

  private static List<String> everyCode(Report report) {
    return report.problems().listed().stream().map(Problem::code).toList();
  }

  private static List<Double> stats(Report report, String column, String... players) {
    return Stream.of(players).map(player -> stat(report, player, column)).toList();
  }

  @Test
  void withNoSpawnsEveryKillCountsWithOneNote() {
    Report report =
        report(
            HEADER,
            "1000 kill a1 b1",
            "9000 kill a1 b1",
            "9500 kill a2 b1",
            "20000 kill b1 a1",
            "30000 match_end");
    assertThat(everyCode(report)).containsExactly("inferred-spawns");
    assertThat(stats(report, "kills", "a1", "a2", "b1")).containsExactly(2.0, 1.0, 1.0);
    assertThat(stat(report, "b1", "deaths")).isEqualTo(3);
    assertThat(stat(report, "b1", "time_alive_ms")).isNull();
    assertThat(report.winner()).isEqualTo("red");
  }

  @Test
  void withFirstSpawnsOnlyTheDeadComeBack() {
    Report report = match("1000 kill a1 b1", "31000 kill a1 b1", "50000 kill b1 a1");
    assertThat(everyCode(report)).containsExactly("inferred-spawns");
    assertThat(stats(report, "deaths", "a1", "b1")).containsExactly(1.0, 2.0);
  }

  @Test
  void aReviveNeedsNoLineOfItsOwn() {
    Report report =
        match(
            "1000 kill a1 b1",
            "6000 spawn b1",
            "7000 kill a1 b1",
            "9000 kill a1 b1",
            "14000 spawn b1");
    assertThat(everyCode(report)).containsExactly("inferred-spawns");
    assertThat(stat(report, "b1", "deaths")).isEqualTo(3);
  }

  @Test
  void aRepeatedLineIsStillNoSecondKill() {
    Report report =
        report(
            HEADER,
            "1000 kill a1 b1",
            "1000 kill a1 b1",
            "3000 kill a2 b2",
            "1000 kill a1 b1",
            "4000 match_end");
    assertThat(codes(report.problems())).contains("dead-target@3", "dead-target@5");
    assertThat(stat(report, "a1", "kills")).isEqualTo(1);
  }

  @Test
  void aRespawnMayBeListedBeforeItsDeath() {
    Report report = match("0 spawn a1", "0 kill a1 a1", "9000 kill b1 a1");
    assertThat(everyCode(report)).isEmpty();
    assertThat(stat(report, "a1", "deaths")).isEqualTo(2);
    assertThat(stat(report, "b1", "kills")).isEqualTo(1);
  }

  @Test
  void theLastMillisecondMayBeListedBackwards() {
    Report report =
        report(
            HEADER,
            spawnAll(0),
            "9 match_end",
            "9 kill c1 b1",
            "9 hit a2 b1 'damage':30",
            "9 spawn c1",
            "9 join c1 'team':'red'");
    assertThat(everyCode(report)).isEmpty();
    assertThat(stat(report, "c1", "kills")).isEqualTo(1);
    assertThat(stat(report, "a2", "assists")).isEqualTo(1);
  }

  @Test
  void spawnsInTheCountdownBelongToTheComingRound() {
    Report report =
        report(
            HEADER,
            spawnAll(0),
            "5000 round_start",
            "9000 kill a1 b1",
            "10000 round_end 'winner':'red'",
            spawnAll(15_000),
            "20000 round_start",
            "24000 kill a1 b1",
            "25000 round_end 'winner':'red'",
            "26000 match_end");
    assertThat(everyCode(report)).containsExactly("inferred-spawns");
    assertThat(stats(report, "rounds_played", "a1", "a3", "b1")).containsOnly(2.0);
    assertThat(stat(report, "a1", "clutches_won")).isZero();
  }

  @Test
  void roundsWithNoSpawnsArePlayedByEveryone() {
    Report report =
        report(
            HEADER,
            "0 round_start",
            "4000 kill a1 b1",
            "5000 round_end 'winner':'red'",
            "6000 round_start",
            "6500 kill a1 b1",
            "9000 match_end");
    assertThat(everyCode(report)).containsExactly("inferred-spawns");
    assertThat(stat(report, "b1", "deaths")).isEqualTo(2);
    assertThat(stats(report, "adr", "a1")).containsOnlyNulls();
    assertThat(stats(report, "rounds_played", "a1", "a3")).containsOnly(2.0);
  }

  @Test
  void aVictimsHeightIsRead() {
    Report report = match("5 kill a1 b1 'x':0,'y':0,'target_x':1,'target_y':2,'target_z':300");
    assertThat(report.visuals().playback().actions().get(0).targetPosition())
        .isEqualTo(new Position(1, 2, 300.0));
  }

  @Test
  void timesThatLookLikeSecondsArePointedOut() {
    String kill = "{'t':%d%s,'type':'kill','player':'a1'}";
    for (String fraction : List.of(".25", "")) {
      String kills =
          IntStream.rangeClosed(1, 20)
              .mapToObj(i -> kill.formatted(i * 30, fraction))
              .collect(Collectors.joining("\n"));
      assertThat(everyCode(report(HEADER, kills, "700 match_end"))).contains("time-unit");
      assertThat(everyCode(report(HEADER, kills, "70000 match_end"))).doesNotContain("time-unit");
    }
  }

  @Test
  void aKillWithNoVictimCountsForTheKillerAlone() {
    Report report =
        report(
            ALONE,
            "0 round_start",
            "1000 kill me 'x':1,'y':1",
            "2000 kill me 'x':9,'y':4",
            "3000 kill - me",
            "4000 match_end");
    assertThat(codes(report.problems())).isEmpty();
    assertThat(Stream.of("kills", "deaths").map(column -> stat(report, "me", column)))
        .containsExactly(2.0, 1.0);
    assertThat(stat(report, "me", "suicides")).isNull();
    assertThat(report.visuals().heatmaps()).extracting(Heatmap::kind).contains("kills", "deaths");
    assertThat(report.winner()).isNull();
  }

  @Test
  void aPuzzleHasNoShooterColumnsAndItsOwnEventsGiveTheMap() {
    Report report =
        report(
            ALONE,
            "1000 x-push me 'x':-12,'y':3",
            "2000 x-push me 'x':31,'y':27",
            "3000 match_end");
    assertThat(codes(report.problems())).isEmpty();
    assertThat(report.players().knownColumns())
        .extracting(Column::key)
        .containsExactly("id", "name", "team", "distance");
    assertThat(report.arena()).isEqualTo(new Arena(-20, 0, 60, 30, false, List.of()));
    assertThat(report.visuals().playback().tracks())
        .singleElement()
        .satisfies(
            track -> {
              assertThat(track.waypoints()).hasSize(2);
              assertThat(track.health()).isEmpty();
            });
  }

  @Test
  void withNoPositionsThereIsNoMap() {
    assertThat(report(ALONE, "1000 x-push me", "3000 match_end").arena()).isNull();
  }

  @Test
  void whatANamedGameDoesNotLogIsUnknownButAPlainShooterHasZeros() {
    assertThat(stat(match("5 kill a1 b1"), "a1", "damage_done")).isZero();
    Report killsOnly =
        report(
            "{'type':'header','tags':{'game':'g'},'players':[{'id':'a1'},{'id':'a2'},{'id':'b1'}]}",
            "5 kill a1 b1");
    assertThat(stat(killsOnly, "a1", "damage_done")).isNull();
    assertThat(stat(killsOnly, "a2", "kills")).isZero();
    assertThat(stat(match(), "a1", "kills")).isZero();
  }
}
