package dev.postgame.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.game.replay.read.EventField;
import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserAgreementTest {
  private static final String[] ODD_VALUES = {
    "null",
    "true",
    "false",
    "nul",
    "truex",
    "-0",
    "-0.0",
    "01",
    "1.",
    ".5",
    "+1",
    "1e",
    "1E+2",
    "1.0e3",
    "1e999",
    "4.9e-324",
    "NaN",
    "\"12\"",
    "\"\"",
    "\"a\\\"b\"",
    "\"\\u0070\"",
    "\"\\q\"",
    "\"\u00e9\u6f22\"",
    "\"\uFFFD\"",
    "\"tab\t\"",
    "[]",
    "[1,\"a\"]",
    "[1,]",
    "[null]",
    "[[[[[[[[[[1]]]]]]]]]]",
    "{}",
    "{\"t\":9,\"a\":{\"b\":[]}}",
    "{\"a\"}",
    "9007199254740993",
    "76561198000000001"
  };

  @Provide
  Arbitrary<String> lines() {
    Arbitrary<String> space = Arbitraries.of("", "", "", " ", "\t ", "\r");
    Arbitrary<String> numbers =
        Arbitraries.oneOf(
            Arbitraries.longs().map(String::valueOf),
            Arbitraries.doubles().map(String::valueOf),
            Arbitraries.longs().map(bits -> Double.toString(Double.longBitsToDouble(bits))),
            Arbitraries.bigDecimals()
                .between(BigDecimal.valueOf(-9999), BigDecimal.valueOf(9999))
                .ofScale(11)
                .map(BigDecimal::toPlainString));
    Arbitrary<String> strings =
        Arbitraries.strings().alpha().numeric().ofMaxLength(20).map(text -> '"' + text + '"');
    Arbitrary<String> keys =
        Arbitraries.oneOf(
            Arbitraries.of(EventField.ALL).map(field -> field.key),
            Arbitraries.of("", "extra", "target_xx", "max_healtx", "headshots", "\\u0074", "t\0"));
    Arbitrary<String> members =
        Arbitraries.frequencyOf(
            Tuple.of(
                3,
                Combinators.combine(
                        Arbitraries.of("t", "x", "target_y", "max_health", "damage"),
                        space,
                        numbers)
                    .as((key, gap, value) -> '"' + key + "\":" + gap + value)),
            Tuple.of(
                3,
                Combinators.combine(
                        Arbitraries.of("type", "player", "target", "extra"), space, strings)
                    .as((key, gap, value) -> gap + '"' + key + '"' + gap + ":" + value)),
            Tuple.of(
                2,
                Combinators.combine(
                        keys,
                        space,
                        Arbitraries.oneOf(Arbitraries.of(ODD_VALUES), numbers, strings))
                    .as((key, gap, value) -> '"' + key + "\":" + value + gap)));
    return Combinators.combine(
            space,
            Arbitraries.of("", "", "\"type\":\"x-own\","),
            members.list().ofMaxSize(6),
            Arbitraries.of("}", "}", "}", "} ", "}\r", "}x", ",}", ""))
        .as((gap, own, list, end) -> gap + "{" + own + String.join(",", list) + end);
  }

  @Property(tries = 20_000, seed = "1")
  void theFastParserAgreesWithJackson(@ForAll("lines") String line) {
    Statistics.collect(ParserAgreement.check(line.getBytes(UTF_8)));
    Statistics.coverage(taken -> taken.check(true).percentage(share -> share > 15));
  }

  @Property(tries = 20_000, seed = "2")
  void theyAgreeWithAnyByteChanged(
      @ForAll("lines") String line, @ForAll int at, @ForAll byte value) {
    byte[] bytes = line.getBytes(UTF_8);
    bytes[Math.floorMod(at, bytes.length)] = value;
    Statistics.collect(ParserAgreement.check(bytes));
    Statistics.coverage(taken -> taken.check(true).count(count -> count > 100));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'t':1,'type':'move','player':'p1','x':10.5,'y':-20}",
        "{'t':1,'type':'x-loot','player':'p1','name':'gem','value':2.5,'rare':true,'from':null}",
        " { 'y': 123.45678901234567, 'x': 1e-3, 'frame': {'n': [1, true, null, 'a']}, 'player': 76561198000000001, 'type': 'move', 't': 1 }\r",
        "{'t':1,'type':'kill','player':'\u6f22\u5b57','target':'a-very-long-identifier','headshot':false,'assists':['a', 7],'target_x':1,'weapon':null}"
      })
  void ordinaryJsonFromAnyWriterTakesTheFastPath(String line) {
    assertThat(ParserAgreement.check(line.replace('\'', '"').getBytes(UTF_8))).isTrue();
  }
}
