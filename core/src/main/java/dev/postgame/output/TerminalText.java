package dev.postgame.output;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Users' text made safe for a terminal, and measured in its columns. */
public final class TerminalText {
  /** First and last code points of the East Asian wide and emoji blocks. */
  private static final int[][] WIDE = {
    {0x1100, 0x115f},
    {0x231a, 0x231b},
    {0x2614, 0x2615},
    {0x26a1, 0x26a1},
    {0x26bd, 0x26be},
    {0x2705, 0x2705},
    {0x2728, 0x2728},
    {0x274c, 0x274c},
    {0x2b50, 0x2b50},
    {0x2e80, 0x303e},
    {0x3041, 0xa4cf},
    {0xa960, 0xa97f},
    {0xac00, 0xd7a3},
    {0xf900, 0xfaff},
    {0xfe30, 0xfe6f},
    {0xff01, 0xff60},
    {0xffe0, 0xffe6},
    {0x1f300, 0x1f64f},
    {0x1f680, 0x1f6ff},
    {0x1f7e0, 0x1f7f0},
    {0x1f90c, 0x1f9ff},
    {0x1fa70, 0x1faff},
    {0x20000, 0x3fffd}
  };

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
    int type = Character.getType(codePoint);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length && codePoint >= WIDE[i][0]; i++) {
      if (codePoint <= WIDE[i][1]) {
        return 2;
      }
    }
    return 1;
  }
}
