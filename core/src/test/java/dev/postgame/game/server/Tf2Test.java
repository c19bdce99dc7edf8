package dev.postgame.game.server;

import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.tag;
import static dev.postgame.game.server.Script.warnings;
import static dev.postgame.game.server.Tf2Lines.BLUE;
import static dev.postgame.game.server.Tf2Lines.MEDIC;
import static dev.postgame.game.server.Tf2Lines.OVER;
import static dev.postgame.game.server.Tf2Lines.RED;
import static dev.postgame.game.server.Tf2Lines.RED_WINS;
import static dev.postgame.game.server.Tf2Lines.damage;
import static dev.postgame.game.server.Tf2Lines.kill;
import static dev.postgame.game.server.Tf2Lines.started;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Severity;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Tf2Test {
  @Test
  void damageIsCappedAndHitsAreShotsThatHit() {
    String shot = RED + " triggered 'shot_fired' (weapon 'scattergun')";
    Report report =
        started()
            .add(
                shot,
                shot,
                shot.replace("fired", "hit"),
                damage(RED, BLUE, 60),
                damage(RED, BLUE, 900),
                damage(RED, BLUE, -5),
                RED_WINS,
                OVER)
            .report();
    assertThat(stat(report, 1, "damage_done")).isEqualTo(510);
    assertThat(stat(report, 3, "damage_taken")).isEqualTo(510);
    assertThat(stat(report, 1, "damage_per_minute")).isEqualTo(510 * 60 / 9.0);
    assertThat(stat(report, 1, "accuracy")).isEqualTo(0.5);
    assertThat(stat(report, 1, "effective_damage")).isNull();
    assertThat(report.table("weapons").orElseThrow().rows().get(0).number("hits")).isEqualTo(1);
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void aLogThatBeginsWithinARoundSaysSo() {
    Report report =
        new Script()
            .add(kill(RED, BLUE), RED_WINS)
            .world("Round_Start")
            .add(kill(RED, BLUE), RED_WINS, OVER)
            .report();
    assertThat(stat(report, 1, "kills")).isEqualTo(1);
    assertThat(report.problems().listed().toString())
        .contains("[no-start]", "in a round whose start the log lacks: 1 event")
        .doesNotContain("warm-up");
  }

  @Test
  void onlyRunningRoundsCount() {
    String kill = kill(RED, BLUE);
    Report report =
        new Script()
            .add(kill)
            .world("Round_Start")
            .add(kill)
            .world("Round_Start")
            .world("Game_Paused")
            .add(kill)
            .add(
                damage(RED, BLUE, 5),
                kill,
                kill.replace(" (att", " (customkill 'feign_death') (att"),
                RED_WINS,
                kill,
                OVER,
                kill)
            .report();
    assertThat(stat(report, 1, "kills")).isEqualTo(2);
    assertThat(stat(report, 3, "deaths")).isEqualTo(2);
    assertThat(stat(report, 1, "rounds_played")).isEqualTo(1);
    assertThat(report.problems().listed())
        .extracting(Problem::message)
        .filteredOn(message -> message.endsWith("1 event, with 1 death"))
        .hasSize(5);
  }

  @Test
  void theRoundThatAMapLoadsIntoIsWarmUpIfItIsRestarted() {
    Report report =
        new Script()
            .add("Loading map 'cp_test'")
            .world("Round_Start")
            .add(kill(BLUE, RED), "FoundTournament mode started")
            .raw("Blue Team: BLU")
            .raw("Red Team: RED")
            .world("Round_Start")
            .add(kill(RED, BLUE), RED_WINS)
            .report();
    assertThat(stat(report, 3, "kills")).isZero();
    assertThat(report.map()).isEqualTo("cp_test");
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void medicsClassesAndCaptures() {
    Report report =
        started()
            .add(
                MEDIC + " triggered 'healed' against " + RED + " (healing '24')",
                MEDIC + " triggered 'chargedeployed' (medigun 'medigun')",
                BLUE
                    + " triggered 'medic_death' against "
                    + MEDIC
                    + " (healing '24') (ubercharge '1')",
                kill(RED, BLUE),
                MEDIC + " triggered 'kill assist' against " + BLUE,
                RED + " spawned as 'heavyweapons'",
                kill(RED, BLUE),
                kill(RED, BLUE),
                "Team 'Red' triggered 'pointcaptured' (cp '2') (cpname 'Mid') (numcappers '2') (player1 "
                    + RED
                    + ") (position1 '1 2 3') (player2 "
                    + MEDIC
                    + ") (position2 '1 2 3') ")
            .skip(60)
            .add(RED_WINS)
            .report();
    assertThat(
            Stream.of("healing_done", "charges", "drops", "captures", "assists")
                .map(key -> stat(report, 2, key)))
        .containsExactly(24.0, 1.0, 1.0, 1.0, 1.0);
    assertThat(report.table("heals").orElseThrow().rows())
        .extracting(row -> row.number("healing_done") + " " + row.number("share"))
        .containsExactly("24.0 1.0");
    assertThat(stat(report, 1, "healing_received")).isEqualTo(24);
    assertThat(report.players().rows())
        .extracting(row -> row.text("class"))
        .containsExactly("heavy", "medic", "spy");
    assertThat(report.table("classes").orElseThrow().rows().subList(0, 2))
        .extracting(row -> row.text("class"), row -> row.number("kills"))
        .containsExactly(tuple("heavy", 2.0), tuple("scout", 1.0));
  }

  @Test
  void theScoreIsTheOneAnnouncedAndFollowsASwap() {
    Report report =
        started()
            .add(
                RED_WINS,
                "Team 'Red' current score '4' with '2' players",
                "Team 'Blue' current score '0' with '1' players")
            .world("Round_Start")
            .add(
                tag(1, "Blue") + " spawned as 'scout'",
                tag(3, "Red") + " spawned as 'spy'",
                OVER,
                RED_WINS.replace("Red", "Blue"),
                "Team 'Red' final score '2' with '1' players",
                "Team 'Blue' final score '5' with '2' players")
            .report();
    assertThat(report.teams().rows())
        .extracting(row -> row.text("id"), row -> row.number("score"))
        .containsExactly(tuple("Red", 5.0), tuple("Blue", 2.0));
    assertThat(report.table("rounds").orElseThrow().rows())
        .extracting(row -> row.text("winner"))
        .containsExactly("Red", "Red");
  }

  @Test
  void withoutThePlugInDamageIsUnknownWithAHint() {
    Report report =
        new Script()
            .add(RED + " changed role to 'pyro'")
            .world("Round_Start")
            .add(kill(RED, BLUE), RED_WINS)
            .report();
    assertThat(stat(report, 1, "kills")).isEqualTo(1);
    assertThat(
            Stream.of("damage_done", "healing_done", "shots", "time_alive_ms")
                .map(key -> stat(report, 1, key)))
        .containsOnlyNulls();
    assertThat(report.players().rows().get(0).text("class")).isEqualTo("pyro");
    assertThat(report.problems().listed())
        .anyMatch(problem -> problem.message().contains("supstats2"));
  }

  @Test
  void anOlderPlugInsDamageCountsAloneButNotAsACopy() {
    String old = "'Player 1<1><STEAM_0:1:0><Red>' triggered 'damage' (damage '60')";
    Row alone =
        new Script()
            .world("Round_Start")
            .add(old, RED_WINS)
            .report()
            .players()
            .row("STEAM_0:1:0")
            .orElseThrow();
    assertThat(alone.number("damage_done")).isEqualTo(60);
    assertThat(alone.number("damage_taken")).isNull();
    Report both = started().add(old, damage(RED, BLUE, 60), RED_WINS).report();
    assertThat(both.players().rows())
        .extracting(row -> row.number("damage_done"))
        .containsExactly(60.0, 0.0, 0.0);
  }

  @ParameterizedTest
  @CsvSource({
    "-3600, 0, time-backwards",
    "3600, 0, time-spike",
    "86400, -86400, time-spike",
    "-3, 0, time-backwards"
  })
  void aJumpOfTheClockIsOneWarningAndTakesNoTime(long jump, long back, String code) {
    Report report =
        started()
            .skip(jump)
            .add(kill(RED, BLUE))
            .skip(back)
            .add(kill(RED, BLUE), RED_WINS, OVER)
            .report();
    assertThat(warnings(report)).containsExactly(code);
    assertThat(report.durationMs()).isBetween(4000L, 7000L);
    assertThat(stat(report, 1, "kills")).isEqualTo(2);
  }

  @Test
  void aCutLineIsSkippedWithAWarningButABrokenReasonIsNot() {
    Report report =
        started()
            .add(BLUE + " disconnected (reason 'Gone")
            .raw("\")")
            .add(RED_WINS)
            .world("Round_Start")
            .add(RED + " killed " + BLUE + " with 'bat' (customkill 'feign")
            .report();
    assertThat(stat(report, 1, "kills")).isZero();
    assertThat(report.problems().listed())
        .filteredOn(problem -> problem.severity() == Severity.WARNING)
        .extracting(Problem::line)
        .containsExactly(9L);
  }

  @Test
  void anotherSourceGamesLogIsNotTaken() {
    assertThat(
            new Script()
                .add("Log file started (file 'a.log') (game '/srv/tfc') (version '1')")
                .raw(started().add(RED_WINS).toString())
                .reports())
        .isEmpty();
    assertThat(
            new Script()
                .add("Log file started (file 'a.log') (game 'C:\\srv\\tf') (version '1')")
                .raw(started().add(RED_WINS).toString())
                .reports())
        .hasSize(1);
  }
}
