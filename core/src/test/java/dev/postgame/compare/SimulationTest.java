package dev.postgame.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Comparison.Verdict;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the method to what docs/compare.md says of it. */
class SimulationTest {
  private static final int RUNS = Integer.getInteger("postgame.runs", 300);

  private static List<Comparison> runs(int matchesA, int matchesB, double shift) {
    SimulatedMatches matches = new SimulatedMatches(1);
    return Stream.generate(() -> matches.compare(matchesA, matchesB, shift)).limit(RUNS).toList();
  }

  private static <T> double share(List<T> all, Predicate<T> test) {
    return (double) all.stream().filter(test).count() / all.size();
  }

  private static Change change(Comparison comparison, String row, String metric) {
    return comparison.changes().stream()
        .filter(change -> String.valueOf(change.subject().row()).equals(row))
        .filter(change -> change.subject().metric().key().equals(metric))
        .findFirst()
        .orElseThrow();
  }

  private static double coverage(List<Comparison> runs, String row, String metric, double truth) {
    return share(
        runs.stream().map(run -> change(run, row, metric).interval()).toList(),
        interval -> interval.low() <= truth && truth <= interval.high());
  }

  @ParameterizedTest
  @CsvSource({"8, 8", "40, 40", "5, 80"})
  void equalBuildsSeldomRaiseAnAlarm(int matchesA, int matchesB) {
    List<Comparison> runs = runs(matchesA, matchesB, 0);
    assertThat(share(runs, run -> !run.clearChanges().isEmpty())).isLessThanOrEqualTo(0.05);
    // Each interval by itself would raise one far more often.
    assertThat(share(runs, run -> run.changes().stream().anyMatch(c -> c.interval().low() > 0)))
        .isGreaterThan(0.1);
  }

  @Test
  void intervalsHoldTheTruthAndAPlantedChangeIsFound() {
    List<Comparison> runs = runs(40, 40, 0.15);
    assertThat(
            List.of(
                coverage(runs, "w0", "kill_share", 0.15),
                coverage(runs, "w1", "kill_share", -0.15),
                coverage(runs, "w4", "kill_share", 0),
                coverage(runs, "w0", "accuracy", 0),
                coverage(runs, "red", "win_rate", 0),
                coverage(runs, "null", "gold", 0),
                coverage(runs, "null", "duration_ms", 0)))
        // Three standard errors of so few runs either side of 95%.
        .allSatisfy(coverage -> assertThat(coverage).isBetween(0.91, 0.99));
    assertThat(share(runs, run -> change(run, "w1", "kill_share").verdict() == Verdict.DOWN))
        .isGreaterThan(0.9);
  }

  @Test
  void theMatchesThatItAsksForSettleADifference() {
    List<Long> asked =
        runs(20, 20, 0.08).stream()
            .map(run -> change(run, "w1", "kill_share").matchesNeeded())
            .map(needed -> needed == null ? 0 : needed)
            .sorted()
            .toList();
    int usual = Math.toIntExact(asked.get(asked.size() / 2));
    assertThat(
            share(
                runs(usual, usual, 0.08),
                run -> change(run, "w1", "kill_share").verdict() == Verdict.DOWN))
        .isBetween(0.65, 0.95);
  }
}
