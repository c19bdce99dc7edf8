package dev.postgame.game.replay.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.engine.EventBatch;
import dev.postgame.input.ByteSearch;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveParserTest {
  @Provide
  Arbitrary<String> layouts() {
    return Arbitraries.of(
        "{'t':%s,'type':'move','player':%s,'x':%s,'y':%s}\n",
        "{'type': 'Move', 't': %s, 'player': %s, 'x': %s, 'y': %s, 'z': %s}\r\n",
        " { 't':%s ,'player':%s,'x':%s,'y':%s,'z':%s,'type':'move' } \n");
  }

  @Provide
  Arbitrary<List<String>> values() {
    Arbitrary<String> odd =
        Arbitraries.of(
            "null", "-0", "01", "1.", "1e3", "1e999", "7", "'12'", "''", "'a\\u0070'", " 1", "-1");
    Arbitrary<String> times = Arbitraries.longs().greaterOrEqual(0).map(String::valueOf);
    Arbitrary<String> ids =
        Arbitraries.strings().withChars("ab1\u00e9\u6f22").ofMaxLength(12).map("'%s'"::formatted);
    Arbitrary<String> numbers = Arbitraries.doubles().between(-1e9, 1e9).map(String::valueOf);
    return Combinators.combine(
            mostly(times, odd),
            mostly(ids, odd),
            mostly(numbers, odd),
            mostly(numbers, odd),
            mostly(numbers, odd))
        .as(List::of);
  }

  @Property(tries = 5000, seed = "1")
  void whateverItTakesGivesTheRecordThatAnyLineWould(
      @ForAll("layouts") String layout,
      @ForAll("values") List<String> values,
      @ForAll @IntRange(max = 250) int changedAt,
      @ForAll byte changedTo) {
    StringTable symbols = new StringTable();
    MoveParser moves = MoveParser.like(block(layout.formatted(1, "'a'", 2, 3, 4)), 0, symbols);
    byte[] line = block(layout.formatted(values.toArray()));
    if (changedAt < line.length - BlockText.SPARE_BYTES - 1) {
      line[changedAt] = changedTo;
    }
    EventBatch quick = new EventBatch();
    int next = moves.parse(line, 0, 7, quick);
    Statistics.collect(next != TokenScanner.UNUSUAL);
    Statistics.coverage(taken -> taken.check(true).percentage(share -> share > 10));
    if (next == TokenScanner.UNUSUAL) {
      assertThat(quick.size()).isZero();
      return;
    }
    FieldValues fields = new FieldValues();
    RecordBlock plain = new RecordBlock();
    assertThat(new FastParser(symbols, fields).parse(line, 0))
        .isEqualTo(next - 1)
        .isEqualTo(ByteSearch.indexOf(line, 0, line.length, '\n'));
    new RecordBuilder(plain, symbols).add(fields, 7);
    assertThat(onlyRecord(quick)).isEqualTo(onlyRecord(plain.records));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'t':1,'type':'move','player':'a','y':2,'x':3}\n",
        "{'t':1,'type':'move','player':'a','x':2,'y':3,'yaw':4}\n",
        "{'t':1,'type':'move','player':'a','x':2,'y':3,'z':4,'x':5}\n"
      })
  void aMoveWithOtherFieldsIsNoPattern(String line) {
    assertThat(MoveParser.like(block(line), 0, new StringTable())).isNull();
  }

  private static Arbitrary<String> mostly(Arbitrary<String> usual, Arbitrary<String> odd) {
    return Arbitraries.frequencyOf(Tuple.of(9, usual), Tuple.of(1, odd));
  }

  private static byte[] block(String line) {
    byte[] bytes = line.replace('\'', '"').getBytes(UTF_8);
    return Arrays.copyOf(bytes, bytes.length + BlockText.SPARE_BYTES);
  }

  private static List<Object> onlyRecord(EventBatch records) {
    return List.of(
        records.size(),
        records.time(0),
        records.kind(0),
        records.line(0),
        records.actor(0),
        records.x(0),
        records.y(0),
        records.z(0),
        records.isBare(0));
  }
}
