package dev.postgame.output;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jline.utils.WCWidth;

/** Users' text made safe for a terminal, and measured in its columns. */
public final class TerminalText {

  private TerminalText() {}

  /** Spells out the characters that would move the cursor, change colours or reorder the line. */
  public static String safe(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)
          || (c >= 0x2028 && c <= 0x202e)
          || (c >= 0x2066 && c <= 0x2069)) {
        result.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }

  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      width += width(text.codePointAt(i));
    }
    return width;
  }

  /** Returns the text, cut with an ellipsis if it is wider than this. */
  public static String fit(String text, int columns) {
    if (width(text) <= columns) {
      return text;
    }
    int end = 0;
    for (int used = width(text.codePointAt(0));
        used < columns;
        used += width(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end) + "\u2026";
  }

  /** Breaks text at spaces into lines of at most this width, as far as its words allow. */
  public static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ")) {
      if (!line.isEmpty() && width(line) + 1 + width(word) > columns) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    lines.add(line);
    return lines;
  }

  private static int width(int codePoint) {
    return Math.max(0, WCWidth.wcwidth(codePoint));
  }
}
