package dev.postgame.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entries of a part of a mapping whose keys are fixed. */
public record Section(Entry whole, Map<String, Entry> entries) {
  /** One that is {@code null} counts as absent. */
  public Optional<Entry> find(String key) {
    return Optional.ofNullable(entries.get(key)).filter(entry -> !entry.isNull());
  }

  public Entry needed(String key) {
    return find(key).orElseThrow(() -> whole.mistake("needs the key " + key));
  }

  public @Nullable Value value(String key) {
    return find(key).map(Entry::value).orElse(null);
  }

  /** Returns the inherited values, after setting or unsetting those of these keys that are here. */
  public Map<String, Value> values(Collection<String> keys, Map<String, Value> inherited) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (String key : keys) {
      Value value = entries.containsKey(key) ? value(key) : inherited.get(key);
      if (value != null) {
        values.put(key, value);
      }
    }
    return values;
  }

  public List<Entry> items(String key) {
    return find(key).map(Entry::items).orElse(List.of());
  }

  public Collection<Entry> pairs(String key) {
    return find(key).map(Entry::pairs).orElse(Map.of()).values();
  }
}
