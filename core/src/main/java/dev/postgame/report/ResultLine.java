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

  /** Returns null if nothing is known of the result. */
  public static @Nullable String of(Report report) {
    List<Row> teams =
        report.teams().rows().stream()
            .sorted(
                Comparator.comparing(
                        (Row team) -> !Objects.equals(team.text("id"), report.winner()))
                    .thenComparing(team -> -requireNonNullElse(team.number(SCORE), 0.0)))
            .toList();
    String score = pair(teams, SCORE);
    String shootout = pair(teams, SHOOTOUT);
    String scores =
        (score == null ? "" : " " + score)
            + (shootout == null ? "" : ", and " + shootout + " in the shoot-out");
    boolean level =
        score != null && Objects.equals(teams.get(0).number(SCORE), teams.get(1).number(SCORE));
    if (CorrectionMarks.detail(report, CorrectionMarks.LOGGED_WINNER).isPresent()) {
      return (report.winner() == null ? "Drawn" : name(teams.get(0)) + " won")
          + " by a correction"
          + (score == null ? "" : ", with the score at " + score);
    }
    if (isUnfinished(report)) {
      return score == null
          ? "Unfinished"
          : "Unfinished, " + (level ? "at" : "with " + name(teams.get(0)) + " ahead") + scores;
    }
    if (report.winner() != null && !teams.isEmpty()) {
      return name(teams.get(0))
          + (level && shootout != null
              ? " won " + shootout + " in the shoot-out, after " + score
              : " won" + scores);
    }
    if (score == null) {
      return null;
    }
    return level ? "Level at" + scores : name(teams.get(0)) + " ended ahead" + scores;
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
