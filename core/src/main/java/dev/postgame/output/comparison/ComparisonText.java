package dev.postgame.output.comparison;

import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.BoundCheck;
import dev.postgame.model.Comparison.BoundStatus;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.output.text.TextPage;
import dev.postgame.output.text.TextPage.TextColumn;
import dev.postgame.report.NumberText;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/** Tells of a comparison on a terminal, or in Markdown that is short enough for a pull request. */
public final class ComparisonText {
  private static final int MOST_ROWS = 20;

  private final TextPage page;
  private final Comparison comparison;

  private ComparisonText(TextPage page, Comparison comparison) {
    this.page = page;
    this.comparison = comparison;
  }

  /** Writes the findings, or with {@code whole} every figure too. */
  public static void write(Comparison comparison, TextPage page, boolean whole) throws IOException {
    ComparisonText text = new ComparisonText(page, comparison);
    page.title(ComparisonSentences.title(comparison));
    page.line(ComparisonSentences.sizes(comparison) + ".");
    text.caveats(Severity.WARNING);
    text.bounds(whole);
    text.sentences(
        ComparisonSentences.outcome(comparison), ComparisonSentences.leading(comparison));
    String rest = ComparisonSentences.rest(comparison);
    if (rest != null) {
      page.line(rest);
    }
    if (comparison.clearChanges().isEmpty() && !ComparisonSentences.open(comparison).isEmpty()) {
      text.sentences("Nearest to clear, and perhaps chance", ComparisonSentences.open(comparison));
    }
    text.table(whole);
    page.aside(ComparisonSentences.METHOD);
    text.caveats(Severity.NOTE);
  }

  private void caveats(Severity severity) throws IOException {
    for (Problem caveat : comparison.caveats().listed()) {
      if (caveat.severity() == severity) {
        page.line((severity == Severity.WARNING ? "Warning: " : "") + caveat.message());
      }
    }
  }

  private void bounds(boolean whole) throws IOException {
    if (!comparison.bounds().isEmpty()) {
      page.heading("Bounds: " + ComparisonSentences.boundsOutcome(comparison));
    }
    for (BoundCheck bound : comparison.bounds()) {
      if (whole || bound.status() != BoundStatus.KEPT) {
        page.line(ComparisonSentences.sentence(bound));
      }
    }
  }

  private void sentences(String heading, List<Change> changes) throws IOException {
    page.heading(heading);
    for (Change change : changes) {
      page.line(ComparisonSentences.sentence(change));
    }
  }

  private void table(boolean whole) throws IOException {
    List<Change> all = comparison.changes();
    int shown = Math.min(MOST_ROWS, Math.max(MOST_ROWS / 2, comparison.clearChanges().size()));
    List<Change> rows = whole ? all : all.subList(0, Math.min(shown, all.size()));
    if (rows.isEmpty()) {
      return;
    }
    List<String> headings = ComparisonSentences.headings(comparison);
    page.heading("Figures, the clearest first");
    page.table(
        List.of(
            column(
                "Figure",
                false,
                rows,
                (change, text) -> ComparisonSentences.name(change.subject())),
            column(headings.get(0), true, rows, (change, text) -> text.value(change.a())),
            column(headings.get(1), true, rows, (change, text) -> text.value(change.b())),
            column(
                "Change", true, rows, (change, text) -> text.difference(change.b() - change.a())),
            column(
                "95% interval", true, rows, (change, text) -> text.ofDifference(change.interval())),
            column(
                "Verdict",
                false,
                rows,
                (change, text) -> ComparisonSentences.word(change.verdict()))),
        1);
    if (rows.size() < all.size()) {
      page.aside(
          "... and "
              + NumberText.counted(all.size() - (long) rows.size(), "more figure", "more figures")
              + ": --all shows them.");
    }
  }

  private static TextColumn column(
      String heading,
      boolean numeric,
      List<Change> rows,
      BiFunction<Change, FigureText, String> cell) {
    return new TextColumn(
        heading,
        numeric,
        rows.stream()
            .map(row -> cell.apply(row, FigureText.of(row.subject().metric(), row.a(), row.b())))
            .toList());
  }
}
