package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one match, with what each is about and the figures that they give.
 *
 * @param subject the column that names the subjects, such as weapons; null for the whole match
 * @param subjectOf gives null for a row that is about no known subject
 */
public record Breakdown(
    Table table,
    @Nullable Column subject,
    Function<Row, @Nullable String> subjectOf,
    List<FigureFormula> formulas,
    Kept kept) {
  /** Which subjects are worth a row, once all matches are known. */
  public enum Kept {
    ALL,
    /** Those in at least half of the matches: the sides of a game, not a tournament's teams. */
    RECURRING,
    /** All, if any match has several. A column that never does describes the match itself. */
    IF_SEVERAL
  }

  static Breakdown whole(Table table, List<FigureFormula> formulas) {
    return new Breakdown(table, null, row -> "", formulas, Kept.ALL);
  }

  static Breakdown by(Column subject, Table table, List<FigureFormula> formulas, Kept kept) {
    return new Breakdown(table, subject, row -> row.text(subject.key()), formulas, kept);
  }
}
