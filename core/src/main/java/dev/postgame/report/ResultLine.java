package dev.postgame.report;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Report;
import dev.postgame.model.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says how a match ended, such as "Red won 3:1" or "Unfinished, with Red ahead 2:1". */
public final class ResultLine {
  private static final String SCORE = "score";
  private static final String SHOOTOUT = "shootout_goals";

  private ResultLine() {}

  /** Returns whether the log stops before the match does. */
  public static boolean isUnfinished(Report report) {
    return report.problems().counts().containsKey("no-end");
  }

  /** Returns what a headline must add to the winner's name, or null. */
  public static @Nullable String remark(Report report) {
    List<Row> teams = winnerFirst(report);
    String shootout = pair(teams, SHOOTOUT);
    if (isUnfinished(report)) {
      return "unfinished";
    }
    return shootout == null ? null : afterShootout(teams, shootout);
  }

  /** Returns null if nothing is known of the result. */
  public static @Nullable String of(Report report) {
    List<Row> teams = winnerFirst(report);
    String score = pair(teams, SCORE);
    String shootout = pair(teams, SHOOTOUT);
    boolean level = score != null && points(teams.get(0)) == points(teams.get(1));
    if (CorrectionMarks.detail(report, CorrectionMarks.LOGGED_WINNER).isPresent()) {
      return (report.winner() == null ? "Drawn" : name(teams.get(0)) + " won")
          + " by a correction"
          + (score == null ? "" : ", with the score at " + score);
    }
    if (isUnfinished(report)) {
      return score == null
          ? "Unfinished"
          : "Unfinished, " + (level ? "at " : "with " + name(teams.get(0)) + " ahead ") + score;
    }
    if (report.winner() != null && !teams.isEmpty()) {
      String how = shootout == null ? score : afterShootout(teams, shootout);
      return name(teams.get(0)) + " won" + (how == null ? "" : " " + how);
    }
    if (score == null) {
      return null;
    }
    return (level ? "It ended " : name(teams.get(0)) + " ended ahead, ") + score;
  }

  private static String afterShootout(List<Row> teams, String shootout) {
    return shootout + " in the shoot-out, after " + requireNonNullElse(pair(teams, SCORE), "0:0");
  }

  private static List<Row> winnerFirst(Report report) {
    return report.teams().rows().stream()
        .sorted(
            Comparator.comparing((Row team) -> !Objects.equals(team.text("id"), report.winner()))
                .thenComparingDouble(team -> -points(team)))
        .toList();
  }

  private static double points(Row team) {
    return requireNonNullElse(team.number(SCORE), 0.0);
  }

  private static String name(Row team) {
    return requireNonNullElse(team.text("name"), String.valueOf(team.text("id")));
  }

  /** Returns two teams' values as {@code 3:1}, or null if there are not two, or both are 0. */
  private static @Nullable String pair(List<Row> teams, String key) {
    Double first = teams.size() == 2 ? teams.get(0).number(key) : null;
    Double second = teams.size() == 2 ? teams.get(1).number(key) : null;
    return first == null || second == null || (first == 0 && second == 0)
        ? null
        : NumberText.exact(first) + ":" + NumberText.exact(second);
  }
}
