package dev.postgame.season;

import static dev.postgame.season.Fixtures.season;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.season.league.LeagueRules;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.rating.PredictionScore;
import dev.postgame.season.rating.RatingPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SeasonBuilderTest {
  private static List<String> played(Season season) {
    return season.teams().stream()
        .map(team -> team.id() + " " + team.matches().played())
        .sorted()
        .toList();
  }

  @Test
  void aRosterIsTheSameTeamOnEitherSideAndWithASubstitute() {
    Season season =
        season(
            "tf2",
            "m1 0 a Red=a,b,c 1 Blue=x,y,z 0",
            "m2 999 b Red=x,y,w 1 Blue=a,b,d 0",
            "m3 1999 c Red=a,c,e 1 Blue=x,p,q 0");
    assertThat(played(season)).containsExactly("m1/Blue 2", "m1/Red 3", "m3/Blue 1");
    assertThat(season.teams()).allMatch(SeasonTeam::inferred);
  }

  @Test
  void aMixedGameDoesNotBreakUpATeam() {
    Season season =
        season(
            "tf2",
            "m1 0 a Red=a,b,c,d 1 Blue=w,x,y,z 0",
            "mix 999 b Red=a,b,w,x 1 Blue=c,d,y,z 0",
            "m3 1999 c Red=a,b,c,d 1 Blue=w,x,y,z 0");
    assertThat(played(season)).containsExactly("m1/Blue 2", "m1/Red 2", "mix/Blue 1", "mix/Red 1");
  }

  @Test
  void aNameInOneMatchGoesToTheRosterBeforeAndAfter() {
    Season season =
        season(
            "tf2",
            "m1 0 a Red=a,b 1 Blue=x,y 0",
            "m2 999 b Bolts=a,b 1 Blue=x,y 0",
            "m3 1999 c Red=x,y 1 Blue=a,b 0");
    assertThat(played(season)).containsExactly("Bolts 3", "m1/Blue 3");
  }

  @Test
  void matchesWithOneIdFoundTeamsWithOtherIds() {
    Season season =
        season(
            "tf2",
            "m 0 a Red=a,b 1 Blue=c,d 0",
            "m 60 a Red=e,f 1 Blue=g,h 0",
            "m 60 b Red=i,j 1 Blue=k,l 0");
    assertThat(played(season)).hasSize(6).contains("m/Red 1", "m@2030-03-01T19:00:00Z/Red 1");
  }

  @Test
  void levelScoresAreADrawUnlessTheGameStatesNoWinners() {
    assertThat(season("replay", "m 0 a A 2 B 2").teams()).allMatch(team -> team.points() == 1);
    Season fight = season("eve", "m 0 a fleet=a 0 opponents=b 0");
    assertThat(fight.uncounted()).hasSize(1);
    assertThat(fight.teams())
        .hasSize(2)
        .allMatch(team -> team.rank() == null && team.rating() == null);
  }

  @Test
  void pointsMayGoToSeriesWhereALoneMatchCountsAsOne() {
    List<String> lines =
        List.of("m1 0 a A 1 B 0 s", "m2 40 a A 0 B 1 s", "m3 80 a A 1 B 0 s", "m4 999 a C 1 A 0");
    assertThat(season("replay", LeagueRules.DEFAULT.withPointsForSeries(), lines).teams())
        .extracting(SeasonTeam::id, SeasonTeam::points)
        .containsExactly(tuple("C", 3.0), tuple("A", 3.0), tuple("B", 0.0));
  }

  @Test
  void aPlayerGainsMoreForBeatingAStrongerLineUp() {
    Season season =
        season("replay", "m1 0 a A=a 1 B=b 0", "m2 999 a C=c 1 A=a 0", "m3 999 a D=d 1 B=b 0");
    assertThat(season.players()).extracting(SeasonPlayer::id).containsExactly("c", "d", "a", "b");
    assertThat(season.players().get(2).ratings())
        .extracting(RatingPoint::match)
        .containsExactly(0, 1);
  }

  @Test
  void aMatchIsPredictedOnlyFromEarlierOnes() {
    assertThat(season("replay", "m1 0 a A 1 B 0").teamPrediction())
        .isEqualTo(new PredictionScore(1, 0.5, 0.25, Math.log(2)));
    assertThat(
            season("replay", "m-10 - a A 0 B 1", "m-9 - a A 1 B 0", "m-8 - a A 1 B 0")
                .teamPrediction()
                .accuracy())
        .isEqualTo(0.5);
  }

  @Test
  void theOrderOfReadingChangesNothingAndTheTotalsAgree() {
    Random random = new Random(1);
    List<String> rosters = List.of("a,b,c", "d,e,f", "g,h,i", "a,b,j", "d,k,l");
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      int red = random.nextInt(5);
      lines.add(
          "m%d %d map%d Red=%s %d Blue=%s %d"
              .formatted(
                  i % 150,
                  random.nextInt(200) * 20,
                  random.nextInt(2),
                  rosters.get(red),
                  random.nextInt(4),
                  rosters.get((red + 1) % 5),
                  random.nextInt(4)));
    }
    Season first = season("tf2", LeagueRules.DEFAULT, lines);
    Collections.shuffle(lines, random);
    assertThat(season("tf2", LeagueRules.DEFAULT, lines).teams())
        .usingRecursiveComparison()
        .ignoringFields("ratings.match")
        .isEqualTo(first.teams());
    ResultCounts all =
        first.teams().stream()
            .map(SeasonTeam::matches)
            .reduce(ResultCounts.NONE, ResultCounts::plus);
    assertThat(all.won()).isPositive().isEqualTo(all.lost());
    assertThat(all.scoreFor()).isEqualTo(all.scoreAgainst());
    assertThat(first.teams())
        .allSatisfy(
            team ->
                assertThat(team.maps().values().stream().reduce(ResultCounts::plus))
                    .contains(team.matches()));
  }
}
