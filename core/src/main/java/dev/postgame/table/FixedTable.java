package dev.postgame.table;

import static dev.postgame.table.StoredColumn.json;
import static dev.postgame.table.StoredColumn.number;
import static dev.postgame.table.StoredColumn.text;
import static dev.postgame.table.StoredColumn.whole;

import dev.postgame.model.Moment;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.ScoreChange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table that every game fills alike. Each row begins with {@link MatchKey#COLUMN}, which is not
 * among the columns here.
 */
public record FixedTable<T>(
    String name, Function<StoredMatch, List<T>> items, List<StoredColumn<T>> columns) {
  public static final FixedTable<StoredMatch> MATCHES =
      new FixedTable<>(
          "matches",
          List::of,
          List.of(
              text("id", match -> match.report().id()),
              text("game", match -> match.report().game()),
              new StoredColumn<>(
                  "started_at", StoredType.TIMESTAMP, match -> match.report().startedAt()),
              whole("duration_ms", match -> match.report().durationMs()),
              text("map", match -> match.report().map()),
              text("winner", match -> match.report().winner()),
              whole("events_read", match -> match.report().events().read()),
              whole("events_skipped", match -> match.report().events().skipped()),
              json("details", match -> details(match.report())),
              json("problem_counts", match -> match.report().problems().counts()),
              text("match_uid", StoredMatch::uid),
              json("analysis", StoredMatch::analysis),
              text("source", match -> match.report().source()),
              text("game_tag", match -> GameTag.of(match.report()))));
  static final FixedTable<ScoreChange> SCORES =
      new FixedTable<>(
          "scores",
          match -> match.report().score(),
          List.of(
              whole("t", ScoreChange::t),
              text("team", ScoreChange::team),
              number("score", ScoreChange::score)));
  public static final FixedTable<Moment> MOMENTS =
      new FixedTable<>(
          "moments",
          match -> match.report().moments(),
          List.of(
              whole("t", Moment::t),
              whole("end", Moment::end),
              text("kind", Moment::kind),
              text("text", Moment::text),
              new StoredColumn<>("players", StoredType.TEXT_LIST, Moment::players),
              number("importance", Moment::importance)));
  public static final FixedTable<Problem> PROBLEMS =
      new FixedTable<>(
          "problems",
          match -> match.report().problems().listed(),
          List.of(
              text("file", Problem::file),
              whole("line", Problem::line),
              text("severity", problem -> problem.severity().key()),
              text("code", Problem::code),
              text("message", Problem::message)));

  public static final List<FixedTable<?>> ALL = List.of(MATCHES, SCORES, MOMENTS, PROBLEMS);

  /** Returns an item's values by the names of their columns, in order. */
  public Map<String, @Nullable Object> row(T item) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    columns.forEach(column -> row.put(column.name(), column.value().apply(item)));
    return row;
  }

  public Stream<Map<String, @Nullable Object>> rows(StoredMatch match) {
    return items.apply(match).stream().map(this::row);
  }

  private static Map<String, @Nullable Object> details(Report report) {
    Map<String, @Nullable Object> details = new LinkedHashMap<>();
    report.details().forEach(fact -> details.put(fact.key(), fact.value()));
    return details;
  }
}
