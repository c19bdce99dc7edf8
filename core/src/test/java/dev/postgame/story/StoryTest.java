package dev.postgame.story;

import static dev.postgame.Replays.header;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Span;
import dev.postgame.model.Story;
import dev.postgame.report.ResultLine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoryTest {
  private static final String BY_ROUNDS = header("'rules':{'kill_points':0}");

  private static final String RED_DEFUSES =
      String.join(
          "\n",
          "0 round_start",
          spawnAll(0),
          "1000 kill b1 a1",
          "2000 kill a2 b1",
          "9000 objective b2 'name':'bomb planted','points':0",
          "10000 kill b2 a2",
          "20000 kill a3 b2",
          "21000 kill a3 b3",
          "30000 objective a3 'name':'bomb defused','points':0",
          "30000 round_end 'winner':'red'");

  /** A round of 10 s in which one player kills all three opponents. */
  private static String sweep(int number, String killer) {
    long t = number * 100_000L;
    boolean red = killer.startsWith("a");
    return Stream.of(
            Stream.of(t + " round_start", spawnAll(t)),
            IntStream.rangeClosed(1, 3)
                .mapToObj(i -> t + i * 3000L + " kill " + killer + (red ? " b" : " a") + i),
            Stream.of(t + 10_000 + " round_end 'winner':'" + (red ? "red" : "blue") + "'"))
        .flatMap(lines -> lines)
        .collect(Collectors.joining("\n"));
  }

  private static String sweeps(String... killers) {
    return IntStream.range(0, killers.length)
        .mapToObj(i -> sweep(i + 1, killers[i]))
        .collect(Collectors.joining("\n"));
  }

  private static double roundChanceAt(Report report, long t) {
    return report.story().roundProbability().stream()
        .filter(chance -> chance.t() == t)
        .findFirst()
        .orElseThrow()
        .p();
  }

  private static List<Report> examples(String folder) {
    return Postgame.create().analyze(Corpus.project("examples/" + folder)).reports();
  }

  @Test
  void theCurvesRestOnNothingThatCameLater() {
    Story early = report(BY_ROUNDS, RED_DEFUSES, sweeps("b1")).story();
    Story whole =
        report(BY_ROUNDS, RED_DEFUSES, sweeps("b1", "b2", "b3"), "900000 match_end").story();
    assertThat(whole.winProbability())
        .startsWith(early.winProbability().toArray(Story.Chance[]::new));
    assertThat(whole.roundProbability())
        .startsWith(early.roundProbability().toArray(Story.Chance[]::new));
    assertThat(whole.winProbability()).last().isEqualTo(new Story.Chance(900_000, "red", 0, null));
  }

  @Test
  void aRoundsChanceFollowsTheLivingAndTheBomb() {
    Report report = report(BY_ROUNDS, RED_DEFUSES);
    assertThat(roundChanceAt(report, 0)).isEqualTo(0.5);
    assertThat(roundChanceAt(report, 1000)).isLessThan(0.35);
    assertThat(roundChanceAt(report, 2000)).isEqualTo(0.5);
    assertThat(roundChanceAt(report, 9000)).isLessThan(0.4);
    assertThat(roundChanceAt(report, 21_000)).as("the bomb still ticks").isBetween(0.6, 0.95);
    assertThat(roundChanceAt(report, 30_000)).isEqualTo(1);
  }

  @Test
  void aRoundTellsItsOpeningTradesAndClutches() {
    Story.Round round = report(BY_ROUNDS, RED_DEFUSES).story().rounds().get(0);
    assertThat(round.winner()).isEqualTo("red");
    assertThat(round.how()).isEqualTo("bomb defused");
    assertThat(round.plays())
        .extracting(play -> play.kind() + ": " + play.text())
        .containsExactly(
            "opening_kill: b1 kills a1",
            "trade: a2 kills b1, trading a1",
            "objective: b2: bomb planted",
            "kill: b2 kills a2",
            "clutch_won: a3 is left alone against 2, and wins",
            "kill: a3 kills b2",
            "clutch_lost: b3 is left alone against 1, and loses",
            "kill: a3 kills b3",
            "objective: a3: bomb defused");
  }

  @Test
  void aKillsSwingIsSharedWithWhoeverDidTheDamageAndChargedToTheVictim() {
    Report report = match("500 hit a2 b1 'damage':100", "1000 kill a1 b1");
    assertThat(stat(report, "a1", "swing")).isPositive().isEqualTo(stat(report, "a2", "swing"));
    assertThat(stat(report, "b1", "swing"))
        .isCloseTo(-2 * stat(report, "a1", "swing"), within(0.002));
    assertThat(stat(report, "a3", "swing")).isZero();
  }

  @Test
  void aComebackIsToldWithItsLowPointAndItsRun() {
    Report report =
        report(
            BY_ROUNDS,
            sweeps("b1", "b1", "b1", "b2", "a1", "a1", "a1", "a1", "a1"),
            "950000 match_end");
    List<Moment> sentences = report.story().sentences();
    assertThat(sentences).hasSizeBetween(3, 5).isSortedAccordingTo(Comparator.comparing(Moment::t));
    assertThat(sentences)
        .extracting(Moment::text)
        .anyMatch(text -> text.startsWith("At 0:4, red is down to a chance of"))
        .anyMatch(text -> text.startsWith("red takes rounds 5 to 9, from 0:4 to 5:4"))
        .endsWith("red won 5:4.");
    assertThat(report.story().standOuts())
        .startsWith(new Story.StandOut("swing", List.of("a1")))
        .extracting(Story.StandOut::column)
        .doesNotContain("deaths");
  }

  @Test
  void anUnfinishedMatchSaysSoAndItsCurveStaysOpen() {
    Report report = report(BY_ROUNDS, sweeps("b1", "b1"));
    assertThat(ResultLine.of(report)).isEqualTo("Unfinished, with blue ahead 2:0");
    assertThat(report.story().winProbability()).allMatch(at -> at.p() > 0 && at.p() < 1);
  }

  @Test
  void threeTeamsHaveNoModelAndTheirMomentsGoByKind() {
    Report report =
        report(
            "{'type':'header','players':[{'id':'x'},{'id':'y'},{'id':'z'}]}",
            "1000 kill x y",
            "2000 objective z",
            "3000 match_end");
    assertThat(report.story().winProbability()).isEmpty();
    assertThat(report.story().method()).contains("not between two teams");
    assertThat(report.moments()).extracting(Moment::importance).containsExactly(0.5, 0.15);
    assertThat(stat(report, "x", "swing")).isNull();
  }

  @Test
  void theFirstDeathAndTheOpeningGoalAreAlwaysTold() {
    List<Report> reports =
        Stream.of("eve", "robocup").flatMap(game -> examples(game).stream()).toList();
    assertThat(reports).extracting(Report::game).contains("eve", "robocup");
    for (Report report : reports) {
      Moment first =
          report.moments().stream()
              .filter(moment -> moment.kind().matches("death|goal"))
              .findFirst()
              .orElseThrow();
      assertThat(first.importance()).isGreaterThan(0.15);
      assertThat(report.story().sentences())
          .hasSizeBetween(3, 5)
          .anyMatch(sentence -> sentence.text().startsWith(first.text()));
    }
  }

  @Test
  void aShootOutIsInTheResult() {
    assertThat(Postgame.create().analyze(Corpus.path("robocup/controller")).reports())
        .extracting(ResultLine::of)
        .contains("Berlin United won 2:1 in the shoot-out, after 2:2");
  }

  @Test
  void aVeryLongMatchKeepsLanesToItsEndAndNoPlays() {
    int kills = 12_000;
    Report report =
        report(
            header(""),
            spawnAll(0),
            IntStream.rangeClosed(1, kills)
                .mapToObj(i -> i * 20_000 + " kill a1 b1\n" + (i * 20_000 + 5000) + " spawn b1")
                .collect(Collectors.joining("\n")));
    List<Span> spans = report.visuals().spans();
    assertThat(spans).hasSizeLessThanOrEqualTo(10_000);
    assertThat(
            spans.stream()
                .collect(
                    Collectors.groupingBy(
                        span -> span.kind() + span.t() * 4 / (kills * 20_001L),
                        Collectors.counting()))
                .values())
        .as("lives and deaths in each quarter")
        .hasSize(8)
        .allMatch(count -> count > 900);
    assertThat(report.story().winProbability()).isEmpty();
    assertThat(report.story().method()).contains("over 5000");
  }

  @Test
  void realRoundsAreForecastWellEnough() {
    List<Report> reports =
        Postgame.create().analyze(Corpus.path("replay"), Corpus.path("cs2")).reports();
    double[] errors =
        reports.stream()
            .map(Report::story)
            .flatMap(story -> story.roundProbability().stream().map(at -> error(story, at)))
            .filter(error -> error > 0)
            .mapToDouble(Double::doubleValue)
            .toArray();
    assertThat(errors.length).isGreaterThan(400);
    assertThat(Arrays.stream(errors).average().orElseThrow()).isLessThan(0.175);
  }

  /** It is 0 at a round's end, which is no forecast. */
  private static double error(Story story, Story.Chance chance) {
    String winner = story.rounds().get(chance.round() - 1).winner();
    return Math.pow(chance.p() - (chance.team().equals(winner) ? 1 : 0), 2);
  }
}
