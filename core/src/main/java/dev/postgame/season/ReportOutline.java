package dev.postgame.season;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.SeasonTrait;
import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.report.ResultLine;
import dev.postgame.season.league.Outcome;
import dev.postgame.spi.Game;
import dev.postgame.table.Careers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads who played, and how it ended, from any game's report. */
final class ReportOutline {
  private final Game game;
  private final Report report;

  ReportOutline(Game game, Report report) {
    this.game = game;
    this.report = report;
  }

  SeasonMatch toMatch(int number) {
    return new SeasonMatch(
        number,
        report.id(),
        report.startedAt(),
        report.durationMs(),
        report.map(),
        teams(),
        players(),
        series(),
        isPractice(),
        hasCorrectedWinner(),
        CorrectionMarks.changes(report));
  }

  private List<SeasonMatch.Team> teams() {
    Map<String, Outcome> outcomes = isPractice() ? Map.of() : outcomes();
    List<SeasonMatch.Team> teams = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Row row : report.teams().rows()) {
      String career = Careers.of(game, report, report.teams(), row);
      teams.add(
          new SeasonMatch.Team(
              id(row),
              // Of two teams with one name, the second has only its players to be known by.
              taken.add(career) ? career : null,
              name(row),
              false,
              SeasonTrait.TEAM_IDS_ARE_SIDES.isOf(game) ? id(row) : row.text("side"),
              row.number("score"),
              outcomes.get(id(row))));
    }
    return teams;
  }

  private List<SeasonMatch.Player> players() {
    List<SeasonMatch.Player> players = new ArrayList<>();
    for (Row row : report.players().rows()) {
      String career = Careers.of(game, report, report.players(), row);
      if (career != null) {
        players.add(new SeasonMatch.Player(id(row), career, name(row), row.text("team")));
      }
    }
    return List.copyOf(players);
  }

  /**
   * Without a winner, a match is drawn if a correction says so, or if it was finished with the best
   * scores level.
   */
  private Map<String, Outcome> outcomes() {
    List<Row> teams = report.teams().rows();
    String winner = report.winner();
    List<String> best = winner == null ? levelAtTheTop(teams) : List.of(winner);
    Map<String, Outcome> outcomes = new HashMap<>();
    if (teams.size() > 1 && !best.isEmpty()) {
      teams.forEach(team -> outcomes.put(id(team), Outcome.LOST));
      best.forEach(team -> outcomes.put(team, winner == null ? Outcome.DRAWN : Outcome.WON));
    }
    return outcomes;
  }

  private List<String> levelAtTheTop(List<Row> teams) {
    if (hasCorrectedWinner()) {
      return teams.stream().map(ReportOutline::id).toList();
    }
    List<Double> scores =
        teams.stream().map(team -> team.number("score")).filter(Objects::nonNull).toList();
    if (scores.isEmpty()
        || scores.size() < teams.size()
        || SeasonTrait.WINNERS_INFERRED.isOf(game)
        || ResultLine.isUnfinished(report)) {
      return List.of();
    }
    Double top = Collections.max(scores);
    List<String> level =
        teams.stream()
            .filter(team -> top.equals(team.number("score")))
            .map(ReportOutline::id)
            .toList();
    return level.size() > 1 ? level : List.of();
  }

  private SeasonMatch.@Nullable StatedSeries series() {
    if (detail(CorrectionMarks.SERIES) instanceof String name) {
      // A plug-in may give the same detail.
      boolean corrected = !CorrectionMarks.changes(report).isEmpty();
      return new SeasonMatch.StatedSeries(
          name, corrected ? MatchSeries.Origin.CORRECTION : MatchSeries.Origin.TAG);
    }
    String tag = CorrectionMarks.loggedSeries(report);
    return tag == null ? null : new SeasonMatch.StatedSeries(tag, MatchSeries.Origin.TAG);
  }

  private boolean hasCorrectedWinner() {
    return CorrectionMarks.detail(report, CorrectionMarks.LOGGED_WINNER).isPresent();
  }

  private boolean isPractice() {
    return Objects.equals(detail("test"), true);
  }

  private @Nullable Object detail(String key) {
    return CorrectionMarks.detail(report, key).map(Fact::value).orElse(null);
  }

  private static String id(Row row) {
    return requireNonNull(row.text("id"));
  }

  private static String name(Row row) {
    return requireNonNullElse(row.text("name"), id(row));
  }
}
