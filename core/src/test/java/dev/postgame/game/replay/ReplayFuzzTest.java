package dev.postgame.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import java.io.ByteArrayInputStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayFuzzTest {
  static Stream<Arguments> seeds() {
    String match =
        Replays.text(
            Replays.HEADER,
            "0 round_start",
            Replays.spawnAll(0),
            "5 move a1 'x':1.5,'y':2e1,'z':3",
            "6 hit a1 b1 'damage':7,'health':3,'weapon':'w'",
            "7 heal b2 b1 'amount':1",
            "8 kill a1 b1 'assists':['a2'],'headshot':true,'target_x':1,'target_y':1",
            "9 join c 'team':'red','name':'C'",
            "9 leave a3",
            "9 objective a1 'points':2",
            "10 round_end 'winner':'red'",
            "11 match_end");
    return Stream.concat(match.lines(), Stream.of(match, "[" + match.replace("}\n", "},\n") + "]"))
        .map(seed -> Arguments.of((Object) seed.getBytes(UTF_8)));
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "3m")
  void theFastParserAgreesWithJackson(byte[] line) {
    if (line != null) {
      ParserAgreement.check(line);
    }
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "3m")
  void anyInputGivesReportsOrProblems(byte[] input) {
    if (input != null) {
      Analysis analysis =
          Postgame.create()
              .withThreads(1)
              .withVisuals()
              .analyze(new ByteArrayInputStream(input), "fuzz.jsonl");
      assertThat(analysis.summary().problems().counts())
          .as("%s", analysis.summary().problems())
          .doesNotContainKey("internal-error");
      assertThat(analysis.reports().size() + analysis.summary().problems().listed().size())
          .isPositive();
    }
  }
}
