package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.statistics.RatioSums;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds one game's reports into its balance tables, apart for each value of some keys. */
public final class BalanceTotals {
  private static final int MOST_PARTS = 500;
  private static final Column GAME =
      Column.of("game", "Game", Column.Type.TEXT, "The game that the logs' tag names.");
  private static final Column MATCHES =
      figure(Column.of("matches", "Matches", Column.Type.COUNT, "The matches that had it."));

  /** The matches that have the same values. */
  private record Part(String game, String values) {}

  /** What is known of a table from the first match that had it. */
  private record Layout(
      Table table, Column subject, List<FigureFormula> formulas, Breakdown.Kept kept) {}

  private final Game game;
  private final List<String> keys;
  private final Column splitColumn;
  private final Breakdowns breakdowns = new Breakdowns();
  private final List<Game> games;
  private final Map<String, Layout> layouts = new LinkedHashMap<>();
  private final Map<Part, FigureTotals> parts =
      new TreeMap<>(
          Comparator.comparing(Part::game).thenComparing(Part::values, NaturalOrder.INSTANCE));
  private final Set<String> keysMet = new HashSet<>();
  private @Nullable OwnStatisticBreakdown ownStatistics;
  private long leftOut;

  /** {@code games} are all that are known; {@code keys} may be none. */
  public BalanceTotals(Game game, List<Game> games, List<String> keys) {
    this.game = game;
    this.keys = keys;
    this.games = games;
    String label = String.join(", ", keys);
    this.splitColumn =
        Column.of("group", label, Column.Type.TEXT, "The matches' values for " + label + ".");
  }

  public void add(Report report) {
    MatchView match = new MatchView(report, game);
    Part part =
        new Part(
            match.value("game"),
            keys.stream()
                .map(match::value)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(", ")));
    if (parts.size() == MOST_PARTS && !parts.containsKey(part)) {
      leftOut++;
      return;
    }
    keys.stream().filter(key -> !match.values(key).isEmpty()).forEach(keysMet::add);
    List<Breakdown> all = breakdowns.toSummarize(match);
    if (ownStatistics == null) {
      ownStatistics = new OwnStatisticBreakdown(games);
    }
    all.add(ownStatistics.of(match));
    for (Breakdown each : all) {
      layouts.computeIfAbsent(
          each.table().key(),
          key ->
              new Layout(
                  each.table().withRows(List.of()),
                  Objects.requireNonNull(each.subject()),
                  each.formulas(),
                  each.kept()));
    }
    parts.computeIfAbsent(part, unused -> new FigureTotals()).add(all, "");
  }

  /** Returns the tables that have rows. */
  public List<Table> tables(ProblemLog problems) {
    List<Table> tables =
        layouts.values().stream().map(this::table).filter(t -> !t.rows().isEmpty()).toList();
    for (String key : keys) {
      if (!keysMet.contains(key) || tables.isEmpty()) {
        problems.note(
            null,
            0,
            "unused-flag",
            "the balance tables of "
                + game.id()
                + " are not split by "
                + Problem.quote(key)
                + ": "
                + (tables.isEmpty() ? "it has none" : "no match has such a tag, detail or column"));
      }
    }
    if (leftOut > 0 || parts.values().stream().anyMatch(part -> !part.cutTables().isEmpty())) {
      problems.note(
          null,
          0,
          "list-cut",
          "the balance tables have only the first %d groups, and the first %d rows of each"
              .formatted(MOST_PARTS, FigureTotals.MOST_SUBJECTS));
    }
    return tables;
  }

  private Table table(Layout layout) {
    boolean severalGames = parts.keySet().stream().map(Part::game).distinct().count() > 1;
    List<Row> rows = new ArrayList<>();
    parts.forEach(
        (part, totals) ->
            subjects(layout, totals)
                .forEach(
                    subject ->
                        rows.add(
                            row(layout, totals, subject)
                                .set(GAME, severalGames ? part.game : null)
                                .set(splitColumn, part.values.isEmpty() ? null : part.values)
                                .build())));
    List<Column> columns = new ArrayList<>(List.of(layout.subject));
    if (severalGames) {
      columns.add(GAME);
    }
    if (!keys.isEmpty()) {
      columns.add(splitColumn);
    }
    columns.add(MATCHES);
    layout.formulas.forEach(formula -> columns.add(figure(formula.column())));
    Table like = layout.table;
    return new Table(like.key(), like.title(), like.description(), columns, rows);
  }

  /** Weapons come by their kills; all else by name. */
  private static Stream<String> subjects(Layout layout, FigureTotals totals) {
    String table = layout.table.key();
    return totals.sample().figures().stream()
        .filter(figure -> figure.table().equals(table) && totals.keeps(figure, layout.kept))
        .map(figure -> String.valueOf(figure.row()))
        .distinct()
        .sorted(
            Comparator.<String>comparingDouble(
                    row -> -totals.sample().total(new FigureId(table, row, "kills")).numerator())
                .thenComparing(NaturalOrder.INSTANCE));
  }

  private static Row.Builder row(Layout layout, FigureTotals totals, String subject) {
    String table = layout.table.key();
    Row.Builder row =
        Row.builder().set(layout.subject, subject).set(MATCHES, totals.matchesWith(table, subject));
    for (FigureFormula formula : layout.formulas) {
      RatioSums sums = totals.sample().total(new FigureId(table, subject, formula.column().key()));
      if (sums.matches() > 0) {
        row.set(
            formula.column(),
            formula.per() == FigureFormula.Per.NOTHING ? sums.numerator() : sums.value());
      }
    }
    return row;
  }

  /** The parts of its ratios are not in these tables, so nothing in them adds up further. */
  private static Column figure(Column column) {
    return new Column(
        column.key(),
        column.label(),
        column.type(),
        column.unit(),
        column.definition(),
        Total.Simple.NONE,
        true);
  }
}
