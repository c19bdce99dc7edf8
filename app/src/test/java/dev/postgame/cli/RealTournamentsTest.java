package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Comparer;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.mapping.Mappings;
import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Two Call of Duty tournaments, between which the weapons in use changed. */
class RealTournamentsTest {
  private static final int HALVINGS = Integer.getInteger("postgame.runs", 20);

  private final Postgame postgame = Mappings.named("cod-cwl").applyTo(Postgame.create());

  private List<Report> tournament(String name) {
    return new ArrayList<>(
        postgame
            .analyze(Corpus.path("telemetry/cod-cwl/structured-" + name + ".tar.gz"))
            .reports());
  }

  private Comparison compare(List<Report> a, List<Report> b) {
    Comparer comparer = Comparer.between(postgame, "a", "b");
    a.forEach(comparer::addToA);
    b.forEach(comparer::addToB);
    return comparer.finish();
  }

  @Test
  void theFallOfTheFg42ComesFirstAndRandomHalvesShowNothing() {
    List<Report> dallas = tournament("2017-12-10-dallas");
    List<Report> newOrleans = tournament("2018-01-14-neworleans");
    Change first = compare(dallas, newOrleans).clearChanges().get(0);
    assertThat(first.subject().row()).isEqualTo("FG 42");
    assertThat(first.a()).isCloseTo(0.41, within(0.005));
    assertThat(first.b()).isCloseTo(0.04, within(0.005));

    Random random = new Random(1);
    int alarms = 0;
    for (int run = 0; run < HALVINGS; run++) {
      List<Report> all = run % 2 == 0 ? dallas : newOrleans;
      Collections.shuffle(all, random);
      int half = all.size() / 2;
      alarms +=
          compare(all.subList(0, half), all.subList(half, all.size())).clearChanges().isEmpty()
              ? 0
              : 1;
    }
    assertThat(alarms).isLessThanOrEqualTo(HALVINGS / 20);
  }
}
