package dev.postgame.balance;

import dev.postgame.model.Row;
import dev.postgame.statistics.GroupSample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Adds up the breakdowns of one group of matches. */
public final class FigureTotals {
  /** How many subjects a table may have. More are free text, not kinds of thing. */
  public static final int MOST_SUBJECTS = 1000;

  /** What a figure means, whatever its subject. */
  public record Meaning(
      String tableTitle, FigureFormula formula, boolean ofTrials, Breakdown.Kept kept) {}

  private final Map<FigureId, Meaning> meanings = new HashMap<>();
  private final GroupSample<FigureId> sample = new GroupSample<>(FigureTotals::base);
  private final Map<String, Map<String, Subject>> subjects = new HashMap<>();
  private final Set<String> withSeveral = new TreeSet<>();
  private final Set<String> cut = new TreeSet<>();
  private long matches;

  private static final class Subject {
    long matches;
    long lastMatch;
  }

  public void add(List<Breakdown> breakdowns, String stratum) {
    matches++;
    sample.nextMatch(stratum);
    for (Breakdown breakdown : breakdowns) {
      Map<String, List<Row>> bySubject = bySubject(breakdown);
      breakdown.formulas().forEach(formula -> add(breakdown, formula, bySubject));
    }
  }

  public long matches() {
    return matches;
  }

  public GroupSample<FigureId> sample() {
    return sample;
  }

  public Optional<Meaning> meaning(FigureId figure) {
    return Optional.ofNullable(meanings.get(base(figure)));
  }

  /** Returns whether a subject is worth a row here. */
  public boolean keeps(FigureId figure, Breakdown.Kept kept) {
    return switch (kept) {
      case ALL -> true;
      case RECURRING -> 2 * matchesWith(figure.table(), String.valueOf(figure.row())) >= matches;
      case IF_SEVERAL -> withSeveral.contains(figure.table());
    };
  }

  /** Returns the keys of the tables that had too many subjects. */
  public Set<String> cutTables() {
    return cut;
  }

  long matchesWith(String table, String subject) {
    return subjects.getOrDefault(table, Map.of()).getOrDefault(subject, new Subject()).matches;
  }

  /** Stands for the figure of any subject. It is a base only if a match adds one. */
  private static FigureId base(FigureId figure) {
    return new FigureId(figure.table(), figure.row() == null ? null : "", figure.metric());
  }

  private Map<String, List<Row>> bySubject(Breakdown breakdown) {
    String table = breakdown.table().key();
    Map<String, List<Row>> rows = new LinkedHashMap<>();
    for (Row row : breakdown.table().rows()) {
      String name = breakdown.subjectOf().apply(row);
      if (name != null && (breakdown.subject() == null || admits(table, name))) {
        rows.computeIfAbsent(name, unused -> new ArrayList<>()).add(row);
      }
    }
    if (rows.size() > 1) {
      withSeveral.add(table);
    }
    return rows;
  }

  private boolean admits(String table, String name) {
    Map<String, Subject> known = subjects.computeIfAbsent(table, unused -> new HashMap<>());
    if (known.size() == MOST_SUBJECTS && !known.containsKey(name)) {
      cut.add(table);
      return false;
    }
    Subject subject = known.computeIfAbsent(name, unused -> new Subject());
    subject.matches += subject.lastMatch == matches ? 0 : 1;
    subject.lastMatch = matches;
    return true;
  }

  private void add(Breakdown breakdown, FigureFormula formula, Map<String, List<Row>> bySubject) {
    String table = breakdown.table().key();
    String metric = formula.column().key();
    boolean whole = breakdown.subject() == null;
    FigureId any = new FigureId(table, whole ? null : "", metric);
    meanings.computeIfAbsent(
        any,
        unused ->
            new Meaning(
                breakdown.table().title(),
                formula,
                formula.isOfTrials(breakdown.table().columns()),
                breakdown.kept()));
    Double shared = sharedDenominator(formula, breakdown.table().rows());
    if (shared != null) {
      sample.addBase(any, shared);
    }
    bySubject.forEach(
        (name, rows) -> {
          FigureFormula.Fraction own = formula.in(rows);
          if (own != null) {
            sample.add(
                new FigureId(table, whole ? null : name, metric),
                own.numerator(),
                shared == null ? own.denominator() : shared);
          }
        });
  }

  /** A table with no rows has had nothing; one whose rows all lack a value does not know. */
  private static @Nullable Double sharedDenominator(FigureFormula formula, List<Row> rows) {
    if (formula.per() != FigureFormula.Per.MATCH
        && formula.per() != FigureFormula.Per.ALL_SUBJECTS) {
      return null;
    }
    FigureFormula.Fraction all = formula.in(rows);
    if (formula.per() == FigureFormula.Per.MATCH) {
      return all != null || rows.isEmpty() ? Double.valueOf(1) : null;
    }
    return all == null ? null : Double.valueOf(all.numerator());
  }
}
