package dev.postgame.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A folder of logs with a mapping beside them. */
abstract class WithMappedLogs {
  static final String MAPPING =
      """
      game: arena
      match: match_id
      time: elapsed
      time_unit: s
      type: event
      player: user
      team: side
      x: px
      y: py
      events:
        Spawned: spawn
        Died: {as: kill, player: killer, target: user}
        Looted: {as: x-loot, fields: {value: gold}}
      statistics:
        - {key: gold, event: x-loot, field: value, total: sum}
      """;

  /** The kill is out of order, and 007 is no number. */
  static final String CSV =
      """
      match_id,elapsed,event,user,side,px,py,killer,gold
      m1,0,Spawned,007,red,1,1,,
      m1,0,Spawned,Zoë,blue,50,50,,
      m1,3,Died,Zoë,blue,40.5,50,007,
      m1,2.5,Looted,007,red,10,10,,30
      """;

  @TempDir Path folder;

  Path logs() {
    return folder.resolve("logs");
  }

  Path write(String name, String text) {
    try {
      Path file = logs().resolve(name);
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Cli run(String command, Object... flags) {
    return Cli.run(Stream.concat(Stream.of(command, logs()), Stream.of(flags)).toArray());
  }

  /** Returns the events of the converted replays, with single quotes. */
  static List<String> events(Cli converted) {
    return converted
        .out()
        .lines()
        .filter(line -> line.startsWith("{\"t\":"))
        .map(line -> line.replace('"', '\''))
        .toList();
  }

  static JsonNode row(JsonNode match, String table, String id) {
    return match
        .get(table)
        .valueStream()
        .filter(row -> row.get("id").asText().equals(id))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + id + " in " + match.get(table)));
  }
}
