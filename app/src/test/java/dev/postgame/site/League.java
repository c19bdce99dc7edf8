package dev.postgame.site;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small season whose figures can be counted by eye, and ways to look into a site. */
public final class League {
  private League() {}

  /**
   * Writes a match on a day of May 2030. Each kill is a killer, a victim and a weapon, such as
   * {@code "a1 b1 rifle"}; red is a1 to a3, and blue b1 to b3.
   */
  public static Path match(Path logs, String id, int day, String map, String... kills)
      throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(
        Replays.header(
                "'match_id':'" + id + "','started_at':'2030-05-%02dT12:00:00Z'".formatted(day))
            .replace("yard", map));
    for (int i = 0; i < kills.length; i++) {
      String[] kill = kills[i].split(" ", -1);
      long time = 1000L * (i + 1) + day;
      lines.add("%d spawn %s 'x':10,'y':10".formatted(time, kill[0]));
      lines.add("%d spawn %s 'x':%d,'y':30".formatted(time, kill[1], 20 + day));
      lines.add(
          "%d kill %s %s 'weapon':'%s','x':%d,'y':30"
              .formatted(time + 1, kill[0], kill[1], kill[2], 20 + day));
    }
    lines.add("60000 match_end");
    return Files.writeString(
        Files.createDirectories(logs).resolve(id + ".jsonl"),
        Replays.text(lines.toArray(String[]::new)));
  }

  /** Red wins the first two, and blue the third. */
  public static Path ofThree(Path logs) throws IOException {
    match(logs, "one", 1, "yard", "a1 b1 rifle", "a1 b2 knife", "b1 a2 rifle");
    match(logs, "two", 2, "dock", "a1 b1 rifle", "a1 b1 rifle", "a1 b3 rifle");
    match(logs, "three", 3, "yard", "b1 a1 knife");
    return logs;
  }

  static JsonNode dataOf(Path page) throws IOException {
    return new ObjectMapper()
        .readTree(Files.readString(page).split("type=\"application/json\">|</script>", -1)[1]);
  }

  /** Returns each row of a page's table as these columns' values, with spaces between. */
  static List<String> rows(JsonNode table, String... keys) {
    List<String> columns = table.get("columns").findValuesAsText("key");
    return table
        .get("rows")
        .valueStream()
        .map(
            row ->
                Stream.of(keys)
                    .map(key -> row.get(columns.indexOf(key)).asText())
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  static JsonNode table(JsonNode tables, String key) {
    return tables
        .valueStream()
        .filter(table -> table.get("key").asText().equals(key))
        .findFirst()
        .orElseThrow();
  }

  static List<String> listed(Path site) throws IOException {
    return rows(dataOf(site.resolve("index.html")).get("matches"), "report");
  }

  /** Returns each file's content, by its address. */
  static Map<String, String> filesUnder(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        files.put(
            root.relativize(file).toString().replace('\\', '/'),
            Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }
}
