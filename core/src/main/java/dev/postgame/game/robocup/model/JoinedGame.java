package dev.postgame.game.robocup.model;

import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game with its logs read and joined, from which each part of the report is written.
 *
 * @param players in the order of the match's roster
 */
public record JoinedGame(
    Fixture fixture,
    @Nullable RefereeLog log,
    HomeAndAway sides,
    List<AlignedRecording> robots,
    List<JerseyHistory> players,
    Pitch pitch,
    GameResult result,
    List<ArchiveComment> eventComments) {
  /** Returns whether any log could place a robot on the pitch. */
  public boolean hasPitch() {
    return robots.stream().anyMatch(robot -> robot.recording().game() != null)
        || (log != null && log.playTime() != null);
  }

  /** Returns the player's number in the roster, or {@link Roster#NONE}. */
  public int numberOf(@Nullable TeamSide side, int number) {
    for (int i = 0; number > 0 && i < players.size(); i++) {
      Jersey jersey = players.get(i).jersey();
      if (jersey.side() == side && jersey.number() == number) {
        return i;
      }
    }
    return Roster.NONE;
  }
}
