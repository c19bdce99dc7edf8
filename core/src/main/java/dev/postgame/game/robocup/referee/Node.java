package dev.postgame.game.robocup.referee;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A YAML value. Asking for what is not there gives {@link #MISSING}, so paths need no checks. */
record Node(String tag, String text, Map<String, Node> fields, List<Node> items) {
  static final Node MISSING = scalar("");

  static Node scalar(String text) {
    return new Node("", text.equals("null") || text.equals("~") ? "" : text, Map.of(), List.of());
  }

  static Node map(Map<String, Node> fields) {
    return new Node("", "", fields, List.of());
  }

  static Node list(List<Node> items) {
    return new Node("", "", Map.of(), items);
  }

  Node tagged(String newTag) {
    return newTag.isEmpty() ? this : new Node(newTag, text, fields, items);
  }

  Node get(String key) {
    return fields.getOrDefault(key, MISSING);
  }

  @Nullable String textOrNull() {
    return text.isEmpty() ? null : text;
  }

  boolean isTrue() {
    return text.equalsIgnoreCase("true");
  }

  @Nullable Integer integer() {
    try {
      return text.isEmpty() ? null : Integer.valueOf(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  int integerOr(int fallback) {
    return Objects.requireNonNullElse(integer(), fallback);
  }

  /** Reads a duration, which is a map of {@code secs} and {@code nanos} or a list of the two. */
  @Nullable Long nanos() {
    boolean listed = items.size() == 2;
    Integer seconds = (listed ? items.get(0) : get("secs")).integer();
    Integer nanos = (listed ? items.get(1) : get("nanos")).integer();
    return seconds == null || nanos == null ? null : seconds * 1_000_000_000L + nanos;
  }

  @Nullable Long millis() {
    Long nanos = nanos();
    return nanos == null ? null : nanos / 1_000_000;
  }
}
