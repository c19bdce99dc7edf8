package dev.postgame.story.course;

import dev.postgame.engine.Roster;
import dev.postgame.model.Report;
import dev.postgame.report.MatchFormat;
import dev.postgame.report.ResultLine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A match that has ended, as its story needs it.
 *
 * @param tradeMs a kill is traded by one that follows in less than this
 * @param tooLong whether it had too many plays to keep
 * @param respawns whether the dead come back within a round
 */
public record MatchCourse(
    Report report,
    Roster roster,
    MatchFormat format,
    long tradeMs,
    List<Play> plays,
    boolean tooLong,
    boolean respawns) {

  /** Returns why no chance to win can be given, or null if one can. */
  public @Nullable String whyNoChance() {
    if (roster.teamCount() != 2) {
      return "the match is not between two teams";
    }
    if (tooLong) {
      return "the match has over " + PlayRecorder.MOST_PLAYS + " kills, objectives and rounds";
    }
    boolean showsProgress =
        !report.score().isEmpty() || format.timeLeft() != null || hasContestedRounds();
    return format.decider() == MatchFormat.Decider.OTHER || !showsProgress
        ? "the log shows no score that decides the match"
        : null;
  }

  /** Returns whether it has rounds, and deaths. */
  public boolean hasContestedRounds() {
    return plays.stream().anyMatch(Play::isDeath)
        && plays.stream().anyMatch(play -> play.kind() == Play.Kind.ROUND_START);
  }

  /** Returns whether points come only at the ends of rounds. */
  public boolean scoresByRounds() {
    Set<Long> ends = roundEnds();
    return hasContestedRounds()
        && report.score().stream().allMatch(change -> ends.contains(change.t()));
  }

  Set<Long> roundEnds() {
    return plays.stream()
        .filter(play -> play.kind() == Play.Kind.ROUND_END)
        .map(Play::t)
        .collect(Collectors.toSet());
  }

  /** Returns 1 if the first team won, 0 if it lost, 0.5 for a draw, and null if unfinished. */
  public @Nullable Double outcome() {
    if (ResultLine.isUnfinished(report)) {
      return null;
    }
    String winner = report.winner();
    return winner == null ? 0.5 : roster.team(winner) == 0 ? 1.0 : 0.0;
  }

  /** Returns the match's tag {@code mode}, or an empty string. */
  public String mode() {
    return report.details().stream()
        .filter(fact -> fact.key().equals("tags"))
        .map(fact -> fact.value() instanceof Map<?, ?> tags ? tags.get("mode") : null)
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .findFirst()
        .orElse("");
  }

  /** Returns the plays and the changes of score in one order, with what was known at each. */
  public List<CourseStep> turns() {
    return new CourseStepBuilder(this).make();
  }
}
