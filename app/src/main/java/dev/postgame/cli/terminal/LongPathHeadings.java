package dev.postgame.cli.terminal;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shows a long path once, above its problems, so that a reader's eye finds each message. */
public final class LongPathHeadings implements Consumer<String> {
  private static final int LONGEST_IN_LINE = 50;
  private static final Pattern PROBLEM =
      Pattern.compile("(.*?)(?::(\\d+))?: ((?:error|warning|note): .*)");

  private final Consumer<String> lines;
  private String heading = "";

  public LongPathHeadings(Consumer<String> lines) {
    this.lines = lines;
  }

  @Override
  public void accept(String line) {
    Matcher parts = PROBLEM.matcher(line);
    if (!parts.matches() || parts.group(1).length() <= LONGEST_IN_LINE) {
      heading = "";
      lines.accept(line);
      return;
    }
    if (!parts.group(1).equals(heading)) {
      heading = parts.group(1);
      lines.accept(heading);
    }
    String number = parts.group(2);
    lines.accept("    " + (number == null ? "" : "line " + number + ": ") + parts.group(3));
  }
}
