package dev.postgame.spi;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Problem;
import dev.postgame.model.Times;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A flag that a game or an analysis declares. The command line and the Java API offer it with no
 * more code.
 *
 * @param name the flag without its dashes
 * @param label what the value is called in help, such as {@code TIME}; empty for a switch
 * @param parser throws {@link IllegalArgumentException} with a message for the user
 */
public record Setting<T>(
    String name, String label, String description, Function<String, T> parser) {
  /** Refuses null. */
  public Setting {
    requireNonNull(name, "a setting's name is null");
    requireNonNull(label, "a setting's label is null");
    requireNonNull(description, "a setting's description is null");
    requireNonNull(parser, "a setting's parser is null");
  }

  /**
   * A switch, which takes no value on the command line, and {@code true} or {@code false} in Java.
   */
  public static Setting<Boolean> toggle(String name, String description) {
    return new Setting<>(
        name,
        "",
        description,
        text -> {
          if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException(Problem.quote(text) + " is neither true nor false");
          }
          return Boolean.valueOf(text);
        });
  }

  /** A length of time or a time in the match; a bare number is milliseconds if the name says so. */
  public static Setting<Long> time(String name, String description) {
    boolean bare = name.endsWith("-ms");
    return new Setting<>(
        name,
        bare ? "MS" : "TIME",
        description,
        text -> Times.parse(bare && text.matches("\\d+") ? text + "ms" : text));
  }

  /** A whole number of {@code least} or more. */
  public static Setting<Integer> count(String name, int least, String description) {
    return new Setting<>(
        name,
        "N",
        description,
        text -> {
          if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException(
                Problem.quote(text) + " is not a whole number of " + least + " or more");
          }
          return Integer.valueOf(text);
        });
  }

  /** One of some words in lower case, which may be typed in any case. */
  public static Setting<String> choice(String name, List<String> choices, String description) {
    return new Setting<>(
        name,
        String.join("|", choices),
        description,
        text -> {
          String choice = text.toLowerCase(Locale.ROOT);
          if (!choices.contains(choice)) {
            throw new IllegalArgumentException(
                Problem.quote(text) + " is not one of " + String.join(", ", choices));
          }
          return choice;
        });
  }
}
