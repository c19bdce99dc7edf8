package dev.postgame.game.robocup.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's outcome. Each list holds the goals of the first and the second team, or is empty.
 *
 * @param logged by the referee's log of a finished game
 * @param listed by the schedule
 */
public record GameResult(
    String first,
    String second,
    List<Integer> logged,
    List<Integer> shootout,
    List<Integer> listed) {

  public static @Nullable String shown(List<Integer> score) {
    return score.isEmpty() ? null : score.get(0) + ":" + score.get(1);
  }

  public List<Integer> score() {
    return logged.isEmpty() ? listed : logged;
  }

  /** People write down a game with a shoot-out with its goals or without them. */
  public boolean isListedWrongly() {
    boolean withShootout =
        !shootout.isEmpty()
            && listed.equals(
                List.of(logged.get(0) + shootout.get(0), logged.get(1) + shootout.get(1)));
    return !logged.isEmpty() && !listed.isEmpty() && !listed.equals(logged) && !withShootout;
  }
}
