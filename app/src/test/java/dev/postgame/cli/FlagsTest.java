package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No flag is ignored in silence. */
class FlagsTest {
  @TempDir Path folder;

  /** A word that begins with {@code examples} is a path in the project, and OUT a new folder. */
  private Cli run(String command) {
    return Cli.run(
        Stream.of(command.split(" "))
            .map(
                word ->
                    word.startsWith("examples")
                        ? Corpus.project(word)
                        : word.equals("OUT") ? folder : word.replace('+', ' '))
            .toArray());
  }

  private static List<String> unusedFlags(Cli run) {
    return run.err()
        .lines()
        .filter(line -> line.endsWith("[unused-flag]"))
        .map(line -> line.split(" ", -1)[1])
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          analyze examples/server/cs2.log --assist-ms 1                       | --assist-ms
          analyze examples/homeworld --pitch s                                | --pitch
          analyze examples/server/cs2.log --heatmap-to 1m                     | --heatmap-to
          analyze examples/server/cs2.log --size 100                          | --size
          analyze examples/server/cs2.log --heatmaps kills                    | --heatmaps
          analyze examples/server/cs2.log --json --table players              | --table
          analyze examples/server/cs2.log --json --format csv                 | --format
          site examples/server/cs2.log -o OUT --heatmaps none --transparent   | --transparent
          site examples/homeworld/patch-1 -o OUT --blur 2                     | --blur
          site examples/homeworld/patch-1 -o OUT --heatmap-from 1m            | --heatmap-from
          matches examples/server/cs2.log --trade-ms 1                        | --trade-ms
          """)
  void oneThatDoesNothingIsNamedInANote(String command, String flag) {
    Cli run = run(command);
    assertThat(run.status()).isZero();
    assertThat(unusedFlags(run)).containsExactly(flag);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze examples/server/cs2.log examples/homeworld --cost-per ship --trade-ms 1",
        "analyze examples/server/cs2.log --json --format json --json",
        "analyze examples/server/cs2.log --format csv --format CSV --trade-ms 2000 --trade-ms 2s",
        "matches examples/robocup --no-robot-logs --no-robot-logs",
        "site examples/server/cs2.log -o OUT --size 64 --heatmap-to 1h --heatmaps all --heatmaps all"
      })
  void oneThatWorksOrIsRepeatedAlikeGetsNoNote(String command) {
    Cli run = run(command);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(unusedFlags(run)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze - --format csv --format json",
        "analyze - --trade-ms 1 --trade-ms 2",
        "analyze - --heatmap-heights 0,1 --heatmap-heights 2,3",
        "events - --player a --player b",
        "generate --seed 1 --seed 2"
      })
  void valuesThatConflictAreRefused(String command) {
    Cli run = run(command);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("it takes one value, but was given");
  }

  @Test
  void listsAddUp() {
    String eve = "analyze examples/eve --json --opponents Example+Alpha";
    assertThat(run(eve + " --opponents Example+Bravo").out())
        .isEqualTo(run(eve + ",Example+Bravo").out())
        .isNotEqualTo(run(eve).out());
  }

  @Test
  void aProgramIsToldToo() {
    List<Problem> problems =
        Postgame.create()
            .withSetting("assist-ms", "1")
            .analyze(Corpus.project("examples/server"))
            .summary()
            .problems()
            .listed();
    assertThat(problems)
        .extracting(Problem::toString)
        .contains(
            "note: --assist-ms changes nothing: it is for replay, and these logs are of cs2 and tf2 [unused-flag]");
  }
}
