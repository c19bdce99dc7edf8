package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes the breakdowns of each match. One instance serves all the matches that are to be set side
 * by side, since it names their spawn places.
 */
public final class Breakdowns {
  private static final String STEPS = "steps";

  private final SpawnBreakdown spawns = new SpawnBreakdown();
  private final ColumnBreakdowns byColumns = new ColumnBreakdowns();

  /** Returns every figure that a match has. */
  public List<Breakdown> toCompare(MatchView match) {
    List<Breakdown> all = ofKnownTables(match);
    Set<String> covered =
        all.stream().map(breakdown -> breakdown.table().key()).collect(Collectors.toSet());
    all.add(OutcomeBreakdowns.ofMatch(match));
    all.add(OutcomeBreakdowns.bySide(match));
    all.addAll(byColumns.of(match, covered));
    return all;
  }

  /** Returns those that make the balance tables. */
  List<Breakdown> toSummarize(MatchView match) {
    List<Breakdown> all = ofKnownTables(match);
    all.add(OutcomeBreakdowns.byMap(match));
    all.add(OutcomeBreakdowns.bySide(match));
    return all;
  }

  private List<Breakdown> ofKnownTables(MatchView match) {
    List<Breakdown> all = new ArrayList<>();
    match
        .table(WeaponBreakdown.KEY)
        .filter(WeaponBreakdown::suits)
        .ifPresent(table -> all.add(WeaponBreakdown.of(match, table)));
    match
        .table(SpawnBreakdown.KEY)
        .filter(SpawnBreakdown::suits)
        .ifPresent(table -> all.add(spawns.of(match, table)));
    match
        .table(STEPS)
        .filter(table -> table.columns().stream().anyMatch(own -> own.key().equals("reach_rate")))
        .ifPresent(table -> all.add(steps(table)));
    return all;
  }

  private static Breakdown steps(Table steps) {
    List<FigureFormula> formulas = new ArrayList<>();
    for (Column column : steps.columns()) {
      if (column.total() instanceof Total.Ratio) {
        formulas.add(FigureFormula.ratio(column));
      } else if (column.total() == Total.Simple.SUM) {
        formulas.add(FigureFormula.total(column));
      }
    }
    return Breakdown.by(steps.columns().get(0), steps, formulas, Breakdown.Kept.ALL);
  }
}
