package dev.postgame.site.profile;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.json.JsonValue;
import dev.postgame.season.SeasonMatch;
import dev.postgame.spi.Columns;
import dev.postgame.table.LineUps;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds up all that a subject's page shows but its heatmaps. Matches must come in the order of
 * {@link SeasonIndex#asAdded}.
 */
public final class Profile {
  /** How many of the latest matches are kept one by one. */
  public static final int RECENT = 300;

  /** A match as the subject's side saw it, with the subject's main figures. */
  public record Played(SeasonMatch match, SeasonMatch.@Nullable Team team, Row figures) {}

  public static final Column MAP = Column.of("map", "Map", Column.Type.TEXT, "The map.");
  public static final Column TEAM = Column.of("team", "Team", Column.Type.TEAM, "The team.");
  private static final Column SIDE =
      Column.of("side", "Side", Column.Type.TEXT, "The side played, or begun on.");

  private static final Row EMPTY = Row.builder().build();

  private final Subject subject;
  private final SeasonIndex season;

  private final SplitTotals totals = new SplitTotals("totals", "Totals", List.of(), column -> true);
  private final SplitTotals players =
      new SplitTotals("players", "Players", List.of(Columns.PLAYER), Column::primary);
  private final SplitTotals teams =
      new SplitTotals("teams", "Teams", List.of(TEAM), Column::primary);
  private final SplitTotals maps = new SplitTotals("maps", "Maps", List.of(MAP), Column::primary);
  private final SplitTotals sides =
      new SplitTotals("results_by_side", "Results by side", List.of(SIDE), Column::primary);
  private final Map<String, SplitTotals> byRole = new LinkedHashMap<>();
  private final Map<String, SplitTotals> details = new LinkedHashMap<>();
  private final Opponents opponents;
  private final MatchBests highs = new MatchBests();
  private final FigureColumns mainFigures = new FigureColumns(Column::primary);
  private final Map<Integer, List<Played>> recent = new HashMap<>();

  public Profile(Subject subject, SeasonIndex season) {
    this.subject = subject;
    this.season = season;

    this.opponents = new Opponents(subject.is(Subject.PLAYERS));
  }

  public void add(MatchFigures figures) {
    for (SubjectInMatch own : SubjectInMatch.of(subject, figures)) {
      SplitTotals.Result result = season.resultOf(figures.match, own.team());
      totals
          .of(EMPTY)
          .count(subject.is(Subject.MAPS) ? result.forAnyTeam() : result)
          .add(own.table(), own.rows());
      addBySetting(figures.match, own, result);
      addHighs(figures, own);
      if (subject.topic() == null || own.table().key().equals("players")) {
        addByPlayer(figures, own, result);
      }
      if (subject.is(Subject.PLAYERS) || subject.is(Subject.TEAMS)) {
        opponents.add(figures, own, result);
      }
    }
  }

  /** Returns the matches that {@link #addRecent} must be given. */
  public List<SeasonMatch> recentMatches() {
    List<SeasonMatch> all = subject.matches();
    return all.subList(Math.max(0, all.size() - RECENT), all.size());
  }

  public void addRecent(MatchFigures figures) {
    recent.put(
        figures.match.number(),
        subject.is(Subject.MAPS)
            ? List.of(new Played(figures.match, null, EMPTY))
            : SubjectInMatch.of(subject, figures).stream()
                .map(own -> new Played(figures.match, own.team(), mainFiguresOf(own)))
                .toList());
  }

  /** Returns what {@link #add} has summed of these matches, as plain values. */
  public Object state(List<SeasonMatch> added) {
    return object(
        "fixed", each(fixedSplits(), SplitTotals::state),
        "roles", each(List.copyOf(byRole.values()), SplitTotals::state),
        "details", each(List.copyOf(details.values()), SplitTotals::state),
        "opponents", opponents.state(),
        "highs", highs.state(added));
  }

  /** The matches begin with those that the state is of. */
  public void restore(JsonValue state, List<SeasonMatch> matches) {
    for (int i = 0; i < fixedSplits().size(); i++) {
      fixedSplits().get(i).restore(state.get("fixed").get(i));
    }
    state
        .get("roles")
        .each(role -> SplitTotals.restored(role, Column::primary))
        .forEach(role -> byRole.put(role.key(), role));
    state
        .get("details")
        .each(detail -> SplitTotals.restored(detail, column -> true))
        .forEach(detail -> details.put(detail.key(), detail));
    opponents.restore(state.get("opponents"));
    highs.restore(state.get("highs"), matches);
  }

  private List<SplitTotals> fixedSplits() {
    return List.of(totals, players, teams, maps, sides);
  }

  public Subject subject() {
    return subject;
  }

  /** Returns one row, with the count of matches, their results and every figure. */
  public Table totals() {
    return totals.table();
  }

  public List<MatchBests.High> highs() {
    return highs.all();
  }

  /** Returns the latest matches, in the order of play. */
  public List<Played> recent() {
    return recentMatches().stream()
        .flatMap(match -> requireNonNull(recent.get(match.number())).stream())
        .toList();
  }

  /** Returns the columns of {@link Played#figures}. */
  public List<Column> mainFigures() {
    return mainFigures.all();
  }

  public List<Table> tables() {
    List<Table> tables = new ArrayList<>();
    tables.add(players.table());
    Table byTeam = teams.table();
    if (byTeam.rows().size() > 1 || !subject.is(Subject.PLAYERS)) {
      tables.add(byTeam);
    }
    byRole.values().forEach(role -> tables.add(role.table()));
    details.values().forEach(detail -> tables.add(byFirstFigure(detail.table())));
    tables.add(maps.table());
    tables.add(sides.table());
    tables.add(opponents.table());
    tables.removeIf(table -> table.rows().isEmpty());
    return tables;
  }

  private static Table byFirstFigure(Table table) {
    String key =
        table.knownColumns().stream()
            .filter(column -> column.total() == Total.Simple.SUM)
            .map(Column::key)
            .findFirst()
            .orElse("");
    return table.withRows(
        table.rows().stream()
            .sorted(Comparator.comparingDouble(row -> -requireNonNullElse(row.number(key), 0.0)))
            .toList());
  }

  private void addBySetting(SeasonMatch match, SubjectInMatch own, SplitTotals.Result result) {
    SeasonMatch.Team team = own.team();
    if (match.map() != null && !subject.is(Subject.MAPS)) {
      maps.of(match.map()).count(result).add(own.table(), own.rows());
    }
    if (team != null && team.id() != null && !subject.is(Subject.TEAMS)) {
      teams.of(team.id()).count(result).add(own.table(), own.rows());
    }
    if (team != null && team.side() != null && own.table().key().equals("teams")) {
      sides.of(team.side()).count(SplitTotals.Result.of(match, team)).add(own.table(), own.rows());
    }
  }

  /** On a map's page, or a ship's, they are players' records. */
  private void addHighs(MatchFigures figures, SubjectInMatch own) {
    boolean ofPlayers =
        !subject.is(Subject.PLAYERS)
            && !subject.is(Subject.TEAMS)
            && !figures.match.players().isEmpty();
    for (Row row : ofPlayers ? own.players() : own.rows()) {
      highs.add(
          ofPlayers ? figures.report.players() : own.table(),
          row,
          figures.match,
          ofPlayers ? figures.seasonId(row.text("id")) : null);
    }
  }

  private void addByPlayer(MatchFigures figures, SubjectInMatch own, SplitTotals.Result result) {
    Table table = figures.report.players();
    for (Row player : own.players()) {
      String row = MatchFigures.idOf(player);
      String id = figures.seasonId(row);
      if (id != null && !subject.is(Subject.PLAYERS)) {
        players.of(id).count(result).add(table, player);
      }
      for (Column role : figures.roles) {
        if (subject.topic() == null && player.text(role.key()) != null) {
          byRole
              .computeIfAbsent(
                  "by_" + role.key(),
                  key ->
                      new SplitTotals(
                          key,
                          "By " + role.label().toLowerCase(Locale.ROOT),
                          List.of(role),
                          Column::primary))
              .of(player)
              .count(result)
              .add(table, player);
        }
      }
      for (MatchFigures.Detail detail : figures.details) {
        SplitTotals split =
            details.computeIfAbsent(
                detail.table().key(),
                key -> new SplitTotals(key, detail.table().title(), detail.keys(), column -> true));
        for (Row each : detail.byPlayer().getOrDefault(row, List.of())) {
          split.of(each).count(result.forAnyTeam()).add(detail.table(), each);
        }
      }
    }
    if (subject.is(Subject.TEAMS)) {
      for (Column role : figures.roles) {
        String lineUp = LineUps.of(own.players(), role);
        if (lineUp != null) {
          byRole
              .computeIfAbsent(
                  "line_ups_" + role.key(),
                  key -> new SplitTotals(key, "Line-ups", List.of(LineUps.COLUMN), column -> false))
              .of(lineUp)
              .count(result);
        }
      }
    }
  }

  private Row mainFiguresOf(SubjectInMatch own) {
    List<Column> columns = mainFigures.among(own.table());
    return own.rows().size() == 1 ? own.rows().get(0) : RowTotal.of(columns, own.rows()).build();
  }
}
