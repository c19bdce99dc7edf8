package dev.postgame.output.comparison;

import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.BoundCheck;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Comparison.Subject;
import dev.postgame.model.Comparison.Verdict;
import dev.postgame.report.NumberText;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A comparison in plain words, the same on a terminal, in Markdown and on the page. */
final class ComparisonSentences {
  static final String METHOD =
      "Each match counts as one sample. Among many figures some differ by chance, so a change can be unclear although its own 95% interval does not include 0. Unclear does not mean unchanged: more matches may tell.";

  private static final int MOST_LEADING = 5;
  private static final int LONGEST_HEADING = 12;
  private static final int MOST_OPEN = 3;

  private ComparisonSentences() {}

  static String title(Comparison comparison) {
    return "From " + comparison.a().name() + " to " + comparison.b().name();
  }

  /** Returns what heads each group's column: its name, unless either is long. */
  static List<String> headings(Comparison comparison) {
    List<String> names = List.of(comparison.a().name(), comparison.b().name());
    return names.stream().allMatch(name -> name.length() <= LONGEST_HEADING)
        ? names
        : List.of("Before", "After");
  }

  static String sizes(Comparison comparison) {
    return NumberText.counted(comparison.a().matches(), "match", "matches")
        + " against "
        + NumberText.rounded((double) comparison.b().matches(), 0)
        + (comparison.like().isEmpty()
            ? ""
            : ", like with like by " + String.join(" and ", comparison.like()));
  }

  static String outcome(Comparison comparison) {
    int clear = comparison.clearChanges().size();
    return (clear == 0
            ? "No clear change"
            : NumberText.counted(clear, "clear change", "clear changes"))
        + " among "
        + NumberText.counted(comparison.changes().size(), "figure", "figures");
  }

  /** Returns the clearest changes, one for each weapon or other subject. */
  static List<Change> leading(Comparison comparison) {
    return oneEach(comparison.clearChanges(), MOST_LEADING);
  }

  /** Says where the clear changes are that have no sentence; null if all have one. */
  static @Nullable String rest(Comparison comparison) {
    int rest = comparison.clearChanges().size() - leading(comparison).size();
    return rest == 0
        ? null
        : NumberText.counted(rest, "more clear change is", "more clear changes are")
            + " among the figures below.";
  }

  /** Returns the unclear differences that more matches are likeliest to settle. */
  static List<Change> open(Comparison comparison) {
    return oneEach(
        comparison.changes().stream()
            .filter(change -> change.matchesNeeded() != null)
            .filter(
                change ->
                    change.interval() != null
                        && (change.interval().low() > 0 || change.interval().high() < 0))
            .toList(),
        MOST_OPEN);
  }

  static String sentence(Change change) {
    FigureText text = FigureText.of(change.subject().metric(), change.a(), change.b());
    boolean rose = change.b() > change.a();
    boolean clear = change.verdict() != Verdict.UNCLEAR;
    Long needed = change.matchesNeeded();
    return name(change.subject())
        + (!clear ? " went" : rose ? " rose" : " fell")
        + " from "
        + text.value(change.a())
        + " to "
        + text.value(change.b())
        + (needed == null
            ? "."
            : "; about "
                + NumberText.counted(needed, "match", "matches")
                + " in each group would tell.");
  }

  static String sentence(BoundCheck bound) {
    FigureText text = FigureText.of(bound.subject().metric(), bound.value(), bound.limit());
    String side = bound.atMost() ? "above" : "below";
    return name(bound.subject())
        + " is "
        + text.value(bound.value())
        + (bound.interval() == null ? "" : " (" + text.ofValue(bound.interval()) + ")")
        + switch (bound.status()) {
          case BROKEN -> ", which is " + side + " the bound of ";
          case UNCLEAR -> ", which may or may not be " + side + " the bound of ";
          case KEPT -> ", within the bound of ";
        }
        + text.value(bound.limit())
        + ".";
  }

  static String boundsOutcome(Comparison comparison) {
    return String.join(
        ", ",
        Arrays.stream(Comparison.BoundStatus.values())
            .map(
                status ->
                    comparison.bounds().stream().filter(bound -> bound.status() == status).count()
                        + " "
                        + word(status))
            .toList());
  }

  static String name(Subject subject) {
    String label = subject.metric().label();
    if (subject.row() == null) {
      return label;
    }
    boolean acronym = label.length() < 2 || !Character.isLowerCase(label.charAt(1));
    return subject.row()
        + ": "
        + (acronym ? label : label.substring(0, 1).toLowerCase(Locale.ROOT) + label.substring(1));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static List<Change> oneEach(List<Change> changes, int most) {
    Set<String> met = new HashSet<>();
    return changes.stream()
        .filter(change -> met.add(change.subject().table() + "." + change.subject().row()))
        .limit(most)
        .toList();
  }
}
