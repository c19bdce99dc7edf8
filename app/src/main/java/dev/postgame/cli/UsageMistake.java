package dev.postgame.cli;

import static dev.postgame.model.Problem.quote;

import dev.postgame.yaml.Spelling;
import java.io.File;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake in a command line for someone who seldom types one. */
final class UsageMistake {
  private UsageMistake() {}

  static String explain(ParameterException mistake, List<String> commands) {
    if (!(mistake instanceof UnmatchedArgumentException unmatched)) {
      return String.valueOf(mistake.getMessage());
    }
    String word = unmatched.getUnmatched().get(0);
    if (mistake.getCommandLine().getParent() == null) {
      return inPlaceOfCommand(word, commands);
    }
    if (!unmatched.isUnknownOption()) {
      return quote(word) + " was not expected here; put quotes around text that has spaces";
    }
    List<String> alike = unmatched.getSuggestions();
    return mistake.getCommandLine().getCommandName()
        + " has no flag "
        + word
        + (alike.isEmpty() ? "" : "; did you mean " + String.join(" or ", alike) + "?");
  }

  private static String inPlaceOfCommand(String word, List<String> commands) {
    if (word.startsWith("-") || new File(word).exists()) {
      return "a command comes first, then its paths and flags, as in: postgame analyze logs -o out";
    }
    return quote(word) + " is not a command" + Spelling.hint(word, commands);
  }
}
