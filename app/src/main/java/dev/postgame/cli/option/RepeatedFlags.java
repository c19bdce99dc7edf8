package dev.postgame.cli.option;

import dev.postgame.model.Problem;
import dev.postgame.spi.Setting;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The rule for a flag that is given again: lists add up, and other values must agree. */
public final class RepeatedFlags {
  private RepeatedFlags() {}

  /** Refuses a flag that has room for one value, and was given several that differ. */
  public static void refuseConflicts(ParseResult command) {
    for (OptionSpec option : command.matchedOptionsSet()) {
      if (!option.isMultiValue() && differ(option.typedValues())) {
        throw new ParameterException(
            command.commandSpec().commandLine(),
            option.longestName() + ": " + conflict(option.originalStringValues()));
      }
    }
  }

  /**
   * Returns the one value that stands for all those given to a setting.
   *
   * @throws IllegalArgumentException if one does not suit it, or they conflict
   */
  static String combined(Setting<?> setting, List<String> given) {
    List<String> texts = given.stream().distinct().toList();
    if (texts.size() == 1) {
      return texts.get(0);
    }
    List<?> values = texts.stream().map(setting.parser()).toList();
    if (!differ(values)) {
      return texts.get(0);
    }
    if (values.stream().allMatch(RepeatedFlags::isListOfWords)) {
      return String.join(",", texts);
    }
    throw new IllegalArgumentException(conflict(texts));
  }

  private static boolean isListOfWords(Object value) {
    return value instanceof Collection<?> items
        && items.stream().allMatch(String.class::isInstance);
  }

  private static boolean differ(List<?> values) {
    return values.stream().anyMatch(value -> !value.equals(values.get(0)));
  }

  private static String conflict(List<String> texts) {
    return "it takes one value, but was given "
        + texts.stream().distinct().map(Problem::quote).collect(Collectors.joining(" and "));
  }
}
