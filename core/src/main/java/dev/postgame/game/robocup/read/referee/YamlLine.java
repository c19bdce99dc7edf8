package dev.postgame.game.robocup.read.referee;

import org.jspecify.annotations.Nullable;

/**
 * A line of YAML, taken apart if it is in the plain style that the controller writes.
 *
 * @param dash whether it begins an item of a list
 * @param key empty if the line has only a value
 * @param value null if the value, with this tag, is in the lines below
 * @param plain false if a full parser is needed, and the three before mean nothing
 */
record YamlLine(
    String text,
    int indent,
    boolean dash,
    String key,
    String tag,
    @Nullable YamlNode value,
    boolean plain) {
  static final int DASH_WIDTH = 2;

  /** Takes a line that does not end in white space. */
  static YamlLine of(String text) {
    int indent = 0;
    while (indent < text.length() && text.charAt(indent) == ' ') {
      indent++;
    }
    boolean dash = text.startsWith("- ", indent);
    int start = indent + (dash ? DASH_WIDTH : 0);
    int colon = wordEnd(text, start);
    boolean keyed =
        colon > start
            && text.startsWith(":", colon)
            && (colon + 1 == text.length() || text.charAt(colon + 1) == ' ');
    if (!keyed) {
      String item = text.substring(start);
      return new YamlLine(text, indent, dash, "", "", YamlNode.scalar(item), dash && isPlain(item));
    }
    String key = text.substring(start, colon);
    String rest = text.substring(Math.min(colon + 2, text.length()));
    if (!rest.startsWith("!")) {
      return new YamlLine(
          text,
          indent,
          dash,
          key,
          "",
          rest.isEmpty() ? null : YamlNode.scalar(rest),
          isPlain(rest));
    }
    String tag = rest.substring(1, wordEnd(rest, 1));
    String after = rest.substring(1 + tag.length());
    return new YamlLine(
        text,
        indent,
        dash,
        key,
        tag,
        after.isEmpty() ? null : YamlNode.MISSING.tagged(tag),
        !tag.isEmpty() && (after.isEmpty() || after.equals(" []")));
  }

  boolean saysNothing() {
    return text.isEmpty() || text.startsWith("#", indent) || text.equals("---");
  }

  private static boolean isPlain(String scalar) {
    for (int i = 0; i < scalar.length(); i++) {
      if (!isWordChar(scalar.charAt(i)) && "-+/=.".indexOf(scalar.charAt(i)) < 0) {
        return false;
      }
    }
    return !scalar.equals("-");
  }

  private static int wordEnd(String text, int from) {
    int end = from;
    while (end < text.length() && isWordChar(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isWordChar(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }
}
