package dev.postgame.mapping.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the totals that a game logs into the points that a replay adds up. */
final class RunningScores {
  /** Holds teams and their totals in turn, in a line that is not yet a replay's. */
  static final String KEY = "_scores";

  private final Map<String, Double> totals = new HashMap<>();

  /** They end the line, so most lines need not be decoded. */
  static boolean areIn(byte[] line) {
    return line[line.length - 3] == ']' && new String(line, UTF_8).contains(",\"" + KEY + "\":[");
  }

  /**
   * Returns the lines for a round's or the match's end: an objective for each team that gained, and
   * then the end itself. A round goes to the team that gained most, with those points.
   */
  List<String> lines(String line) {
    Map<String, @Nullable Object> end =
        new LinkedHashMap<>(JsonValue.parse(line).fields(JsonValue::plain));
    Map<String, Double> gains = new LinkedHashMap<>();
    List<?> scores = (List<?>) requireNonNull(end.remove(KEY));
    for (int i = 0; i + 1 < scores.size(); i += 2) {
      if (scores.get(i) instanceof String team && scores.get(i + 1) instanceof Number total) {
        gains.put(team, total.doubleValue() - totals.getOrDefault(team, 0.0));
        totals.put(team, total.doubleValue());
      }
    }
    gains.values().removeIf(gain -> gain == 0);
    if ("round_end".equals(end.get("type"))) {
      end.computeIfAbsent(
          "winner", unused -> leaders(gains).size() == 1 ? leaders(gains).get(0) : null);
      Double points = gains.remove(end.get("winner"));
      end.put("points", points == null ? 0 : points);
    }
    List<String> lines = new ArrayList<>();
    gains.forEach(
        (team, gain) ->
            lines.add(
                line(
                    Json.object(
                        "t",
                        end.get("t"),
                        "type",
                        "objective",
                        "team",
                        team,
                        "name",
                        "score",
                        "points",
                        gain))));
    lines.add(line(end));
    return lines;
  }

  private static String line(Map<String, @Nullable Object> event) {
    return Json.text(event) + "\n";
  }

  private static List<String> leaders(Map<String, Double> gains) {
    return gains.keySet().stream()
        .filter(team -> Collections.max(gains.values()).equals(gains.get(team)))
        .toList();
  }
}
