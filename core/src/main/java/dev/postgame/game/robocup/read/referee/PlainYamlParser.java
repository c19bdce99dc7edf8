package dev.postgame.game.robocup.read.referee;

import dev.postgame.input.InputLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the plain block style that the controller writes, without the cost of a full parser. It
 * gives up on anything else, which is then left to {@link FullYamlParser}.
 */
final class PlainYamlParser {
  private final List<YamlLine> lines;
  private int at;
  private int dashTakenAt = -1;
  private boolean unusual;

  private PlainYamlParser(List<YamlLine> lines) {
    this.lines = lines;
  }

  /** Returns null to give up. */
  static @Nullable YamlNode parse(List<YamlLine> lines) {
    PlainYamlParser parser = new PlainYamlParser(lines);
    YamlNode node = parser.block(0);
    return parser.unusual || parser.at < lines.size() ? null : node;
  }

  private YamlNode block(int depth) {
    unusual |= depth >= InputLimits.NESTING;
    return atDash() ? list(column(), depth) : map(column(), depth);
  }

  private YamlNode list(int indent, int depth) {
    List<YamlNode> items = new ArrayList<>();
    while (continuesAt(indent) && atDash()) {
      dashTakenAt = at;
      items.add(lines.get(at).key().isEmpty() ? value(take(), indent, depth) : block(depth + 1));
    }
    return YamlNode.list(items);
  }

  private YamlNode map(int indent, int depth) {
    Map<String, YamlNode> fields = new LinkedHashMap<>(8);
    while (continuesAt(indent) && !atDash()) {
      YamlLine line = take();
      fields.put(line.key(), value(line, indent, depth));
    }
    return YamlNode.map(fields);
  }

  private YamlNode value(YamlLine line, int indent, int depth) {
    YamlNode stated = line.value();
    if (stated != null) {
      return stated;
    }
    boolean nested = at < lines.size() && (column() > indent || (column() == indent && atDash()));
    return (nested ? block(depth + 1) : YamlNode.MISSING).tagged(line.tag());
  }

  private YamlLine take() {
    unusual |= !lines.get(at).plain();
    return lines.get(at++);
  }

  private boolean continuesAt(int indent) {
    return !unusual && at < lines.size() && column() == indent;
  }

  private int column() {
    return lines.get(at).indent() + (dashTakenAt == at ? YamlLine.DASH_WIDTH : 0);
  }

  private boolean atDash() {
    return lines.get(at).dash() && dashTakenAt != at;
  }
}
