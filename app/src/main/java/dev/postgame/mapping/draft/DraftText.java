package dev.postgame.mapping.draft;

import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A draft's YAML, line by line, since no YAML writer places comments well. */
final class DraftText {
  private static final int REMARK_COLUMN = 32;
  private static final Pattern PLAIN =
      Pattern.compile("(?i)(?!(null|true|false)$)[\\p{L}_]([\\p{L}\\p{N}_. -]*[\\p{L}\\p{N}_])?");

  private final StringBuilder yaml = new StringBuilder();
  private final List<String> doubts = new ArrayList<>();
  private final List<String> missing = new ArrayList<>();

  /** Returns text as YAML. A JSON string is YAML too. */
  static String scalar(String text) {
    return PLAIN.matcher(text).matches() ? text : Json.text(text);
  }

  void value(String key, String text, String remark) {
    line(key + ": " + scalar(text), remark);
  }

  /** Adds a line. One whose remark has {@code CHECK:} is a doubt. */
  void line(String text, String remark) {
    if (remark.contains("CHECK: ")) {
      doubts.add(text.strip() + " (" + remark.replace("CHECK: ", "") + ")");
    }
    yaml.append(text);
    if (!remark.isEmpty()) {
      yaml.append(" ".repeat(text.isEmpty() ? 0 : Math.max(2, REMARK_COLUMN - text.length())));
      yaml.append("# ").append(TerminalText.safe(remark));
    }
    yaml.append('\n');
  }

  void notFound(String key) {
    missing(key, key + ": FIELD was not found");
  }

  void missing(String what, String remark) {
    missing.add(what);
    line("", remark);
  }

  MappingDraft done(boolean usable) {
    return new MappingDraft(yaml.toString(), usable, List.copyOf(doubts), List.copyOf(missing));
  }
}
