package dev.postgame.site.profile;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.json.JsonValue;
import dev.postgame.season.SeasonMatch;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Whom a player or a team met, how that went, and what two players did to each other. */
final class Opponents {
  private static final String AGAINST = "_against";

  private final boolean ofPlayer;
  private final SplitTotals met;
  private final FigureColumns between =
      new FigureColumns(column -> column.total() == Total.Simple.SUM);
  private final Map<String, RowTotal> done = new HashMap<>();
  private final Map<String, RowTotal> suffered = new HashMap<>();

  Opponents(boolean ofPlayer) {
    this.ofPlayer = ofPlayer;
    Column opponent =
        Column.of(
            "opponent",
            "Opponent",
            ofPlayer ? Column.Type.PLAYER : Column.Type.TEAM,
            "Who was on another side.");
    this.met = new SplitTotals("opponents", "Opponents", List.of(opponent), column -> false);
  }

  void add(MatchFigures figures, SubjectInMatch own, SplitTotals.Result result) {
    String team = own.team() == null ? null : own.team().row();
    if (!ofPlayer) {
      for (SeasonMatch.Team other : figures.match.teams()) {
        if (other.id() != null && !other.row().equals(team)) {
          met.of(other.id()).count(against(result, figures.match, other));
        }
      }
      return;
    }
    String player = MatchFigures.idOf(own.players().get(0));
    for (SeasonMatch.Player other : figures.match.players()) {
      if (team == null ? !other.row().equals(player) : !team.equals(other.teamRow())) {
        met.of(other.id())
            .count(against(result, figures.match, figures.teamOf(figures.player(other.row()))));
      }
    }
    for (Row row : own.players()) {
      for (MatchFigures.Pairs pairs : figures.pairs) {
        List<Column> columns = between.among(pairs.table());
        add(
            done,
            columns,
            pairs.byPlayer().get(MatchFigures.idOf(row)),
            MatchFigures.TARGET,
            figures);
        add(
            suffered,
            columns,
            pairs.byTarget().get(MatchFigures.idOf(row)),
            MatchFigures.PLAYER,
            figures);
      }
    }
  }

  Object state() {
    return List.of(met.state(), between.state(), partsOf(done), partsOf(suffered));
  }

  void restore(JsonValue state) {
    met.restore(state.get(0));
    between.restore(state.get(1));
    done.putAll(state.get(2).fields(SplitTotals::restoredTotal));
    suffered.putAll(state.get(3).fields(SplitTotals::restoredTotal));
  }

  private static Object partsOf(Map<String, RowTotal> totals) {
    Map<String, Object> parts = new TreeMap<>();
    totals.forEach((other, total) -> parts.put(other, total.parts()));
    return parts;
  }

  Table table() {
    Table results = met.table();
    List<Column> columns = new ArrayList<>(results.columns());
    between.all().forEach(column -> Collections.addAll(columns, column, reversed(column)));
    return new Table(
        results.key(),
        results.title(),
        "",
        columns,
        results.rows().stream().map(this::withPairs).toList());
  }

  /** Among more than two teams, two losers have no result between them. */
  private static SplitTotals.Result against(
      SplitTotals.Result own, SeasonMatch match, SeasonMatch.@Nullable Team other) {
    boolean undecided =
        match.teams().size() > 2
            && own.outcome() != null
            && other != null
            && other.outcome() != null
            && !own.outcome().isDecidedAgainst(other.outcome());
    return undecided ? own.forAnyTeam() : own;
  }

  private static void add(
      Map<String, RowTotal> totals,
      List<Column> columns,
      @Nullable List<Row> rows,
      String otherKey,
      MatchFigures figures) {
    for (Row row : requireNonNullElse(rows, List.<Row>of())) {
      String other = figures.seasonId(row.text(otherKey));
      if (other != null) {
        totals.computeIfAbsent(other, unused -> new RowTotal()).add(columns, row);
      }
    }
  }

  /** A table of pairs has no row where nothing happened. */
  private Row withPairs(Row row) {
    String other = row.text("opponent");
    Row by = done.getOrDefault(other, new RowTotal()).row(between.all()).build();
    Row to = suffered.getOrDefault(other, new RowTotal()).row(between.all()).build();
    Row.Builder whole = row.toBuilder();
    for (Column column : between.all()) {
      whole
          .set(column, requireNonNullElse(by.number(column.key()), 0.0))
          .set(reversed(column), requireNonNullElse(to.number(column.key()), 0.0));
    }
    return whole.build();
  }

  private static Column reversed(Column column) {
    return Column.of(
            column.key() + AGAINST,
            column.label() + " against",
            column.type(),
            "The opponent's, against this player.")
        .in(column.unit());
  }
}
