package dev.postgame.anonymize;

import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.report.CorrectionMarks;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The stand-ins for one match's players, and for its teams that are a single player. */
final class MatchStandIns {
  private final StandInNames standIns;
  private final Map<String, String> names = new HashMap<>();
  private final Set<String> teamsOfOne = new HashSet<>();

  MatchStandIns(StandInNames standIns) {
    this.standIns = standIns;
  }

  /** Gives the report's players and files their stand-ins, if they have none yet. */
  void learn(Report report) {
    for (Row row : report.players().rows()) {
      String id = String.valueOf(row.text("id"));
      standIns.learn(id, row.text("name"));
      standIns.learn(id, row.text(CorrectionMarks.LOGGED_NAME.key()));
      names.put(id, String.valueOf(row.text("name")));
      if (report
          .teams()
          .row(id)
          .filter(team -> Objects.equals(team.text("name"), row.text("name")))
          .isPresent()) {
        teamsOfOne.add(id);
      }
    }
    report.files().forEach(standIns::file);
  }

  Set<String> teamsOfOne() {
    return teamsOfOne;
  }

  /** Replaces the names in a text about these players, theirs even if they look like counts. */
  String textAbout(String text, Collection<String> players) {
    return standIns.text(
        text, players.stream().map(id -> names.getOrDefault(id, id)).collect(Collectors.toSet()));
  }

  @Nullable String player(@Nullable String id) {
    return id == null ? null : standIns.id(id);
  }

  String team(String id) {
    return teamsOfOne.contains(id) ? standIns.id(id) : id;
  }

  @Nullable String teamOrNull(@Nullable String id) {
    return id == null ? null : team(id);
  }

  /** Changes every text and key in a plain value. */
  static @Nullable Object within(@Nullable Object value, UnaryOperator<String> change) {
    if (value instanceof List<?> list) {
      return list.stream().map(item -> within(item, change)).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> result = new LinkedHashMap<>();
      map.forEach(
          (key, item) -> result.put(change.apply(String.valueOf(key)), within(item, change)));
      return result;
    }
    if (value instanceof Long number) {
      // It may be an account's id.
      String changed = change.apply(number.toString());
      return changed.equals(number.toString()) ? number : changed;
    }
    return value instanceof String text ? change.apply(text) : value;
  }

  static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
    return items.stream().map(change).toList();
  }
}
