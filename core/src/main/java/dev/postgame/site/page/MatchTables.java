package dev.postgame.site.page;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.NumberText;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.TeamResult;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays out lists of matches and of series. */
final class MatchTables {
  /** It holds the match's folder, since two matches may share an id. */
  static final Column REPORT = text("report", "Match", "The match's id.");

  static final Column STARTED = text("started_at", "Started", "When it began, in UTC.");
  static final Column SCORE =
      text("result_score", "Score", "The two teams' scores, in their order.");
  static final Column OPPONENT =
      Column.of("opponent", "Opponent", Column.Type.TEAM, "The other team.");
  static final Column WINNER = Column.of("winner", "Winner", Column.Type.TEAM, "The winning team.");
  static final Column SERIES =
      text("series", "Series", "The series that it is part of.").secondary();
  static final Column LENGTH =
      Column.of("duration_ms", "Length", Column.Type.DURATION, "How long it lasted.")
          .totalled(Total.Simple.NONE);
  static final Column CORRECTED =
      text("corrected", "Corrected", "What was changed, and what was logged.");
  static final List<Column> FIXTURE =
      List.of(REPORT, STARTED, Profile.MAP, Profile.TEAM, SCORE, OPPONENT);

  private static final Column ORIGIN =
      text(
          "origin", "Known", "By a correction, by a tag, or inferred from the line-ups and times.");
  private static final Column PARTS =
      text("reports", "Matches", "Its matches, in the order of play.");

  private final SeasonIndex season;

  MatchTables(SeasonIndex season) {
    this.season = season;
  }

  /** Fills in a match as a team saw it, or for null as its first team did. */
  Row.Builder fill(Row.Builder row, SeasonMatch match, SeasonMatch.@Nullable Team own) {
    MatchSeries series = season.seriesOf(match);
    row.set(REPORT, season.folderOf(match))
        .set(STARTED, Objects.toString(match.startedAt(), null))
        .set(Profile.MAP, match.map())
        .set(LENGTH, match.durationMs())
        .set(SERIES, series == null ? null : series.id())
        .set(
            CORRECTED,
            match.corrections().isEmpty() ? null : String.join("; ", match.corrections()))
        .set(Profile.TEAM, own == null ? null : idOrName(own));
    List<SeasonMatch.Team> teams = match.teams();
    for (SeasonMatch.Team team : teams) {
      if (team.outcome() == Outcome.WON) {
        row.set(WINNER, idOrName(team));
      }
    }
    if (teams.size() == 2) {
      int first = own == null ? 0 : teams.indexOf(own);
      row.set(Profile.TEAM, idOrName(teams.get(first)))
          .set(OPPONENT, idOrName(teams.get(1 - first)))
          .set(SCORE, score(teams.get(first).score(), teams.get(1 - first).score()));
    }
    return row;
  }

  /** Lists series, the latest first: as a team saw them, or for null with the winner first. */
  Table series(List<MatchSeries> all, @Nullable String team) {
    List<Row> rows = new ArrayList<>();
    for (MatchSeries series : all) {
      List<TeamResult> results =
          series.results().stream()
              .sorted(
                  Comparator.comparing((TeamResult result) -> !result.team().equals(team))
                      .thenComparing(TeamResult::outcome))
              .toList();
      Row.Builder row =
          Row.builder()
              .set(SERIES, series.id())
              .set(STARTED, Objects.toString(series.matches().get(0).startedAt(), null))
              .set(WINNER, series.winner())
              .set(PARTS, series.matches().stream().map(season::folderOf).toList())
              .set(ORIGIN, origin(series) + (series.halves() ? ", two halves" : ""));
      if (results.size() == 2) {
        row.set(Profile.TEAM, results.get(0).team())
            .set(OPPONENT, results.get(1).team())
            .set(SCORE, score(results.get(0).score(), results.get(1).score()));
      }
      rows.add(row.build());
    }
    Collections.reverse(rows);
    Column name = text(SERIES.key(), "Series", "Its name, or else its first match's.");
    return new Table(
        "series",
        "Series",
        "The score is in matches won, or the total of two halves.",
        List.of(name, STARTED, Profile.TEAM, SCORE, OPPONENT, WINNER, PARTS, ORIGIN),
        rows);
  }

  private static String origin(MatchSeries series) {
    return switch (series.origin()) {
      case CORRECTION -> "by a correction";
      case TAG -> "by a tag";
      case INFERRED -> "inferred";
    };
  }

  /** A team that cannot be known again has no page, so its name is shown as it is. */
  private static String idOrName(SeasonMatch.Team team) {
    return requireNonNullElse(team.id(), team.name());
  }

  private static @Nullable String score(@Nullable Double own, @Nullable Double other) {
    return own == null || other == null ? null : brief(own) + " : " + brief(other);
  }

  private static String brief(double score) {
    return NumberText.exact(Math.rint(score * 100) / 100);
  }

  private static Column text(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.TEXT, definition);
  }
}
