package dev.postgame.game.robocup.read.referee;

import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.util.HashSet;
import java.util.Set;

/** The words that the controllers are known to write. Any other is noted once, and does no harm. */
final class ControllerVocabulary {
  static final Set<String> CALLS =
      words(
          "requestForPickUp illegalPosition motionInSet localGameStuck ballHolding pushing playingWithArmsHands leavingTheField motionInInitial motionInStandby fallenInactive playerStance foul penaltyKick incapableRobot warn caution sendOff motionInStop");
  static final Set<String> SET_PLAYS =
      words(
          "noSetPlay kickOff goalKick cornerKick penaltyKick kickIn pushingFreeKick throwIn directFreeKick indirectFreeKick");
  static final Set<String> PHASES =
      words("firstHalf secondHalf firstExtraHalf secondExtraHalf penaltyShootout");
  static final Set<String> STATES = words("initial standby ready set playing finished timeout");
  static final Set<String> ENTRIES =
      words("action gameState statusMessage teamMessage monitorRequest end");
  private static final Set<String> KEYS =
      words(
          "timestamp entry source action type args side player call force playerIn playerOut setPlay resume sides goalkeeper illegal states host data team stopped phase state kickingSide primaryTimer secondaryTimer timeoutRewindTimer teams score penaltyCounter timeoutBudget messageBudget illegalCommunication penaltyShot penaltyShotMask players fallbackMode penalty penaltyTimer penaltyIncrement warnings cautions creator version params");

  private final String file;
  private final ProblemLog problems;
  private final Set<String> noted = new HashSet<>();

  ControllerVocabulary(String file, ProblemLog problems) {
    this.file = file;
    this.problems = problems;
  }

  /** Returns the word, and notes it if it is new. */
  String check(String word, Set<String> known, String what, long line) {
    if (known.contains(word)) {
      return word.intern();
    }
    if (noted.add(what + word)) {
      problems.note(
          file,
          line,
          "unknown-type",
          "the "
              + what
              + " "
              + Problem.quote(word)
              + " is not known to Postgame, and has no figure of its own");
    }
    return word;
  }

  void checkKeys(YamlNode node, long line) {
    for (String key : node.fields().keySet()) {
      if (!KEYS.contains(key) && noted.add(key)) {
        problems.note(
            file,
            line,
            "unknown-key",
            "the key " + Problem.quote(key) + " is not known to Postgame, and is not used");
      }
    }
  }

  private static Set<String> words(String words) {
    return Set.of(words.split(" ", -1));
  }
}
