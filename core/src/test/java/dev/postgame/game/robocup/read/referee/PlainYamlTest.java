package dev.postgame.game.robocup.read.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PlainYamlTest {
  @Provide
  Arbitrary<List<YamlLine>> lines() {
    return Arbitraries.of(
            "- a:",
            "- a: b",
            "- -1",
            "  b:",
            "  c: !tag",
            "  d: !tag []",
            "  - e: null",
            "  - 5",
            "    f: x+/=",
            "    g:",
            "    - h",
            "  i: 'j'",
            "   k",
            "  l: m # n",
            "- - o: p",
            "  q: - r")
        .map(YamlLine::of)
        .list()
        .ofMinSize(1)
        .ofMaxSize(5);
  }

  @Property(tries = 5000)
  void whatTheFastParserAcceptsTheFullOneReadsAlike(@ForAll("lines") List<YamlLine> lines) {
    YamlNode plain = PlainYamlParser.parse(lines);
    if (plain != null) {
      assertThat(FullYamlParser.parse(lines)).isEqualTo(plain);
    }
  }

  @Test
  void theControllersStyleTakesTheFastPath() {
    List<YamlLine> lines =
        Stream.of(
                "- entry: !gameState",
                "    timer: !started",
                "      remaining:",
                "      - -2",
                "      atZero: !expire []",
                "    players:",
                "    - penalty: null")
            .map(YamlLine::of)
            .toList();
    assertThat(PlainYamlParser.parse(lines)).isNotNull().isEqualTo(FullYamlParser.parse(lines));
  }
}
