package dev.postgame.game.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.game.replay.read.EventField;
import dev.postgame.game.replay.read.JsonLine;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Changes valid lines, and compares the schema's verdict with the reader's. */
class SchemaAgreementTest {
  /** A valid object, the line in which it stands for {@code %s}, and the keys to change. */
  private record Subject(String line, String members, List<String> keys) {
    String with(Map<String, String> changes) {
      Map<String, String> object = new LinkedHashMap<>();
      Stream.of(members.split(" "))
          .map(member -> member.split("="))
          .forEach(member -> object.put(member[0], member[1]));
      object.putAll(changes);
      return line.formatted(
          object.entrySet().stream()
              .filter(member -> !member.getValue().equals(ABSENT))
              .map(member -> "'" + member.getKey() + "':" + member.getValue())
              .collect(Collectors.joining(",", "{", "}")));
    }
  }

  /** Values that only the reader takes, under the keys that match, and FORMAT.md's words for it. */
  private record Leniency(String words, String keys, String values) {}

  private static final String ABSENT = "";
  private static final List<String> VALUES =
      List.of(
          ABSENT,
          "null",
          "0",
          "1",
          "7.0",
          "2.5",
          "-3",
          "1e2",
          "1e15",
          "2e15",
          "-2e15",
          "1e18",
          "1e300",
          "true",
          "''",
          "'a1'",
          "'1'",
          "'true'",
          "'up'",
          "'UP'",
          "'sum'",
          "'target'",
          "'kills'",
          "'x-loot'",
          "'X-Loot'",
          "'2026-03-14T19:00:00.5+02:00'",
          "'2026-03-14 19:00Z'",
          "'2026-03-14T19:00:00'",
          "'" + "\uD83D\uDE00".repeat(1024) + "'",
          "'" + "n".repeat(1025) + "'",
          "[]",
          "['a1',7]",
          "[null]",
          "{}",
          "{'a':[1,null]}");

  private static final List<Leniency> LENIENCIES =
      List.of(
          new Leniency("numbers in quotes", ".*", "'1'"),
          new Leniency("integers as text", "name|weapon|label|field", "0|1|7.0|-3|-?\\de\\d+"),
          new Leniency(
              "flags as `0` and `1` or in quotes", "headshot|opponents_only", "0|1|'true'"),
          new Leniency("words in any case", "type|event|y_axis", "'UP'|'X-Loot'"),
          new Leniency("a space for its `T`", "started_at", "'2026-03-14 19:00Z'"));

  /** Whichever id an event is given, it is a player's, and so a team's. */
  private static final String HEADER =
      Stream.concat(Stream.of("'b1'", "'c1'"), VALUES.stream())
          .map(SchemaAgreementTest::idOf)
          .filter(Objects::nonNull)
          .distinct()
          .map(id -> "{'id':'" + id + "'}")
          .collect(Collectors.joining(",", "{'type':'header','players':[", "]}"));

  private static final Postgame POSTGAME = Postgame.create();
  private static final List<Subject> SUBJECTS =
      List.of(
          event("spawn", "player='a1'"),
          event("move", "player='a1' x=1 y=2"),
          event("shot", "player='a1' x=1 y=2"),
          event("hit", "target='b1' damage=5"),
          event("heal", "target='b1' amount=5 target_x=1 target_y=2"),
          event("kill", "target='b1'"),
          event("objective", "player='a1'"),
          event("join", "player='c1'"),
          event("leave", "player='a1'"),
          event("round_start", ""),
          event("round_end", ""),
          event("match_end", ""),
          event("x-loot", "value=3"),
          subject(
              "%s",
              "type='header' players=[]",
              "version match_id started_at map teams players rules tags statistics"),
          inHeader("'map':%s", "width=5 height=5", "name width height min_x min_y y_axis"),
          inHeader("'map':%s", "name='yard'", "width height min_x min_y y_axis"),
          inHeader("'teams':[%s]", "id='red'", "id name"),
          inHeader("'rules':%s", "trade_ms=5", "assist_ms trade_ms posthumous_ms kill_points"),
          inHeader(
              "'statistics':[%s]",
              "key='loot' event='x-loot'",
              "key label event field total where credit opponents_only extra"),
          subject("{'type':'header','players':[%s]}", "id='a1'", "id name team max_health"));

  private static Schema schema;

  @BeforeAll
  static void readSchema() throws IOException {
    schema = FormatDocumentTest.schema();
  }

  private static String idOf(String value) {
    try {
      return JsonLine.id(JsonLine.parse(("{'id':" + value + "}").replace('\'', '"')).get("id"));
    } catch (JsonLine.NotAnObject absent) {
      return null;
    }
  }

  private static Subject event(String type, String members) {
    return new Subject(
        "%s",
        "t=5 type='" + type + "' " + members,
        EventField.ALL.stream().map(field -> field.key).toList());
  }

  private static Subject inHeader(String member, String members, String keys) {
    return subject("{'type':'header','players':[]," + member + "}", members, keys);
  }

  private static Subject subject(String line, String members, String keys) {
    return new Subject(line, members, List.of(keys.split(" ")));
  }

  private static boolean isReadInSilence(String line) {
    Analysis analysis =
        Replays.analyze(POSTGAME, line.contains("'header'") ? line : HEADER + "\n" + line);
    return analysis.reports().size() == 1
        && Replays.codes(analysis.reports().get(0).problems()).stream()
            .allMatch(code -> code.startsWith("no-end"));
  }

  private static boolean isLenient(Map.Entry<String, String> change) {
    return LENIENCIES.stream()
        .anyMatch(
            leniency ->
                change.getKey().matches(leniency.keys)
                    && change.getValue().matches(leniency.values));
  }

  /** Returns whether the schema accepts the changed line. */
  private static boolean compare(
      Subject subject, Map<String, String> changes, List<String> disagreements) {
    String line = subject.with(changes);
    boolean valid = schema.validate(line.replace('\'', '"'), InputFormat.JSON).isEmpty();
    if (valid != isReadInSilence(line)
        && (valid || changes.entrySet().stream().noneMatch(SchemaAgreementTest::isLenient))) {
      disagreements.add((valid ? "only the schema takes " : "only the reader takes ") + line);
    }
    return valid;
  }

  @Test
  void theyAgreeOnEveryValueOfEveryKey() {
    List<String> disagreements = new ArrayList<>();
    for (Subject subject : SUBJECTS) {
      assertThat(compare(subject, Map.of(), disagreements)).as(subject.members).isTrue();
      for (String key : subject.keys) {
        boolean ignored = compare(subject, Map.of(key, "[[]]"), disagreements);
        if (!ignored) {
          VALUES.forEach(value -> compare(subject, Map.of(key, value), disagreements));
        }
      }
    }
    assertThat(disagreements).isEmpty();
  }

  @Test
  void theyAgreeOnSeveralChangesAtOnce() {
    Random random = new Random(1);
    List<String> disagreements = new ArrayList<>();
    int valid = 0;
    for (int i = 0; i < 300; i++) {
      Subject subject = SUBJECTS.get(random.nextInt(SUBJECTS.size()));
      Map<String, String> changes = new LinkedHashMap<>();
      for (int change = 0; change < 4; change++) {
        // The first few values are those that most keys take.
        int among = random.nextBoolean() ? 4 : VALUES.size();
        changes.put(
            subject.keys.get(random.nextInt(subject.keys.size())),
            VALUES.get(random.nextInt(among)));
      }
      valid += compare(subject, changes, disagreements) ? 1 : 0;
    }
    assertThat(disagreements).isEmpty();
    assertThat(valid).isBetween(45, 255);
  }

  @Test
  void eachLeniencyIsDocumented() throws IOException {
    assertThat(Files.readString(Corpus.project("FORMAT.md")).replace('\n', ' '))
        .contains(LENIENCIES.stream().map(Leniency::words).toList());
  }

  @Test
  void noStatisticMayTakeTheKeyOfAStandardColumn() {
    assertThat(
            Stream.of(Replays.match().players(), Replays.match().teams())
                .flatMap(table -> table.columns().stream()))
        .allSatisfy(
            column -> {
              String line =
                  Replays.header("'statistics':[{'event':'x-a','key':'" + column.key() + "'}]");
              assertThat(schema.validate(Replays.text(line), InputFormat.JSON)).isNotEmpty();
              assertThat(isReadInSilence(line)).isFalse();
            });
  }
}
