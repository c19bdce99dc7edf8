package dev.postgame.game.robocup.statistics;

/** Turns the controller's camel-case words into ours. */
final class CamelCase {
  private CamelCase() {}

  static String plain(String word) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      text.append(
              i > 0 && Character.isUpperCase(c) && Character.isLetter(word.charAt(i - 1))
                  ? " "
                  : "")
          .append(Character.toLowerCase(c));
    }
    return text.toString();
  }

  static String snake(String word) {
    return plain(word).replace(' ', '_');
  }

  static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
