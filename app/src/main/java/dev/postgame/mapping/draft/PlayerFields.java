package dev.postgame.mapping.draft;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Someone whom the rows of one type name.
 *
 * @param fields by a mapping's key for the one who acts: {@code player}, {@code team}, {@code x}
 */
record PlayerFields(Map<String, SampledField> fields) {
  static final PlayerFields NOBODY = new PlayerFields(Map.of());

  boolean isNamed() {
    return fields.containsKey("player");
  }

  SampledField id() {
    return requireNonNull(fields.get("player"));
  }

  /** Returns this party, with the other's fields where it has none. */
  PlayerFields orElse(PlayerFields other) {
    Map<String, SampledField> both = new LinkedHashMap<>(fields);
    other.fields.forEach(both::putIfAbsent);
    return new PlayerFields(both);
  }

  Map<String, SampledField> asTarget() {
    Map<String, SampledField> target = new LinkedHashMap<>();
    fields.forEach((key, field) -> target.put(("target_" + key).replace("_player", ""), field));
    return target;
  }
}
