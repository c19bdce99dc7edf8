package dev.postgame.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.spi.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A simulated match, as a game that logs less would have written it. */
class DegradedMatchesTest {
  enum Loss {
    SPAWNS,
    RESPAWNS,
    SOME_RESPAWNS,
    ORDER_WITHIN_A_MILLISECOND
  }

  private static String value(String line, String key) {
    return line.split("\"" + key + "\":\"?", 2)[1].split("[\",}]", 2)[0];
  }

  private static List<String> degrade(List<String> events, Loss loss, Random random) {
    List<String> left = new ArrayList<>(events);
    Set<String> spawned = new HashSet<>();
    if (loss == Loss.ORDER_WITHIN_A_MILLISECOND) {
      Collections.shuffle(left, random);
      left.sort(Comparator.comparing(line -> Long.valueOf(value(line, "t"))));
    } else {
      left.removeIf(
          line ->
              value(line, "type").equals("spawn")
                  && (loss == Loss.SPAWNS
                      || (!spawned.add(value(line, "player"))
                          && (loss == Loss.RESPAWNS || random.nextInt(4) == 0))));
    }
    return left;
  }

  private static Report report(String header, List<String> events) {
    byte[] replay = (header + "\n" + String.join("\n", events)).getBytes(UTF_8);
    return Postgame.create()
        .analyze(new ByteArrayInputStream(replay), "test.jsonl")
        .reports()
        .get(0);
  }

  private static List<Double> figures(Report report) {
    return report.players().rows().stream()
        .flatMap(row -> Stream.of("kills", "deaths", "suicides").map(row::number))
        .toList();
  }

  @Property(tries = 32, seed = "1")
  void everyKillCountsWithNoFlood(
      @ForAll long seed, @ForAll Scenario.Mode mode, @ForAll Loss loss, @ForAll boolean moves)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Simulation(new Scenario(seed, Limits.MATCH_MS, 12_000, 10, mode, 0)).writeTo(out);
    List<String> lines = out.toString(UTF_8).lines().toList();
    List<String> events =
        lines.stream().skip(1).filter(line -> moves || !line.contains("\"move\"")).toList();
    Report whole = report(lines.get(0), events);
    Report degraded = report(lines.get(0), degrade(events, loss, new Random(seed)));
    assertThat(figures(degraded)).isEqualTo(figures(whole));
    assertThat(degraded.winner()).isEqualTo(whole.winner());
    assertThat(degraded.problems().listed())
        .filteredOn(problem -> problem.severity() != Severity.NOTE)
        .as("%s, %s", loss, mode)
        .hasSizeLessThanOrEqualTo(loss == Loss.SOME_RESPAWNS ? 5 : 0);
  }
}
