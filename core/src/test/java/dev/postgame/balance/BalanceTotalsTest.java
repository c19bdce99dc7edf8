package dev.postgame.balance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BalanceTotalsTest {
  private static final Postgame POSTGAME = Postgame.create();

  private static Summary summary(Postgame postgame, Report... reports) {
    return postgame.summarize(Stream.of(reports), Map.of());
  }

  private static List<String> cells(Summary summary, String key, String... columns) {
    Table table =
        summary.games().get(0).tables().stream()
            .filter(each -> each.key().equals(key))
            .findFirst()
            .orElseThrow();
    return table.rows().stream()
        .map(
            row ->
                Stream.of(columns)
                    .map(column -> text(row.get(column)))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  private static String text(Object value) {
    return value instanceof Number number
        ? BigDecimal.valueOf(number.doubleValue())
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : value == null ? "-" : value.toString();
  }

  @Test
  void weaponsHaveTheirTimeInUseTimeToKillAndDistance() {
    Report match =
        Replays.match(
            // The first hit is too long before the others to be of the same exchange.
            "2000 hit a1 b1 'weapon':'rifle','damage':10",
            "20000 hit a1 b1 'weapon':'rifle','damage':10",
            "21500 hit a1 b1 'weapon':'rifle','damage':80",
            "21500 kill a1 b1 'weapon':'rifle','x':0,'y':0,'target_x':30,'target_y':40",
            "30000 kill a1 b2 'weapon':'knife'",
            "40000 kill b3 a1 'weapon':'knife'",
            "50000 spawn a1");
    Summary summary = summary(POSTGAME, match);
    // a1 holds the rifle for 30 s, and the knife for 10 and then a silent life of 50; b3 for 100.
    assertThat(
            cells(
                summary,
                "weapons",
                "weapon",
                "kill_share",
                "kills_per_life",
                "kills_per_minute",
                "time_to_kill_ms",
                "kill_distance",
                "users",
                "win_rate"))
        .containsExactly("knife 0.67 0.67 0.75 - - 2 0.5", "rifle 0.33 1 2 1500 50 - -");
  }

  @Test
  void aWeaponsShareCountsTheMatchesWithoutIt() {
    Report rifle = Replays.match("1000 kill a1 b1 'weapon':'rifle'");
    Report smg =
        Replays.match(
            "1000 kill a1 b1 'weapon':'smg'",
            "2000 kill a1 b2 'weapon':'smg'",
            "3000 kill a1 b3 'weapon':'smg'");
    assertThat(cells(summary(POSTGAME, rifle, smg), "weapons", "weapon", "matches", "kill_share"))
        .containsExactly("smg 1 0.75", "rifle 1 0.25");
  }

  @Test
  void mapsTellOfFirstKillsAndComebacksAndSidesOfWins() {
    Report led = Replays.match("1000 kill a1 b1");
    Report turned = Replays.match("1000 kill a1 b1", "60000 kill b2 a1", "70000 kill b2 a2");
    Report drawn = Replays.match("1000 kill a1 b1", "2000 kill b2 a1");
    Report other = Replays.match("2000 kill a2 b1");
    Summary summary = summary(POSTGAME, led, turned, drawn, other);
    assertThat(
            cells(
                summary,
                "maps",
                "map",
                "matches",
                "duration_ms",
                "first_kill_win_rate",
                "comeback_rate"))
        .containsExactly("yard 4 100000 0.67 0.33");
    assertThat(cells(summary, "sides", "side", "matches", "win_rate"))
        .containsExactly("blue 3 0.33", "red 3 0.67");
  }

  @Test
  void whereTeamsChangeSidesTheSidesWinRounds() {
    Summary summary = POSTGAME.analyze(Corpus.project("examples/server/cs2.log")).summary();
    assertThat(cells(summary, "sides", "side", "round_win_rate"))
        .containsExactly("CT 0.25", "TERRORIST 0.75");
  }

  @Test
  void spawnsThatLieCloseAreOnePlaceInAllMatches() {
    Report first =
        Replays.report(
            Replays.HEADER,
            "0 spawn a1 'x':10,'y':10",
            "0 spawn a2 'x':12,'y':10",
            "0 spawn b1 'x':90,'y':40",
            "4000 kill a1 b1");
    Report second =
        Replays.report(
            Replays.HEADER,
            "0 spawn b1 'x':88,'y':42",
            "0 spawn a1 'x':13,'y':11",
            "2000 hit b1 a1 'damage':1",
            "9000 kill a1 b1");
    assertThat(
            cells(
                summary(POSTGAME, first, second),
                "spawns",
                "place",
                "spawns",
                "time_to_contact_ms",
                "early_death_rate"))
        .containsExactly("yard near 11, 10 3 3000 0", "yard near 90, 40 2 3000 0.5");
  }

  @Test
  void stepsCountOnlyInTheirOrder() {
    Summary summary =
        Replays.analyze(
                POSTGAME.withSetting("steps", "key, x-door,x-exit"),
                Replays.HEADER,
                Replays.spawnAll(0),
                "1 x-key a1",
                "2 x-door a2",
                "3 x-key a2",
                "4 x-key b1",
                "5 x-door a1",
                "6 x-door b1",
                "7 x-exit b1")
            .summary();
    assertThat(cells(summary, "steps", "step", "reached", "reach_rate", "stopped"))
        .containsExactly("1. x-key 3 0.5 1", "2. x-door 2 0.33 1", "3. x-exit 1 0.17 -");
  }

  @Test
  void splitsByATagAndSetsOwnStatisticsOfWinnersAgainstLosers() {
    Report[] reports =
        Stream.of("night", "day")
            .map(
                mode ->
                    Replays.report(
                        Replays.header(
                            "'tags':{'mode':'%s'},'statistics':[{'key':'doors','label':'Doors','event':'x-door'}]"
                                .formatted(mode)),
                        Replays.spawnAll(0),
                        "1 x-door b1",
                        mode.equals("day") ? "2 x-door a1\n3 x-door a2" : "2 x-door b2",
                        "4 kill a1 b1"))
            .toArray(Report[]::new);
    Summary summary = summary(POSTGAME.withBalanceBy(List.of("mode", "nonsense")), reports);
    assertThat(
            cells(
                summary,
                "statistics",
                "statistic",
                "group",
                "per_match",
                "of_winners",
                "of_losers"))
        .containsExactly("Doors day 3 2 1", "Doors night 2 0 2");
    assertThat(summary.problems().listed()).singleElement().asString().contains("\"nonsense\"");
  }
}
