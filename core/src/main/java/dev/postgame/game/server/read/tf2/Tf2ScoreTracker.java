package dev.postgame.game.server.read.tf2;

import dev.postgame.game.server.model.ServerKinds;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.game.server.read.MatchSplitter;
import java.util.stream.IntStream;

/** Follows the scores that Team Fortress announces, which alone show that a server began anew. */
final class Tf2ScoreTracker {
  private final MatchSplitter splitter;

  Tf2ScoreTracker(MatchSplitter splitter) {
    this.splitter = splitter;
  }

  /** Takes a side's score after a round. */
  void announce(int side, int score) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate == null || side == SideNames.NONE) {
      return;
    }
    CandidateRound round = candidate.round();
    boolean known = round.hasScores();
    round.scores[side] = score;
    if (!known && round.hasScores() && round.ended) {
      compare(candidate, round);
    }
  }

  /** Takes a side's score after the game. */
  void finish(int side, int score) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null && side != SideNames.NONE) {
      candidate.finalScores[side] = score;
    }
  }

  private void compare(CandidateMatch candidate, CandidateRound round) {
    int[] now = round.scores;
    int index = candidate.rounds.size() - 2;
    while (index >= 0 && !candidate.rounds.get(index).hasScores()) {
      index--;
    }
    if (index < 0) {
      candidate.late |=
          candidate.rounds.size() == 1 && now[0] + now[1] > 1 && !mayScoreCaptures(round);
      return;
    }
    CandidateRound earlier = candidate.rounds.get(index);
    int[] before = earlier.scores;
    boolean dropped = !candidate.rounds.get(candidate.rounds.size() - 2).ended;
    // Scores change sides with their teams.
    boolean fell = lower(now) < lower(before) || higher(now) < higher(before);
    if (round.setup && earlier.setup && !dropped) {
      // Stopwatch clears the scores after each second round.
      round.opensHalf = fell && candidate.completedRounds() % 2 == 1;
      if (round.opensHalf || higher(now) == 0) {
        return;
      }
    }
    boolean wonNothing =
        !round.setup && higher(now) > 0 && now[0] + now[1] == before[0] + before[1];
    if (fell || (wonNothing && (dropped || now[0] != before[0]))) {
      splitter.splitBeforeLastRound();
    }
  }

  private static boolean mayScoreCaptures(CandidateRound round) {
    return round.setup
        || IntStream.range(0, round.events.size())
            .anyMatch(i -> ServerKinds.FLAG_CAPTURED.equals(round.events.attribute(i, "name")));
  }

  private static int lower(int[] scores) {
    return Math.min(scores[0], scores[1]);
  }

  private static int higher(int[] scores) {
    return Math.max(scores[0], scores[1]);
  }
}
