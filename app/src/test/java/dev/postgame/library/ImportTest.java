package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Event;
import dev.postgame.output.json.Json;
import dev.postgame.table.EventFields;
import dev.postgame.table.StoredColumn;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which matches an import adds, replaces and leaves. */
class ImportTest extends WithLibrary {
  @Test
  void matchesAreKnownByContentNotByNameOrId() throws IOException {
    Files.copy(write("a.jsonl", 1, 9999), logs.resolve("copy of a.jsonl"));
    write("b.jsonl", 2, 9999);
    assertThat(importLogs()).isEqualTo("2 added, 0 replaced, 1 unchanged, 0 failed");
    assertThat(
            rows(
                "SELECT id, count(*) FROM matches JOIN events USING (match_key) GROUP BY match_key, id"))
        .containsExactly("same-id,3000", "same-id,3000");
  }

  @Test
  void aLongMatchThatThreadsShareKeepsEachEventOnceAndInOrder() {
    Cli.ok("generate", "--events", 300_001, "-o", logs.resolve("long.jsonl"));
    Cli.ok("import", logs, "--db", db);
    assertThat(
            rows(
                "SELECT count(*), count(DISTINCT seq), count(*) FILTER (line = seq + 1), count(DISTINCT match_key) FROM events"))
        .containsExactly("300001,300001,300001,1");
  }

  @Test
  void everyFieldOfAnEventIsStoredAsItIsDefined() throws IOException {
    Path replay =
        Files.writeString(
            logs.resolve("a.jsonl"),
            Replays.text(
                Replays.HEADER,
                "1 move a1 'x':1,'y':2,'z':3",
                "2 move b1 'x':4,'y':5.5,'z':6",
                "3 kill a1 b1 'weapon':'b\u00f6w','headshot':true,'x':7,'y':8,'target_x':9,'target_y':10,'target_z':11",
                "4 hit a2 b2 'damage':12.5",
                "5 match_end"));
    add(replay);
    JsonNode stored = Cli.ok("query", "FROM events ORDER BY seq", "--db", db, "--json").json();
    List<Event> events = Postgame.create().timelines(replay).get(0).events().toList();
    assertThat(stored).hasSameSizeAs(events);
    for (StoredColumn<Event> field : EventFields.ALL) {
      assertThat(
              stored
                  .valueStream()
                  .map(row -> row.get(field.name()))
                  .map(cell -> cell.isObject() ? cell.toString() : cell.asText()))
          .as(field.name())
          .anyMatch(text -> !text.equals("null"))
          .isEqualTo(
              events.stream()
                  .map(field.value())
                  .map(value -> value instanceof String text ? text : Json.text(value))
                  .toList());
    }
  }

  @Test
  void anUnchangedFileIsNotReadAgain() throws IOException {
    Path file = write("a.jsonl", 1, 9999);
    importLogs();
    FileTime modified = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.write(file, new byte[(int) Files.size(file)]), modified);
    assertThat(importLogs()).isEqualTo("0 added, 0 replaced, 1 unchanged, 0 failed");
    write("b.jsonl", 2, 9999);
    assertThat(importLogs()).isEqualTo("1 added, 0 replaced, 1 unchanged, 0 failed");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 1000})
  void aGrownLogReplacesItsMatchAndAShorterCopyDoesNot(int lines) throws IOException {
    write("a.jsonl", 1, lines);
    importLogs();
    write("longer.jsonl", 1, 9999);
    assertThat(importLogs()).isEqualTo("0 added, 1 replaced, 1 unchanged, 0 failed");
    write("shorter.jsonl", 1, lines + 5);
    assertThat(importLogs()).startsWith("0 added, 0 replaced");
    assertThat(
            rows(
                "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM players), (SELECT count(*) FROM problems)"))
        .containsExactly("3000,10,0");
  }

  @Test
  void aGrownLogReplacesItsMatchEvenIfItTakesEventsBack() throws IOException {
    Path file = logs.resolve("referee.txt");
    List<String> lines =
        Files.readAllLines(
            Corpus.path("robocup/text-logs/log_2022-06-15_22-29-37-741.txt"),
            StandardCharsets.ISO_8859_1);
    for (int count = lines.size() / 2;
        count <= lines.size();
        count += count + 6 > lines.size() ? 1 : 6) {
      Files.write(file, lines.subList(0, count), StandardCharsets.ISO_8859_1);
      importLogs();
      assertThat(rows("SELECT sum(score) FROM teams"))
          .containsExactly(
              String.valueOf(
                  Cli.ok("analyze", file, "--json")
                      .json()
                      .at("/matches/0/teams")
                      .findValues("score")
                      .stream()
                      .mapToInt(JsonNode::asInt)
                      .sum()));
    }
  }

  @Test
  void aLatePilotsLogReplacesTheMatchesThatItIsIn() throws IOException {
    try (Stream<Path> files = Files.walk(Corpus.project("examples/eve"))) {
      List<Path> all = files.filter(file -> file.toString().endsWith(".txt")).sorted().toList();
      Path late =
          all.stream()
              .filter(file -> !file.getFileName().toString().startsWith("Local"))
              .findFirst()
              .orElseThrow();
      for (Path file : all) {
        if (!file.equals(late)) {
          Files.copy(file, logs.resolve(file.getFileName()));
        }
      }
      assertThat(importLogs()).startsWith("3 added");
      Files.copy(late, logs.resolve(late.getFileName()));
    }
    assertThat(importLogs()).startsWith("0 added, 3 replaced");
  }

  @Test
  void aLateChatLogCutsAFightIntoMatchesAndNothingCountsTwice() throws IOException {
    Path eve = Corpus.project("examples/eve");
    Path log = Files.copy(eve.resolve("Example Alpha.txt"), logs.resolve("alpha.txt"));
    Object[] command = {"import", logs, "--db", db, "--quiet-gap", "1h"};
    assertThat(Cli.ok(command).out()).startsWith("1 added");
    String hits = "SELECT count(*), sum(amount) FROM events WHERE type = 'hit'";
    List<String> once = rows(hits);

    Files.copy(eve.resolve("Local.txt"), logs.resolve("chat.txt"));
    Cli.ok(command);
    List<String> ids = rows("SELECT id FROM matches");
    assertThat(ids).filteredOn(id -> id.startsWith("match-")).hasSize(3);
    assertThat(rows(hits)).isEqualTo(once);

    assertThat(Cli.ok("import", log, "--db", db, "--quiet-gap", "2h").err()).contains("fuller");
    assertThat(rows("SELECT id FROM matches")).containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void fightsThatAreJoinedLeaveNoneBehind() throws IOException {
    Files.copy(Corpus.project("examples/eve/Example Alpha.txt"), logs.resolve("alpha.txt"));
    assertThat(importLogs()).matches("[2-9] added, 0 replaced, 0 unchanged.*\\s*");
    Cli.ok("import", logs, "--db", db, "--quiet-gap", "1h");
    assertThat(rows("SELECT count(*) FROM matches")).containsExactly("1");
  }

  @Test
  void aLooseRefereesLogDoesNotReplaceTheArchivesMatch() throws IOException {
    Path archive = Corpus.project("examples/robocup");
    Cli.ok("import", archive, "--db", db);
    List<String> keys = rows("SELECT match_key FROM matches");
    try (Stream<Path> files = Files.walk(archive)) {
      Files.copy(
          files.filter(file -> file.endsWith("referee.yaml")).findFirst().orElseThrow(),
          logs.resolve("loose.yaml"));
    }
    assertThat(importLogs()).startsWith("0 added, 0 replaced, 1 unchanged");
    assertThat(rows("SELECT match_key FROM matches")).isEqualTo(keys);
  }

  @Test
  void serverMatchesThatOnlyStartAlikeAreBothKept() throws IOException {
    String log = Files.readString(Corpus.project("examples/server/cs2.log"));
    Files.writeString(logs.resolve("a.log"), log);
    Files.writeString(logs.resolve("b.log"), log.replace(" with \"", " with \"other_"));
    assertThat(importLogs()).startsWith("2 added, 0 replaced");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void eitherPartOfAServerMatchIsReplacedOnceTheOtherComes(boolean earlierFirst)
      throws IOException {
    List<String> lines = Files.readAllLines(Corpus.project("examples/server/tf2.log"));
    List<String> inFirstRound = lines.subList(2, 20);
    List<String> rest = lines.subList(20, lines.size());
    Files.write(logs.resolve("a.log"), earlierFirst ? inFirstRound : rest);
    assertThat(importLogs()).startsWith("1 added");
    Files.write(logs.resolve("b.log"), earlierFirst ? rest : inFirstRound);
    assertThat(importLogs()).startsWith("0 added, 1 replaced");
    assertThat(rows("SELECT sum(kills) FROM players")).containsExactly("9");
  }

  @Test
  void twoMatchesThatOnlyBeginAlikeAreBothKept() throws IOException {
    String whole = Files.readString(write("a.jsonl", 1, 9999));
    Files.writeString(
        logs.resolve("b.jsonl"),
        whole.substring(0, 100_000)
            + whole.substring(100_000).replace("\"damage\":", "\"damage\":1"));
    assertThat(importLogs()).startsWith("2 added, 0 replaced");
  }

  @Test
  void aBadFileFailsAloneAndIsReportedEachTime() throws IOException {
    write("a.jsonl", 1, 9999);
    Files.writeString(logs.resolve("bad.jsonl"), "{\"type\":\"header\"}");
    assertThat(importLogs()).isEqualTo("1 added, 0 replaced, 0 unchanged, 1 failed");
    assertThat(Cli.run("import", logs, "--db", db))
        .extracting(Cli::status, Cli::out)
        .containsExactly(1, "0 added, 0 replaced, 1 unchanged, 1 failed\n");
  }
}
