package dev.postgame.season;

import static dev.postgame.season.Fixtures.season;
import static dev.postgame.season.Fixtures.series;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.league.TeamResult;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeriesFinderTest {
  @Test
  void aTagJoinsMatchesHoweverOthersFallBetween() {
    Season season =
        season(
            "replay",
            "m1 0 yard A 3 B 1 final",
            "x 100 yard A 0 C 1",
            "m2 1440 dock B 9 A 1 final",
            "m3 1500 yard A 2 B 1 final");
    assertThat(series(season)).containsExactly("final TAG [m1, m2, m3] A");
  }

  @Test
  void oneNameIsSeveralSeriesForOtherTeamsOrAnotherMonth() {
    Season season =
        season(
            "replay",
            "m1 0 yard A 3 B 1 final",
            "m2 5 yard C 3 D 1 final",
            "m3 50000 yard A 0 B 1 final");
    assertThat(series(season))
        .containsExactly("final TAG [m1] A", "final TAG [m2] C", "final TAG [m3] B");
  }

  @Test
  void matchesBackToBackAreInferredToBeOneSeries() {
    Season season =
        season("replay", "m1 0 yard A 3 B 1", "m2 90 dock B 9 A 1", "later 181 yard A 2 B 1");
    assertThat(series(season)).containsExactly("m1 INFERRED [m1, m2] null");
  }

  @Test
  void nothingIsInferredAcrossAnotherOpponentOrWithoutTimes() {
    assertThat(
            series(
                season("replay", "m1 0 yard A 3 B 1", "x 31 yard A 1 C 0", "m2 62 yard A 3 B 1")))
        .isEmpty();
    assertThat(series(season("replay", "m1 - yard A 3 B 1", "m2 - yard A 3 B 1"))).isEmpty();
  }

  @Test
  void twoHalvesAreOneMatchWithOneTotal() {
    Season season =
        season(
            "tf2",
            "h1 0 cp_yard Red=a,b,c 1 Blue=x,y,z 2",
            "h2 40 cp_yard Red=x,y,z 0 Blue=a,b,d 3");
    SeasonTeam first = season.teams().get(0);
    assertThat(season.teams()).extracting(SeasonTeam::name).containsExactly("a, b +1", "x, y +1");
    assertThat(first.matches()).isEqualTo(new ResultCounts(1, 0, 0, 4.0, 2.0));
    assertThat(series(season)).containsExactly("h1 INFERRED [h1, h2] " + first.id());
    assertThat(first.sides())
        .isEqualTo(
            Map.of(
                "Red",
                new ResultCounts(0, 0, 1, 1.0, 2.0),
                "Blue",
                new ResultCounts(1, 0, 0, 3.0, 0.0)));
    assertThat(season.players()).hasSize(7).allMatch(player -> player.matches() == 1);
  }

  @Test
  void aLongerSeriesGoesByItsMapsEachOfTwoHalves() {
    Season season =
        season(
            "tf2",
            "h1 0 yard A 1 B 0",
            "h2 40 yard A 0 B 5",
            "h3 80 dock A 1 B 0",
            "h4 120 dock A 0 B 2");
    assertThat(season.series().get(0).results())
        .containsExactly(
            new TeamResult("A", Outcome.LOST, 0.0), new TeamResult("B", Outcome.WON, 2.0));
  }

  @Test
  void twoMapsAreNotHalves() {
    Season season =
        season(
            "tf2",
            "h1 0 cp_yard Red=a,b,c 1 Blue=x,y,z 2",
            "h2 40 cp_dock Red=x,y,z 0 Blue=a,b,d 3");
    assertThat(series(season)).containsExactly("h1 INFERRED [h1, h2] null");
    assertThat(season.teams().get(0).matches().played()).isEqualTo(2);
  }
}
