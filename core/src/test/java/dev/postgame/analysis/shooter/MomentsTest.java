package dev.postgame.analysis.shooter;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.analyze;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.spawnAll;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MomentsTest {
  /** Returns the moments of a kind as {@code t-end}. */
  private static List<String> times(Report report, String kind) {
    return report.moments().stream()
        .filter(moment -> moment.kind().equals(kind))
        .map(moment -> moment.t() + "-" + moment.end())
        .toList();
  }

  private static String killsOfOneVictimAt(long... times) {
    return LongStream.of(times)
        .mapToObj(time -> time + " kill a1 b1\n" + time + " spawn b1")
        .collect(Collectors.joining("\n"));
  }

  @Test
  void threeKillsWithinTenSecondsAreAMultiKill() {
    assertThat(times(match(killsOfOneVictimAt(1000, 5000, 11_000)), "multi_kill"))
        .containsExactly("1000-11000");
    assertThat(times(match(killsOfOneVictimAt(1000, 5000, 11_001)), "multi_kill")).isEmpty();
  }

  @Test
  void overlappingWindowsMergeAndOthersDoNot() {
    Report report = match(killsOfOneVictimAt(1000, 6000, 11_000, 16_000, 40_000, 41_000, 42_000));
    assertThat(times(report, "multi_kill")).containsExactly("1000-16000", "40000-42000");
    assertThat(report.moments()).extracting(Moment::text).contains("a1 kills 4 in 15 s");
  }

  @Test
  void aWipeIsMoreThanHalfOfATeamWithinFifteenSeconds() {
    assertThat(times(match("1000 kill a1 b1", "16000 kill - b2"), "team_wipe"))
        .containsExactly("1000-16000");
    assertThat(times(match("1000 kill a1 b1", "16001 kill a1 b2"), "team_wipe")).isEmpty();
  }

  @Test
  void onlyATeamThatLosesEveryoneIsWipedOut() {
    assertThat(match("1000 kill a1 b1", "13000 kill a2 b2").moments())
        .extracting(Moment::text)
        .contains("blue sees 2 of 3 fall in 12 s");
    assertThat(match("1000 kill a1 b1", "2000 kill a2 b2", "3000 kill a3 b3").moments())
        .extracting(Moment::text)
        .contains("blue is wiped out: all 3 fall in 2 s");
  }

  @Test
  void aWipeNeedsItsPlayersDeadAtOnceSoSingleDeathsChainNone() {
    Report report =
        match(
            "1000 kill a1 b1",
            "2000 kill a1 b2",
            "3000 spawn b1",
            "3000 spawn b2",
            "10000 kill a1 b3",
            "12000 spawn b3",
            "20000 kill a1 b1",
            "22000 spawn b1",
            "30000 kill a1 b2",
            "31000 kill a1 b3");
    assertThat(times(report, "team_wipe")).containsExactly("1000-2000", "30000-31000");
  }

  @Test
  void exactlyHalfOrOnePlayerTwiceIsNoWipe() {
    assertThat(times(match("1 join b4 'team':'blue'", "2 kill a1 b1", "3 kill a1 b2"), "team_wipe"))
        .isEmpty();
    assertThat(times(match(killsOfOneVictimAt(1, 2, 3)), "team_wipe")).isEmpty();
  }

  @Test
  void firstBloodIsTheFirstKillOfAnOpponent() {
    assertThat(
            times(
                match("1 kill - a2", "2 kill a1 a3", "3 kill a1 b1", "4 kill a1 b2"),
                "first_blood"))
        .containsExactly("3-3");
  }

  @Test
  void aStreakIsFiveKillsInOneLife() {
    assertThat(times(match(killsOfOneVictimAt(1, 2, 3, 4, 5, 6)), "streak")).containsExactly("1-6");
    assertThat(
            times(
                match(
                    killsOfOneVictimAt(1, 2, 3, 4),
                    "5 kill b2 a1",
                    "6 spawn a1",
                    killsOfOneVictimAt(7)),
                "streak"))
        .isEmpty();
  }

  @Test
  void aTieChangesNoLead() {
    assertThat(times(match("1 objective a1", "2 objective b1", "3 objective a1"), "lead_change"))
        .isEmpty();
    Report report =
        match("1 objective a1", "2 objective b1", "3 objective 'team':'blue','name':'flag'");
    assertThat(times(report, "lead_change")).containsExactly("3-3");
    assertThat(times(report, "objective")).hasSize(3);
  }

  @Test
  void thresholdsAreFlags() {
    Postgame lenient =
        Postgame.create()
            .withSetting("multi-kill-count", "2")
            .withSetting("multi-kill-ms", "20s")
            .withSetting("streak-count", "2")
            .withSetting("team-wipe-ms", "20000");
    Report report =
        analyze(lenient, HEADER, spawnAll(0), "0 kill a1 b1", "20000 kill a1 b2", "20000 match_end")
            .reports()
            .get(0);
    assertThat(report.moments())
        .extracting(Moment::kind)
        .containsExactlyInAnyOrder("first_blood", "multi_kill", "streak", "team_wipe");
  }
}
