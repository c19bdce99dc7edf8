package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any order of imports of grown, copied, renamed and corrected logs ends in the same library as one
 * import of the final ones. {@code -Dpostgame.seeds=N} tries more orders.
 */
class ImportOrderTest extends WithLibrary {
  private static final String CONTENT =
      """
      SELECT match_key, winner, duration_ms,
        (SELECT (count(*), sum(t), sum(amount)::BIGINT) FROM events e WHERE e.match_key = m.match_key),
        (SELECT (count(*), sum(kills)) FROM players p WHERE p.match_key = m.match_key)
      FROM matches m
      UNION ALL SELECT 'all', NULL, NULL, (SELECT (count(*), sum(t), 0) FROM events),
        (SELECT (count(*), count(DISTINCT match_key)) FROM reports)
      ORDER BY 1""";

  /** A version of a log. A correction must come after the whole log that it corrects. */
  private record Version(String extension, List<String> lines) {}

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("postgame.seeds", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theOrderOfImportsDoesNotMatter(long seed) throws IOException {
    Random random = new Random(seed);
    List<String> dated = replay(3 * seed, "\"started_at\":\"2026-03-14T19:00:00Z\"");
    Version uncorrected = new Version(".jsonl", dated);
    Version corrected = new Version(".jsonl", correct(dated, random));
    List<String> twoMatches = new ArrayList<>(replay(3 * seed + 1, "\"x-note\":0"));
    twoMatches.addAll(replay(3 * seed + 2, "\"x-note\":0"));
    List<Version> finals =
        List.of(
            corrected,
            new Version(".jsonl", twoMatches),
            new Version(".log", Files.readAllLines(Corpus.project("examples/server/cs2.log"))),
            new Version(
                ".txt", Files.readAllLines(Corpus.project("examples/eve/Example Alpha.txt"))));

    List<Version> steps = new ArrayList<>(finals);
    steps.add(finals.get(1 + random.nextInt(3)));
    steps.add(cut(uncorrected, random));
    finals.subList(1, 4).forEach(whole -> steps.add(cut(whole, random)));
    Collections.shuffle(steps, random);
    steps.add(random.nextInt(steps.indexOf(corrected) + 1), uncorrected);
    for (Version step : steps) {
      // With so few names, one log often takes the place of another.
      Path file = logs.resolve("log-" + random.nextInt(2) + step.extension);
      Files.write(file, step.lines);
      Cli.run("import", random.nextBoolean() ? file : logs, "--db", db);
    }
    List<String> stepByStep = rows(CONTENT);

    db = folder.resolve("at once.duckdb");
    Path last = Files.createDirectory(folder.resolve("final"));
    for (Version version : finals) {
      Files.write(last.resolve(finals.indexOf(version) + version.extension), version.lines);
    }
    add(last);
    assertThat(stepByStep).hasSizeGreaterThan(5).isEqualTo(rows(CONTENT));
  }

  /** Its header has this in place of an id. */
  private static List<String> replay(long seed, String key) {
    return Cli.ok("generate", "--seed", seed, "--events", 1500)
        .out()
        .replaceFirst("\"match_id\":\"[^\"]*\"", key)
        .lines()
        .toList();
  }

  private static List<String> correct(List<String> lines, Random random) {
    List<String> corrected = new ArrayList<>(lines);
    for (int i = 0; i < 10; i++) {
      int line = 1 + random.nextInt(lines.size() - 1);
      corrected.set(line, lines.get(line).replaceFirst("\"(x|damage)\":[\\d.]+", "\"$1\":7"));
    }
    return corrected;
  }

  private static Version cut(Version whole, Random random) {
    int size = whole.lines.size();
    return new Version(
        whole.extension, whole.lines.subList(0, size / 5 + random.nextInt(size * 3 / 4)));
  }
}
