package dev.postgame.game.robocup.referee;

import dev.postgame.input.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the plain block style that the controller writes, without the cost of a full parser. It
 * gives up on anything else, which is then left to {@link FullYaml}.
 */
final class PlainYaml {
  private final List<YamlLine> lines;
  private int at;
  private int dashTakenAt = -1;
  private boolean unusual;

  private PlainYaml(List<YamlLine> lines) {
    this.lines = lines;
  }

  /** Returns null to give up. */
  static @Nullable Node parse(List<YamlLine> lines) {
    PlainYaml parser = new PlainYaml(lines);
    Node node = parser.block(0);
    return parser.unusual || parser.at < lines.size() ? null : node;
  }

  private Node block(int depth) {
    unusual |= depth >= Limits.NESTING;
    return atDash() ? list(column(), depth) : map(column(), depth);
  }

  private Node list(int indent, int depth) {
    List<Node> items = new ArrayList<>();
    while (continuesAt(indent) && atDash()) {
      dashTakenAt = at;
      items.add(lines.get(at).key().isEmpty() ? value(take(), indent, depth) : block(depth + 1));
    }
    return Node.list(items);
  }

  private Node map(int indent, int depth) {
    Map<String, Node> fields = new LinkedHashMap<>(8);
    while (continuesAt(indent) && !atDash()) {
      YamlLine line = take();
      fields.put(line.key(), value(line, indent, depth));
    }
    return Node.map(fields);
  }

  private Node value(YamlLine line, int indent, int depth) {
    Node stated = line.value();
    if (stated != null) {
      return stated;
    }
    boolean nested = at < lines.size() && (column() > indent || (column() == indent && atDash()));
    return (nested ? block(depth + 1) : Node.MISSING).tagged(line.tag());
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
