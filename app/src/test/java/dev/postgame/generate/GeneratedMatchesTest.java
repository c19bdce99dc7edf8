package dev.postgame.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.Cli;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Moment;
import dev.postgame.model.PlayerState;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import dev.postgame.spi.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratedMatchesTest {
  private static String replay(long seed, int players, Scenario.Mode mode, long events)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Simulation(new Scenario(seed, Limits.MATCH_MS, events, players, mode, 0)).writeTo(out);
    return out.toString(UTF_8);
  }

  private static Timeline timeline(String replay) throws IOException {
    Path file = Files.writeString(Files.createTempFile("generated", ".jsonl"), replay);
    try {
      return Postgame.create().timelines(file).get(0);
    } finally {
      Files.delete(file);
    }
  }

  private static double sum(List<Row> rows, String column) {
    return rows.stream().mapToDouble(row -> row.number(column)).sum();
  }

  @Property(tries = 40, seed = "1")
  void areValidAndAddUp(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 40) int players,
      @ForAll Scenario.Mode mode,
      @ForAll @IntRange(min = 1, max = 30_000) int events)
      throws IOException {
    Report report = timeline(replay(seed, players, mode, events)).report();
    List<Row> rows = report.players().rows();
    assertThat(report.problems().listed()).isEmpty();
    assertThat(report.events()).isEqualTo(new EventCounts(events, Map.of()));
    assertThat(sum(rows, "deaths"))
        .isEqualTo(sum(rows, "kills") + sum(rows, "team_kills") + sum(rows, "suicides"));
    for (Row team : report.teams().rows()) {
      List<Row> own = rows.stream().filter(row -> row.get("team").equals(team.get("id"))).toList();
      report.players().knownColumns().stream()
          .filter(column -> column.total() == Total.Simple.SUM && !column.key().endsWith("swing"))
          .forEach(
              column ->
                  assertThat(team.number(column.key()))
                      .as(column.key())
                      .isCloseTo(sum(own, column.key()), within(1e-6)));
    }
  }

  @Property(tries = 20, seed = "2")
  void theTimelineEqualsAPlainReplayOfTheLines(@ForAll long seed, @ForAll Scenario.Mode mode)
      throws IOException {
    String replay = replay(seed, 6, mode, 8000);
    Timeline timeline = timeline(replay);
    List<JsonNode> lines =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(replay)
            .readAll()
            .subList(1, 8001);
    for (long at : new Random(seed).longs(15, 0, timeline.report().durationMs() + 50).toArray()) {
      for (PlayerState state : timeline.stateAt(at)) {
        assertThat(Arrays.asList(state.alive(), state.health(), state.position()))
            .as("%s at %d", state.id(), at)
            .isEqualTo(plainReplay(lines, state.id(), at));
      }
      List<Long> expected =
          LongStream.range(0, lines.size())
              .filter(i -> involves(lines.get((int) i), "p2", at, at + 9000))
              .map(i -> i + 2)
              .boxed()
              .toList();
      assertThat(timeline.events("p2", at, at + 9000).map(Event::line).toList())
          .isEqualTo(expected);
    }
  }

  private static boolean involves(JsonNode line, String id, long from, long to) {
    return line.get("t").asLong() >= from
        && line.get("t").asLong() <= to
        && (line.path("player").asText().equals(id) || line.path("target").asText().equals(id));
  }

  private static List<Object> plainReplay(List<JsonNode> lines, String id, long at) {
    boolean alive = false;
    Double health = null;
    Position position = null;
    for (JsonNode line : lines.stream().takeWhile(each -> each.get("t").asLong() <= at).toList()) {
      String type = line.get("type").asText();
      boolean acts = line.path("player").asText().equals(id);
      boolean suffers = line.path("target").asText().equals(id);
      if (type.equals("round_start") || (acts && type.equals("spawn"))) {
        alive = acts;
        health = acts ? 100.0 : null;
        position = null;
      }
      if (acts && line.has("x")) {
        position = new Position(line.get("x").asDouble(), line.get("y").asDouble(), null);
      }
      if (suffers) {
        alive = !type.equals("kill");
        health =
            alive
                ? Math.max(
                    0,
                    Math.min(
                        100,
                        health - line.path("damage").asDouble() + line.path("amount").asDouble()))
                : 0;
      }
    }
    return Arrays.asList(alive, health, position);
  }

  @Property(tries = 300, seed = "3")
  void oneDamagedOrLostLineGivesAFewWarningsAtMost(
      @ForAll long seed, @ForAll Scenario.Mode mode, @ForAll boolean notAMove) throws IOException {
    List<String> lines = replay(seed, 10, mode, 5000).lines().toList();
    Random random = new Random(seed);
    // By type first, so that the rare lines that much depends on get their turn.
    List<List<Integer>> byType =
        List.copyOf(
            IntStream.range(1, lines.size())
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        i -> notAMove ? lines.get(i).split("\"")[5] : "",
                        TreeMap::new,
                        Collectors.toList()))
                .values());
    List<Integer> ofOneType = byType.get(random.nextInt(byType.size()));
    int victim = ofOneType.get(random.nextInt(ofOneType.size()));
    StringBuilder text =
        new StringBuilder(String.join("\n", lines.subList(0, victim))).append('\n');
    int start = text.length();
    new FaultInjector(1, seed).strike(text.append(lines.get(victim)).append('\n'), start);
    Report report =
        timeline(text + String.join("\n", lines.subList(victim + 1, lines.size()))).report();
    assertThat(report.problems().listed()).hasSizeLessThanOrEqualTo(5);
    assertThat(report.events().skipped()).isLessThanOrEqualTo(5);
  }

  @Test
  void areMostlyMovesWithEveryKindOfMomentAndUnequalPlayers() throws IOException {
    Timeline timeline = timeline(replay(1, 10, Scenario.Mode.DEATHMATCH, 200_000));
    assertThat(timeline.events().filter(event -> event.type().equals("move")).count() / 200_000.0)
        .isBetween(0.82, 0.88);
    assertThat(timeline.events().filter(event -> event.position() != null))
        .allMatch(
            event ->
                HarborMap.isOpen(event.position().x() + 0.06, event.position().y() + 0.06)
                    || HarborMap.isOpen(event.position().x() - 0.06, event.position().y() - 0.06)
                    || HarborMap.isOpen(event.position().x() + 0.06, event.position().y() - 0.06)
                    || HarborMap.isOpen(event.position().x() - 0.06, event.position().y() + 0.06));
    List<Double> kills =
        timeline.report().players().rows().stream()
            .map(row -> row.number("kills"))
            .sorted()
            .toList();
    assertThat(kills.get(9)).isGreaterThan(1.5 * kills.get(0));
    Report rounds = timeline(replay(1, 10, Scenario.Mode.ROUNDS, 200_000)).report();
    assertThat(
            Stream.of(timeline.report(), rounds)
                .flatMap(report -> report.moments().stream())
                .map(Moment::kind)
                .distinct())
        .containsExactlyInAnyOrder(
            "first_blood",
            "multi_kill",
            "streak",
            "team_wipe",
            "lead_change",
            "clutch",
            "objective");
  }

  @Test
  void theSameSeedGivesTheSameBytes() throws IOException {
    assertThat(
            Cli.ok("generate", "--seed", 3, "--duration", "3m", "--players", 8)
                .out()
                .equals(Files.readString(Cli.example())))
        .as("the example is what its flags give")
        .isTrue();
    assertThat(replay(1, 4, Scenario.Mode.ROUNDS, 99).substring(500))
        .isNotEqualTo(replay(2, 4, Scenario.Mode.ROUNDS, 99).substring(500));
  }

  @Test
  void theTimelineTakesAtMost24BytesAnEvent() throws IOException {
    String replay = replay(1, 10, Scenario.Mode.DEATHMATCH, 1_000_000);
    assertThat(timeline(replay).report().events().read()).isEqualTo(1_000_000);
    long before = usedHeap();
    Timeline kept = timeline(replay);
    double bytesPerEvent = (usedHeap() - before) / 1e6;
    System.out.println("The timeline and its report take " + bytesPerEvent + " bytes an event.");
    assertThat(bytesPerEvent).isBetween(4.0, 24.0);
    assertThat(kept.events().count()).isEqualTo(replay.lines().count() - 1);
  }

  private static long usedHeap() {
    // The serial collector compacts fully only every fourth time.
    IntStream.range(0, 4).forEach(unused -> System.gc());
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
