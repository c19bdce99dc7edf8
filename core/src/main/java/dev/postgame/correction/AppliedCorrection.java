package dev.postgame.correction;

import dev.postgame.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What a correction did to one match.
 *
 * @param row the id of the player or the team in that match, or the match's own
 * @param logged null if the log had nothing
 * @param corrected null for a draw
 */
public record AppliedCorrection(
    Correction cause,
    Correction.Subject subject,
    String row,
    Correction.Key key,
    @Nullable String logged,
    @Nullable String corrected) {
  /** The id that comes with a name is not. */
  boolean isWorthTelling() {
    return key == cause.key();
  }

  /** Returns it in words, which are the same in each match. */
  String describe() {
    String who = Correction.word(subject) + " " + Problem.quote(row);
    String now = corrected == null ? "nobody" : Problem.quote(corrected);
    String was = logged == null ? " (none logged)" : " (logged as " + Problem.quote(logged) + ")";
    return switch (key) {
      case NAME -> who + " is named " + now + was;
      case ALSO -> who + " counts as " + now;
      case SIDE -> who + " is on the side " + now + was;
      case WINNER -> "the winner is " + now + was;
      case SERIES -> "the series is " + now + was;
      case EXCLUDE -> who + " is left out";
      case NOTE, VIDEO -> "a " + Correction.word(key) + " is attached";
    };
  }
}
