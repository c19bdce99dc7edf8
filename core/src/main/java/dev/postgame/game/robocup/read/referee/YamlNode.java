package dev.postgame.game.robocup.read.referee;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A YAML value. Asking for what is not there gives {@link #MISSING}, so paths need no checks. */
record YamlNode(String tag, String text, Map<String, YamlNode> fields, List<YamlNode> items) {
  static final YamlNode MISSING = scalar("");

  static YamlNode scalar(String text) {
    return new YamlNode(
        "", text.equals("null") || text.equals("~") ? "" : text, Map.of(), List.of());
  }

  static YamlNode map(Map<String, YamlNode> fields) {
    return new YamlNode("", "", fields, List.of());
  }

  static YamlNode list(List<YamlNode> items) {
    return new YamlNode("", "", Map.of(), items);
  }

  YamlNode tagged(String newTag) {
    return newTag.isEmpty() ? this : new YamlNode(newTag, text, fields, items);
  }

  YamlNode get(String key) {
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
