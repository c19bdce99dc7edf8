package dev.postgame.story.course;

import dev.postgame.engine.Roster;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An event that can change who is likely to win. Players and teams are the roster's numbers.
 *
 * @param team the one that gains by it, or {@link Roster#NONE}
 * @param detail a kill's weapon, an objective's name, or why a round ended
 * @param credit by player, the share of it that is their doing
 * @param loss what it leaves of the victim's team; null if there is no victim
 */
public record Play(
    long t,
    Kind kind,
    int team,
    int player,
    int victim,
    @Nullable String detail,
    Map<Integer, Double> credit,
    Forces forces,
    @Nullable Loss loss) {

  /** What happened. */
  public enum Kind {
    /** A death by an opponent. */
    KILL,
    /** Any other death. */
    DEATH,
    LEAVE,
    OBJECTIVE,
    ROUND_START,
    ROUND_END
  }

  /** The living of the first two teams, and their health in whole lives. */
  public record Forces(int first, int second, double firstHealth, double secondHealth) {
    /** Returns these with a player back, unhurt. */
    Forces withOneMore(int team) {
      return team == 0
          ? new Forces(first + 1, second, firstHealth + 1, secondHealth)
          : team == 1 ? new Forces(first, second + 1, firstHealth, secondHealth + 1) : this;
    }
  }

  /**
   * A team that has lost a player.
   *
   * @param left how many of it are alive
   * @param survivor one of those
   * @param opponents how many others are alive
   */
  public record Loss(int team, int left, int survivor, int opponents) {}

  public boolean isDeath() {
    return kind == Kind.KILL || kind == Kind.DEATH;
  }
}
