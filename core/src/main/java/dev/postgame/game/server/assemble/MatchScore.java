package dev.postgame.game.server.assemble;

import dev.postgame.engine.Roster;
import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Gives teams the points that the game announces for sides, and checks the result against the
 * game's.
 */
final class MatchScore {
  private final CandidateMatch candidate;
  private final boolean stopwatch;
  private final boolean cleared;
  private final int[] scores = new int[2];
  private final int[] scoresBeforeHalf = new int[2];
  private final int[] halvesWon = new int[2];

  /** Whether the latest round was the second of a half. */
  private boolean halfOver;

  private @Nullable CandidateRound lastEnded;

  /** The rounds must know whether they are swapped. */
  MatchScore(CandidateMatch candidate) {
    this.candidate = candidate;
    this.cleared = candidate.finalScores[0] == 0 && candidate.finalScores[1] == 0;
    CandidateRound last = candidate.standing.getLast();
    // Once a half of stopwatch is decided, the game clears both scores.
    boolean endsHalf =
        cleared
            && (last.setup || last.swapped)
            && candidate.standing.stream()
                .anyMatch(round -> round.scores[0] > 0 || round.scores[1] > 0);
    this.stopwatch = endsHalf || candidate.standing.stream().anyMatch(round -> round.opensHalf);
    this.halfOver = !endsHalf || candidate.completedRounds() % 2 == 0;
  }

  /**
   * Returns what each side gains by the next round to end: a won round may be worth nothing, or
   * several captures.
   */
  int[] points(CandidateRound round) {
    if (stopwatch) {
      followHalf(round);
    }
    lastEnded = round;
    int[] announced =
        round.hasScores() || !endsWithFinalScores(round) ? round.scores : candidate.finalScores;
    int[] points = new int[2];
    for (int side = 0; side < 2; side++) {
      int team = round.team(side);
      int usual = side == round.winner ? 1 : 0;
      points[side] = announced[side] < 0 ? usual : Math.max(0, announced[side] - inHalf(team));
      scores[team] += points[side];
    }
    return points;
  }

  /** Returns the winning team or {@link Roster#NONE}, where the points given do not decide it. */
  OptionalInt checkWinner(SideNames sides, LogFiles files, long line) {
    if (stopwatch && candidate.isOver()) {
      files.note(
          candidate.problems,
          line,
          "stopwatch",
          "this is stopwatch: the score counts captures, but the winner is whoever won the second round of most halves");
      return OptionalInt.of(leader(halvesWon));
    }
    int[] stated = stated();
    if (stated == null || (stated[0] == inHalf(0) && stated[1] == inHalf(1))) {
      return OptionalInt.empty();
    }
    boolean decides = candidate.isOver() && !cleared;
    files.warn(
        candidate.problems,
        line,
        "score-differs",
        "the game's own score for "
            + String.join(" and ", sides.teamIds())
            + " is "
            + stated[0]
            + ":"
            + stated[1]
            + ", but the rounds here give "
            + inHalf(0)
            + ":"
            + inHalf(1)
            + (decides ? "; the winner named is the game's" : ""));
    return decides ? OptionalInt.of(leader(stated)) : OptionalInt.empty();
  }

  /** They stand in for the last round's, unless they give its point to the side that lost it. */
  private boolean endsWithFinalScores(CandidateRound round) {
    if (!hasFinalScores() || cleared || !round.equals(candidate.standing.getLast())) {
      return false;
    }
    return round.setup
        || round.winner == SideNames.NONE
        || gainsAtEnd(round, round.winner)
        || !gainsAtEnd(round, 1 - round.winner);
  }

  private boolean gainsAtEnd(CandidateRound round, int side) {
    return candidate.finalScores[side] > inHalf(round.team(side));
  }

  private boolean hasFinalScores() {
    return candidate.finalScores[0] >= 0 && candidate.finalScores[1] >= 0;
  }

  private void followHalf(CandidateRound round) {
    if (halfOver) {
      System.arraycopy(scores, 0, scoresBeforeHalf, 0, scores.length);
    }
    halfOver = !halfOver;
    if (halfOver && round.winner != SideNames.NONE) {
      halvesWon[round.team(round.winner)]++;
    }
  }

  /** Returns the last score that the game wrote, by team. */
  private int @Nullable [] stated() {
    if (hasFinalScores()) {
      return byTeam(candidate.finalScores, candidate.standing.getLast());
    }
    return lastEnded != null && lastEnded.hasScores() ? byTeam(lastEnded.scores, lastEnded) : null;
  }

  private int inHalf(int team) {
    return scores[team] - scoresBeforeHalf[team];
  }

  private static int[] byTeam(int[] bySide, CandidateRound round) {
    return round.swapped ? new int[] {bySide[1], bySide[0]} : bySide;
  }

  private static int leader(int[] byTeam) {
    return byTeam[0] == byTeam[1] ? Roster.NONE : byTeam[0] > byTeam[1] ? 0 : 1;
  }
}
