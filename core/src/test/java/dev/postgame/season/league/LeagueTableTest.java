package dev.postgame.season.league;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueTableTest {
  /** Each result is such as {@code A 2 B 1}. */
  private static List<String> places(LeagueRules rules, String... results) {
    LeagueTable table = new LeagueTable();
    for (String result : results) {
      String[] words = result.split(" ");
      table.add(List.of(side(words[0], words[1], words[3]), side(words[2], words[3], words[1])));
    }
    return table.places(rules).stream()
        .map(place -> place.rank() + " " + place.team() + " " + place.points())
        .toList();
  }

  private static TeamResult side(String team, String own, String other) {
    int lead = Integer.signum(Integer.parseInt(own) - Integer.parseInt(other));
    return new TeamResult(
        team, List.of(Outcome.LOST, Outcome.DRAWN, Outcome.WON).get(lead + 1), Double.valueOf(own));
  }

  @Test
  void pointsCanBeSet() {
    String[] results = {"A 1 B 0", "C 0 D 0", "C 0 B 0", "C 1 D 1"};
    assertThat(places(LeagueRules.DEFAULT.withPoints(1, 0.5, -1), results))
        .containsExactly("1 C 1.5", "2 A 1.0", "3 D 1.0", "4 B -0.5");
  }

  @Test
  void fractionsThatCancelOutAreLevelWithNothing() {
    LeagueRules rules = LeagueRules.DEFAULT.withPoints(0.3, 0, -0.1).withTieBreaks(List.of());
    assertThat(places(rules, "A 1 B 0", "B 1 A 0", "B 1 A 0", "B 1 A 0", "C 0 D 0"))
        .containsExactly("1 B 0.8", "2 A 0.0", "2 C 0.0", "2 D 0.0");
  }

  @ParameterizedTest
  @CsvSource({"head-to-head, A", "difference, B", "scored, B"})
  void theFirstTieBreakThatPartsTeamsDecides(String tieBreak, String leader) {
    LeagueRules rules =
        LeagueRules.DEFAULT.withTieBreaks(List.of(TieBreak.WINS, TieBreak.of(tieBreak)));
    assertThat(places(rules, "A 1 B 0", "B 9 C 0")).first().isEqualTo("1 " + leader + " 3.0");
  }

  @Test
  void aCircleOfWinsFallsToTheNextTieBreak() {
    assertThat(places(LeagueRules.DEFAULT, "A 1 B 0", "B 5 C 0", "C 2 A 0"))
        .containsExactly("1 B 3.0", "2 A 3.0", "3 C 3.0");
  }

  @Test
  void teamsThatNothingPartsShareAPlace() {
    assertThat(places(LeagueRules.DEFAULT, "B 1 C 0", "A 1 D 0"))
        .containsExactly("1 A 3.0", "1 B 3.0", "3 C 0.0", "3 D 0.0");
  }

  @Test
  void twoLosersOfOneMatchHaveNoResultBetweenThem() {
    LeagueTable table = new LeagueTable();
    table.add(
        List.of(
            new TeamResult("A", Outcome.WON, 9.0),
            new TeamResult("B", Outcome.LOST, 5.0),
            new TeamResult("C", Outcome.LOST, 1.0)));
    assertThat(table.headToHead("B")).isEqualTo(Map.of("A", new ResultCounts(0, 0, 1, 5.0, 9.0)));
    assertThat(table.counts("A")).isEqualTo(new ResultCounts(1, 0, 0, 9.0, 5.0));
  }
}
