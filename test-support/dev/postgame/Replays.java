package dev.postgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Small synthetic replays. JSON is written with single quotes, and events as {@code "210 kill a1
 * b1"} with any more keys after them.
 */
public final class Replays {
  public static final String MAP = "'map':{'name':'yard','width':100,'height':50}";

  /** Red is a1 to a3, blue b1 to b3. */
  public static final String HEADER = header("");

  private Replays() {}

  public static String header(String moreKeys) {
    String players =
        Stream.of("a1", "a2", "a3", "b1", "b2", "b3")
            .map(id -> "{'id':'" + id + "','team':'" + (id.startsWith("a") ? "red" : "blue") + "'}")
            .collect(Collectors.joining(","));
    return "{'type':'header',"
        + MAP
        + ",'players':["
        + players
        + "]"
        + (moreKeys.isEmpty() ? "" : "," + moreKeys)
        + "}";
  }

  public static String spawnAll(long time) {
    return Stream.of("a1", "a2", "a3", "b1", "b2", "b3")
        .map(id -> time + " spawn " + id)
        .collect(Collectors.joining("\n"));
  }

  /** Returns the lines as JSON Lines. A dash stands for an absent player. */
  public static String text(String... lines) {
    return String.join("\n", lines)
        .lines()
        .map(Replays::expand)
        .collect(Collectors.joining("\n", "", "\n"))
        .replace('\'', '"');
  }

  public static Analysis analyze(Postgame postgame, String... lines) {
    return postgame.analyze(new ByteArrayInputStream(text(lines).getBytes(UTF_8)), "test.jsonl");
  }

  public static Report report(String... lines) {
    Analysis analysis = analyze(Postgame.create().withVisuals(), lines);
    assertThat(analysis.reports()).as("%s", analysis.summary().problems()).hasSize(1);
    return analysis.reports().get(0);
  }

  /**
   * Returns the report of a match in which all six spawn at 0, on lines 2 to 7, and which ends at
   * 100 s.
   */
  public static Report match(String... events) {
    return report(HEADER, spawnAll(0), String.join("\n", events), "100000 match_end");
  }

  public static Double stat(Report report, String player, String column) {
    return report.players().row(player).orElseThrow().number(column);
  }

  /** Returns the warnings and errors as {@code code@line}. */
  public static List<String> codes(Problems problems) {
    return problems.listed().stream()
        .filter(problem -> problem.severity() != Severity.NOTE)
        .map(problem -> problem.code() + "@" + problem.line())
        .toList();
  }

  private static String expand(String line) {
    Matcher event =
        Pattern.compile("(\\d+) ([\\w-]+)(?: ([\\w-]+))?(?: (\\w+))?(?: ('.*))?").matcher(line);
    if (!event.matches()) {
      return line;
    }
    return "{'t':"
        + event.group(1)
        + ",'type':'"
        + event.group(2)
        + "'"
        + (event.group(3) == null || event.group(3).equals("-")
            ? ""
            : ",'player':'" + event.group(3) + "'")
        + (event.group(4) == null ? "" : ",'target':'" + event.group(4) + "'")
        + (event.group(5) == null ? "" : "," + event.group(5))
        + "}";
  }
}
