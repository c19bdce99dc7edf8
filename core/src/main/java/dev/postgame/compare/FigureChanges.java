package dev.postgame.compare;

import dev.postgame.balance.Breakdown;
import dev.postgame.balance.FigureFormula;
import dev.postgame.balance.FigureId;
import dev.postgame.balance.FigureTotals;
import dev.postgame.balance.FigureTotals.Meaning;
import dev.postgame.model.Comparison.BoundCheck;
import dev.postgame.model.Comparison.Change;
import dev.postgame.model.Comparison.Interval;
import dev.postgame.model.Comparison.Subject;
import dev.postgame.model.Comparison.Verdict;
import dev.postgame.model.Problem;
import dev.postgame.report.NumberText;
import dev.postgame.spi.ProblemLog;
import dev.postgame.statistics.Estimate;
import dev.postgame.statistics.GroupDifference;
import dev.postgame.statistics.RatioSums;
import dev.postgame.statistics.Significance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets the figures of two groups against each other, and the second's against bounds. */
final class FigureChanges {
  private static final Comparator<FigureId> BY_NAME =
      Comparator.comparing(FigureId::table)
          .thenComparing(FigureId::row, Comparator.nullsFirst(Comparator.naturalOrder()))
          .thenComparing(FigureId::metric);

  /** A figure that is 0 in both groups is not compared. Sums that cancel out leave this little. */
  private static final double NOTHING = 1e-12;

  private record Compared(FigureId figure, GroupDifference groups) {}

  private final FigureTotals a;
  private final FigureTotals b;
  private final Map<FigureId, Meaning> figures = new TreeMap<>(BY_NAME);

  FigureChanges(FigureTotals a, FigureTotals b) {
    this.a = a;
    this.b = b;
    for (FigureTotals group : List.of(a, b)) {
      for (FigureId figure : group.sample().figures()) {
        group
            .meaning(figure)
            .filter(meaning -> meaning.formula().per() != FigureFormula.Per.NOTHING)
            .filter(meaning -> isKept(figure, meaning.kept()))
            .ifPresent(meaning -> figures.put(figure, meaning));
      }
    }
  }

  /** Returns the changes of the figures named, or of all if none is, the clearest first. */
  List<Change> changes(List<FigureSelector> only, ProblemLog caveats) {
    List<Compared> compared =
        new ArrayList<>(
            (only.isEmpty() ? figures.keySet().stream() : only.stream().flatMap(this::named))
                .distinct()
                .map(this::compare)
                .filter(each -> !(Math.abs(each.groups.a()) + Math.abs(each.groups.b()) < NOTHING))
                .toList());
    int all = compared.size();
    boolean anySpread = Math.min(a.matches(), b.matches()) > 1;
    compared.removeIf(
        each -> !each.groups.isKnown() || (anySpread && each.groups.difference() == null));
    compared.sort(
        Comparator.<Compared>comparingDouble(each -> each.groups.p())
            .thenComparingDouble(each -> -Math.abs(each.groups.z())));
    Predicate<GroupDifference> clear =
        Significance.amongFigures(
            compared.stream().map(Compared::groups).toList(), Significance.LEVEL);
    List<Change> changes =
        compared.stream()
            .map(each -> change(each, clear.test(each.groups), compared.size()))
            .toList();
    warnIfTooFew(changes, caveats);
    if (compared.size() < all) {
      caveats.note(
          null,
          0,
          "left-out",
          "Not compared, for want of two matches in each group: "
              + NumberText.counted(all - (long) compared.size(), "figure", "figures")
              + ".");
    }
    return changes;
  }

  List<BoundCheck> check(List<FigureLimit> bounds) {
    List<BoundCheck> checks = new ArrayList<>();
    for (FigureLimit bound : bounds) {
      int before = checks.size();
      for (FigureId figure : named(bound.figures()).toList()) {
        RatioSums sums = b.sample().total(figure);
        if (!Double.isNaN(sums.value())) {
          checks.add(bound.check(subject(figure), sums, meaning(figure).ofTrials()));
        }
      }
      if (checks.size() == before) {
        throw new IllegalArgumentException(
            "the second group has no value for " + Problem.quote(bound.figures().text()));
      }
    }
    checks.sort(Comparator.comparing(BoundCheck::status));
    return checks;
  }

  private boolean isKept(FigureId figure, Breakdown.Kept kept) {
    return kept == Breakdown.Kept.RECURRING
        ? a.keeps(figure, kept) && b.keeps(figure, kept)
        : a.keeps(figure, kept) || b.keeps(figure, kept);
  }

  private Stream<FigureId> named(FigureSelector selector) {
    if (figures.keySet().stream().noneMatch(selector::names)) {
      List<String> metrics =
          figures.keySet().stream()
              .filter(figure -> figure.table().equals(selector.table()))
              .map(figure -> figure.table() + "." + figure.metric())
              .distinct()
              .toList();
      List<String> tables = figures.keySet().stream().map(FigureId::table).distinct().toList();
      throw new IllegalArgumentException(
          "these matches have no figure "
              + Problem.quote(selector.text())
              + "; they have "
              + String.join(", ", metrics.isEmpty() ? tables : metrics));
    }
    return figures.keySet().stream().filter(selector::names);
  }

  private Compared compare(FigureId figure) {
    return new Compared(
        figure, GroupDifference.of(a.sample(), b.sample(), figure, meaning(figure).ofTrials()));
  }

  private Change change(Compared compared, boolean clear, int count) {
    GroupDifference groups = compared.groups;
    Estimate difference = groups.difference();
    Interval interval = null;
    if (difference != null) {
      double margin = difference.margin();
      interval = new Interval(difference.value() - margin, difference.value() + margin);
    }
    Long needed = clear ? null : groups.matchesNeeded(count);
    // A figure that few matches know, such as a rare weapon's, needs that many more of them.
    double rarity = (double) (a.matches() + b.matches()) / (groups.matchesA() + groups.matchesB());
    return new Change(
        subject(compared.figure),
        groups.a(),
        groups.b(),
        interval,
        !clear ? Verdict.UNCLEAR : groups.z() > 0 ? Verdict.UP : Verdict.DOWN,
        needed == null ? null : roughly(needed * rarity));
  }

  private void warnIfTooFew(List<Change> changes, ProblemLog caveats) {
    if (!Significance.isAttainable(a.matches(), b.matches(), changes.size())) {
      long fewest = Significance.fewestMatches(changes.size());
      caveats.warning(
          null,
          0,
          "too-few-matches",
          "Too few matches: with %d and %d, no difference among %s can be told from chance. The starkest would need about %d matches in each group, and one as large as the spread between matches about %d."
              .formatted(
                  a.matches(),
                  b.matches(),
                  NumberText.counted(changes.size(), "figure", "figures"),
                  fewest,
                  roughly(Significance.matchesForOneDeviation(changes.size()))));
    }
  }

  /** Rounds up to two digits: it is an estimate from an estimate. */
  private static long roughly(double count) {
    long step = 1;
    while (count / step > 100) {
      step *= 10;
    }
    return (long) Math.ceil(count / step) * step;
  }

  private Meaning meaning(FigureId figure) {
    return Objects.requireNonNull(figures.get(figure));
  }

  private Subject subject(FigureId figure) {
    Meaning meaning = meaning(figure);
    return new Subject(
        figure.table(), meaning.tableTitle(), figure.row(), meaning.formula().column());
  }
}
