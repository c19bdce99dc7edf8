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
        Findings.title(comparison),
        "groups",
        Findings.headings(comparison),
        "sizes",
        Findings.sizes(comparison),
        "outcome",
        Findings.outcome(comparison),
        "method",
        Findings.METHOD,
        "leading",
        each(Findings.leading(comparison), comparison.changes()::indexOf),
        "open",
        each(Findings.open(comparison), comparison.changes()::indexOf),
        "changes",
        each(comparison.changes(), ComparisonData::change),
        "boundsOutcome",
        Findings.boundsOutcome(comparison),
        "bounds",
        each(
            comparison.bounds(),
            bound ->
                object("status", Findings.word(bound.status()), "text", Findings.sentence(bound))),
        "caveats",
        each(
            comparison.caveats().listed(),
            each -> object("severity", Findings.word(each.severity()), "text", each.message())),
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
        Findings.sentence(change),
        "verdict",
        Findings.word(change.verdict()),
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
