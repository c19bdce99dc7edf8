package dev.postgame.site.profile;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.league.Outcome;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A subject's matches, results and figures, split by something: by map, by weapon, by opponent. */
final class SplitTotals {
  private static final Column MATCHES = count("matches", "Matches", "Matches taken part in.");
  private static final Column WON = count("matches_won", "Won", "Matches won.");
  private static final Column DRAWN = count("matches_drawn", "Drawn", "Matches drawn.");
  private static final Column LOST = count("matches_lost", "Lost", "Matches lost.");
  private static final Column WIN_RATE =
      Column.of("win_rate", "Win rate", Column.Type.SHARE, "Of the matches with a known result.");

  /** How the match with this number ended for a team. */
  record Result(int match, @Nullable String team, @Nullable Outcome outcome) {
    static Result of(SeasonMatch match, SeasonMatch.@Nullable Team team) {
      return team == null
          ? new Result(match.number(), null, null)
          : new Result(match.number(), team.row(), team.outcome());
    }

    /** For a count of matches alone. */
    Result forAnyTeam() {
      return new Result(match, null, null);
    }
  }

  /** One row's totals. */
  final class Group {
    private RowTotal total = new RowTotal();
    private final List<Result> ofLastMatch = new ArrayList<>(2);
    private final int[] outcomes = new int[Outcome.values().length];
    private int matches;

    /** A match counts once for each team, however many rows it gives. */
    Group count(Result result) {
      if (!ofLastMatch.isEmpty() && ofLastMatch.get(0).match != result.match) {
        ofLastMatch.clear();
      }
      if (!ofLastMatch.contains(result)) {
        ofLastMatch.add(result);
        matches++;
        if (result.outcome != null) {
          outcomes[result.outcome.ordinal()]++;
        }
      }
      return this;
    }

    void add(Table table, Row row) {
      total.add(figures.among(table), row);
    }

    void add(Table table, List<Row> rows) {
      rows.forEach(row -> add(table, row));
    }

    private Row.Builder row() {
      Row.Builder row = total.row(figures.all()).set(MATCHES, matches);
      int won = outcomes[Outcome.WON.ordinal()];
      int drawn = outcomes[Outcome.DRAWN.ordinal()];
      int lost = outcomes[Outcome.LOST.ordinal()];
      return won + drawn + lost == 0
          ? row
          : row.set(WON, won)
              .set(DRAWN, drawn)
              .set(LOST, lost)
              .set(WIN_RATE, (double) won / (won + drawn + lost));
    }
  }

  private final String key;
  private final String title;
  private final List<Column> by;
  private final FigureColumns figures;
  private final Map<List<@Nullable String>, Group> groups = new LinkedHashMap<>();

  SplitTotals(String key, String title, List<Column> by, Predicate<Column> wanted) {
    this.key = key;
    this.title = title;
    this.by = by;
    this.figures = new FigureColumns(wanted);
  }

  String key() {
    return key;
  }

  Group of(@Nullable String value) {
    return of(Collections.singletonList(value));
  }

  /** Returns the group with the row's own values in the columns that it is split by. */
  Group of(Row row) {
    List<@Nullable String> values = new ArrayList<>(by.size());
    by.forEach(column -> values.add(row.text(column.key())));
    return of(values);
  }

  private Group of(List<@Nullable String> values) {
    return groups.computeIfAbsent(values, unused -> new Group());
  }

  Object state() {
    return object(
        "key",
        key,
        "title",
        title,
        "by",
        each(by, ReportEncoder::column),
        "figures",
        figures.state(),
        "groups",
        each(
            List.copyOf(groups.entrySet()),
            group ->
                List.of(
                    group.getKey(),
                    group.getValue().matches,
                    group.getValue().outcomes,
                    group.getValue().total.parts())));
  }

  static SplitTotals restored(JsonValue state, Predicate<Column> wanted) {
    SplitTotals split =
        new SplitTotals(
            state.get("key").text(),
            state.get("title").text(),
            state.get("by").each(ReportDecoder::column),
            wanted);
    split.restore(state);
    return split;
  }

  void restore(JsonValue state) {
    figures.restore(state.get("figures"));
    for (JsonValue saved : state.get("groups").each(Function.identity())) {
      Group group = of(saved.get(0).each(JsonValue::textOrNull));
      group.matches = (int) saved.get(1).whole();
      Arrays.setAll(group.outcomes, i -> (int) saved.get(2).get(i).whole());
      group.total = restoredTotal(saved.get(3));
    }
  }

  /** JSON has no number for a sum that has overflowed. */
  static RowTotal restoredTotal(JsonValue parts) {
    return RowTotal.from(
        parts.fields(pair -> pair.each(part -> part.plain() == null ? Double.NaN : part.number())));
  }

  /** Returns the rows with the most matches first. */
  Table table() {
    List<Row> rows = new ArrayList<>();
    groups.entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<List<@Nullable String>, Group> group) -> -group.getValue().matches)
                .thenComparing(group -> group.getKey().toString()))
        .forEach(
            group -> {
              Row.Builder row = group.getValue().row();
              for (int i = 0; i < by.size(); i++) {
                row.set(by.get(i), group.getKey().get(i));
              }
              rows.add(row.build());
            });
    boolean anyDraw =
        groups.values().stream().anyMatch(group -> group.outcomes[Outcome.DRAWN.ordinal()] > 0);
    Map<String, Column> columns = new LinkedHashMap<>();
    Stream.of(
            by,
            List.of(MATCHES, WON),
            anyDraw ? List.of(DRAWN) : List.<Column>of(),
            List.of(LOST, WIN_RATE),
            figures.all())
        .flatMap(List::stream)
        .forEach(column -> columns.putIfAbsent(column.key(), column));
    return new Table(key, title, "", List.copyOf(columns.values()), rows);
  }

  private static Column count(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.COUNT, definition).totalled(Total.Simple.NONE);
  }
}
