package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who wins, how long it takes, and how early it is settled. */
final class OutcomeBreakdowns {
  private static final Column MAP = Column.of("map", "Map", Type.TEXT, "The map.");
  private static final Column LENGTH =
      Column.of("duration_ms", "Length of a match", Type.DURATION, "The mean.");
  private static final Column ROUND_LENGTH =
      Column.of("round_ms", "Length of a round", Type.DURATION, "The mean, until it was decided.");
  private static final Column FIRST_KILL =
      Column.of(
          "first_kill_win_rate",
          "Matches won after the first kill",
          Type.SHARE,
          "Of the matches with a winner, the share won by the team that made the first kill.");
  private static final Column OPENING_KILL =
      Column.of(
          "opening_kill_win_rate",
          "Rounds won after the first kill",
          Type.SHARE,
          "Of the rounds with a winner, the share won by the team that made their first kill.");
  private static final Column COMEBACKS =
      Column.of(
          "comeback_rate",
          "Comebacks",
          Type.SHARE,
          "Of the matches with a winner, the share in which it was behind at half their length.");
  private static final List<Column> OF_MATCH =
      List.of(LENGTH, ROUND_LENGTH, FIRST_KILL, OPENING_KILL, COMEBACKS);
  private static final List<FigureFormula> MATCH_FORMULAS =
      OF_MATCH.stream().map(FigureFormula::mean).toList();

  private static final Column SIDE =
      Column.of("side", "Side", Type.TEXT, "The side, or a team that is in most matches.");
  private static final Column WIN_RATE =
      Column.of("win_rate", "Win rate", Type.SHARE, "Of the matches with a winner, the share won.");
  private static final Column ROUND_WIN_RATE =
      Column.of(
          "round_win_rate",
          "Rounds won",
          Type.SHARE,
          "Of the rounds with a winner, the share won.");
  private static final List<FigureFormula> SIDE_FORMULAS =
      List.of(FigureFormula.mean(WIN_RATE), FigureFormula.mean(ROUND_WIN_RATE));

  private OutcomeBreakdowns() {}

  static Breakdown ofMatch(MatchView match) {
    return Breakdown.whole(course(match, "matches", "Matches"), MATCH_FORMULAS);
  }

  static Breakdown byMap(MatchView match) {
    return new Breakdown(
        course(match, "maps", "Maps"),
        MAP,
        row -> match.report().map(),
        MATCH_FORMULAS,
        Breakdown.Kept.ALL);
  }

  /** Where teams change sides, rounds are won by sides; elsewhere each team is a side. */
  static Breakdown bySide(MatchView match) {
    List<Row> rounds = match.rows("rounds").stream().filter(r -> r.get("winner") != null).toList();
    List<Row> rows = new ArrayList<>();
    boolean bySides = rounds.stream().anyMatch(round -> round.get("winning_side") != null);
    if (bySides) {
      match.report().table("sides").stream()
          .flatMap(table -> table.rows().stream())
          .map(row -> row.text(SIDE.key()))
          .filter(Objects::nonNull)
          .distinct()
          .forEach(side -> addRounds(rows, side, rounds, "winning_side", side));
    } else {
      String winner = match.report().winner();
      for (Row team : match.rows("teams")) {
        String id = String.valueOf(team.text("id"));
        String name = ColumnBreakdowns.teamName(match, team);
        if (winner != null) {
          rows.add(Row.builder().set(SIDE, name).set(WIN_RATE, flag(winner.equals(id))).build());
        }
        addRounds(rows, name, rounds, "winner", id);
      }
    }
    return Breakdown.by(
        SIDE,
        new Table("sides", "Sides", "", List.of(), rows),
        SIDE_FORMULAS,
        Breakdown.Kept.RECURRING);
  }

  private static void addRounds(
      List<Row> into, String name, List<Row> rounds, String winnerKey, String id) {
    for (Row round : rounds) {
      String winner = round.text(winnerKey);
      if (winner != null) {
        into.add(
            Row.builder().set(SIDE, name).set(ROUND_WIN_RATE, flag(id.equals(winner))).build());
      }
    }
  }

  /** Returns a row for the match, and one for each of its rounds. */
  private static Table course(MatchView match, String key, String title) {
    Report report = match.report();
    String firstKiller =
        report.moments().stream()
            .filter(moment -> moment.kind().equals("first_blood"))
            .map(Moment::players)
            .flatMap(List::stream)
            .findFirst()
            .orElse(null);
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.builder()
            .set(LENGTH, report.durationMs())
            .set(FIRST_KILL, won(match.teamOf(firstKiller), report.winner()))
            .set(COMEBACKS, cameBack(report))
            .build());
    for (Row round : match.rows("rounds")) {
      Double start = round.number("t");
      Double end = round.number("end");
      rows.add(
          Row.builder()
              .set(ROUND_LENGTH, start == null || end == null ? null : end - start)
              .set(
                  OPENING_KILL,
                  won(match.teamOf(round.text("opening_killer")), round.text("winner")))
              .build());
    }
    return new Table(key, title, "", List.of(), rows);
  }

  private static @Nullable Integer cameBack(Report report) {
    Long length = report.durationMs();
    String winner = report.winner();
    if (length == null || winner == null || report.score().isEmpty()) {
      return null;
    }
    Map<String, Double> atHalf = new HashMap<>();
    for (ScoreChange change : report.score()) {
      if (change.t() <= length / 2) {
        atHalf.put(change.team(), change.score());
      }
    }
    double own = atHalf.getOrDefault(winner, 0.0);
    return flag(atHalf.values().stream().anyMatch(score -> score > own));
  }

  private static @Nullable Integer won(@Nullable String team, @Nullable String winner) {
    return team == null || winner == null ? null : flag(team.equals(winner));
  }

  private static int flag(boolean holds) {
    return holds ? 1 : 0;
  }
}
