package dev.postgame.output.comparison;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Comparison.Interval;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that {@code compare.html} shows. Its numbers come as text, as on a terminal. */
final class ComparisonData {
  private ComparisonData() {}

  static Map<String, @Nullable Object> of(Comparison comparison, List<?> maps) {
    return object(
        "title",
        ComparisonSentences.title(comparison),
        "groups",
        ComparisonSentences.headings(comparison),
        "sizes",
        ComparisonSentences.sizes(comparison),
        "outcome",
        ComparisonSentences.outcome(comparison),
        "method",
        ComparisonSentences.METHOD,
        "leading",
        each(ComparisonSentences.leading(comparison), comparison.changes()::indexOf),
        "rest",
        ComparisonSentences.rest(comparison),
        "open",
        each(ComparisonSentences.open(comparison), comparison.changes()::indexOf),
        "changes",
        each(comparison.changes(), ComparisonData::change),
        "boundsOutcome",
        ComparisonSentences.boundsOutcome(comparison),
        "bounds",
        each(
            comparison.bounds(),
            bound ->
                object(
                    "status",
                    ComparisonSentences.word(bound.status()),
                    "text",
                    ComparisonSentences.sentence(bound))),
        "caveats",
        each(
            comparison.caveats().listed(),
            each ->
                object(
                    "severity", ComparisonSentences.word(each.severity()), "text", each.message())),
        "maps",
        maps);
  }

  private static Object change(Change change) {
    FigureText text = FigureText.of(change.subject().metric(), change.a(), change.b());
    Interval interval = change.interval();
    return object(
        "table",
        change.subject().tableTitle(),
        "row",
        change.subject().row(),
        "metric",
        change.subject().metric().label(),
        "definition",
        change.subject().metric().definition(),
        "sentence",
        ComparisonSentences.sentence(change),
        "verdict",
        ComparisonSentences.word(change.verdict()),
        "a",
        change.a(),
        "b",
        change.b(),
        "interval",
        interval == null ? null : List.of(interval.low(), interval.high()),
        "text",
        object(
            "a",
            text.value(change.a()),
            "b",
            text.value(change.b()),
            "difference",
            text.difference(change.b() - change.a()),
            "interval",
            text.ofDifference(interval)));
  }
}
