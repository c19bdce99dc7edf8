package dev.postgame.summary;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Severity;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.CorrectionMarks;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The summary's table of matches. */
final class MatchList {
  private static final int MOST_TEAMS_NAMED = 4;
  private static final Column ID = Column.of("id", "Match", Type.TEXT, "The match's id.");
  private static final Column GAME = Column.of("game", "Game", Type.TEXT, "The game.");
  private static final Column STARTED =
      Column.of("started_at", "Started", Type.TEXT, "When it began, in UTC.");
  private static final Column DURATION =
      Column.of("duration_ms", "Length", Type.DURATION, "How long it lasted.");
  private static final Column MAP = Column.of("map", "Map", Type.TEXT, "The map.");
  private static final Column TEAMS = Column.of("teams", "Teams", Type.TEXT, "The teams.");
  private static final Column SCORE =
      Column.of("score", "Score", Type.TEXT, "Their scores, in that order.");
  private static final Column WINNER =
      Column.of("winner", "Winner", Type.TEXT, "The winning team.");
  private static final Column PLAYERS =
      Column.of("players", "Players", Type.COUNT, "How many took part.")
          .totalled(Total.Simple.NONE)
          .secondary();
  private static final Column WARNINGS =
      Column.of("warnings", "Warnings", Type.COUNT, "Warnings and errors about the log.");

  private static final Column CORRECTED =
      Column.of("corrected", "Corrected", Type.TEXT, "What corrections changed.");

  private final List<Row> rows = new ArrayList<>();

  int size() {
    return rows.size();
  }

  void add(Report report) {
    String winner = report.winner();
    List<String> changes = CorrectionMarks.changes(report);
    rows.add(
        Row.builder()
            .set(ID, report.id())
            .set(GAME, report.game())
            .set(STARTED, Objects.toString(report.startedAt(), null))
            .set(DURATION, report.durationMs())
            .set(MAP, report.map())
            .set(TEAMS, joined(report.teams().rows(), " vs ", team -> team.text("name")))
            .set(SCORE, joined(report.teams().rows(), " : ", MatchList::score))
            .set(
                WINNER,
                winner == null
                    ? null
                    : report.teams().row(winner).map(team -> team.text("name")).orElse(winner))
            .set(PLAYERS, report.players().rows().isEmpty() ? null : report.players().rows().size())
            .set(WARNINGS, warnings(report.problems()))
            .set(CORRECTED, changes.isEmpty() ? null : String.join("; ", changes))
            .build());
  }

  Table table() {
    List<Column> columns =
        new ArrayList<>(
            List.of(ID, GAME, STARTED, DURATION, MAP, TEAMS, SCORE, WINNER, PLAYERS, WARNINGS));
    if (rows.stream().anyMatch(row -> row.get(CORRECTED.key()) != null)) {
      columns.add(CORRECTED);
    }
    return new Table("matches", "Matches", "", columns, rows);
  }

  /** Returns something of each team, or null if one lacks it or there are too many teams. */
  private static @Nullable String joined(
      List<Row> teams, String between, Function<Row, @Nullable String> part) {
    List<String> parts = teams.stream().map(part).filter(Objects::nonNull).toList();
    return parts.isEmpty() || parts.size() < teams.size() || parts.size() > MOST_TEAMS_NAMED
        ? null
        : String.join(between, parts);
  }

  private static @Nullable String score(Row team) {
    Double score = team.number("score");
    return score == null
        ? null
        : BigDecimal.valueOf(score)
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString();
  }

  private static long warnings(Problems problems) {
    return problems.listed().stream()
        .filter(problem -> problem.severity() != Severity.NOTE)
        .map(Problem::code)
        .distinct()
        .mapToLong(code -> problems.counts().getOrDefault(code, 0L))
        .sum();
  }
}
