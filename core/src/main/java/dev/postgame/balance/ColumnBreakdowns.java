package dev.postgame.balance;

import dev.postgame.balance.Breakdown.Kept;
import dev.postgame.balance.FigureFormula.Per;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the figures of any table from what its columns say of themselves: for the whole match, and
 * for each value of its first column of text.
 */
public final class ColumnBreakdowns {
  private record Plan(
      List<Column> columns,
      List<FigureFormula> whole,
      @Nullable Column subject,
      List<FigureFormula> ofSubjects) {}

  /** By table. Nearly every match has the columns of the one before. */
  private final Map<String, Plan> plans = new HashMap<>();

  /** Returns the breakdowns of all tables but some. */
  public List<Breakdown> of(MatchView match, Set<String> except) {
    List<Breakdown> all = new ArrayList<>();
    for (Table table : match.tables()) {
      if (except.contains(table.key())) {
        continue;
      }
      Plan plan = plans.get(table.key());
      if (plan == null || !plan.columns.equals(table.columns())) {
        plan = plan(table, match.report().players().columns());
        plans.put(table.key(), plan);
      }
      all.add(Breakdown.whole(table, plan.whole));
      if (table.key().equals("teams")) {
        all.add(
            new Breakdown(
                table, Columns.NAME, row -> teamName(match, row), plan.ofSubjects, Kept.RECURRING));
      } else if (plan.subject != null) {
        all.add(Breakdown.by(plan.subject, table, plan.ofSubjects, Kept.IF_SEVERAL));
      }
    }
    return all;
  }

  static String teamName(MatchView match, Row team) {
    return Objects.requireNonNullElse(
        match.career(match.report().teams(), team), String.valueOf(team.text("id")));
  }

  private static Plan plan(Table table, List<Column> ofPlayers) {
    boolean isPlayers = table.key().equals("players");
    boolean isTeams = table.key().equals("teams");
    Set<String> parts =
        table.columns().stream()
            .flatMap(
                column ->
                    column.total() instanceof Total.Ratio ratio
                        ? Stream.of(ratio.numerator(), ratio.denominator())
                        : Stream.empty())
            .collect(Collectors.toSet());
    // A minor column that is part of a ratio is there for the ratio's sake.
    List<Column> figures =
        table.columns().stream()
            .filter(column -> column.type().isNumeric() && column.total() != Total.Simple.NONE)
            .filter(column -> column.primary() || !parts.contains(column.key()))
            .toList();
    List<FigureFormula> whole = new ArrayList<>();
    List<FigureFormula> ofSubjects = new ArrayList<>();
    for (Column column : figures) {
      if (isPlayers || ofPlayers.stream().noneMatch(own -> own.key().equals(column.key()))) {
        whole.add(formula(column, Per.MATCH, " per match"));
      }
      ofSubjects.add(
          formula(
              column,
              isPlayers || isTeams ? Per.ROW : Per.MATCH,
              isPlayers ? " per player" : " per match"));
    }
    if (isPlayers
        || (figures.isEmpty() && !isTeams)
        || table.columns().stream().anyMatch(column -> column.type() == Column.Type.TIME)) {
      whole.add(rowCount(table));
      ofSubjects.add(rowCount(table));
    }
    return new Plan(table.columns(), whole, subject(table).orElse(null), ofSubjects);
  }

  private static Optional<Column> subject(Table table) {
    return table.columns().stream()
        .filter(column -> column.type() == Column.Type.TEXT)
        .filter(column -> !column.key().equals("id") && !column.key().equals("name"))
        .findFirst();
  }

  static FigureFormula formula(Column column, Per perOfSums, String suffix) {
    if (column.total() instanceof Total.Ratio) {
      return FigureFormula.ratio(column);
    }
    return new FigureFormula(
        new Column(
            column.key(),
            column.label() + (column.total() == Total.Simple.SUM ? suffix : ""),
            column.type() == Column.Type.COUNT ? Column.Type.AMOUNT : column.type(),
            column.unit(),
            column.definition(),
            column.total(),
            column.primary()),
        column.key(),
        column.total() == Total.Simple.SUM ? perOfSums : Per.EXTREME);
  }

  private static FigureFormula rowCount(Table table) {
    return new FigureFormula(
        Column.of(
            "rows",
            table.title() + " per match",
            Column.Type.AMOUNT,
            "The rows of this table in a match."),
        null,
        Per.MATCH);
  }
}
