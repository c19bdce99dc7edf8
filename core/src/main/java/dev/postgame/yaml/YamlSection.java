package dev.postgame.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entries of a part of a mapping whose keys are fixed. */
public record YamlSection(YamlEntry whole, Map<String, YamlEntry> entries) {
  /** One that is {@code null} counts as absent. */
  public Optional<YamlEntry> find(String key) {
    return Optional.ofNullable(entries.get(key)).filter(entry -> !entry.isNull());
  }

  public YamlEntry needed(String key) {
    return find(key).orElseThrow(() -> whole.mistake("needs the key " + key));
  }

  public @Nullable YamlText value(String key) {
    return find(key).map(YamlEntry::value).orElse(null);
  }

  /** Returns the inherited values, after setting or unsetting those of these keys that are here. */
  public Map<String, YamlText> values(Collection<String> keys, Map<String, YamlText> inherited) {
    Map<String, YamlText> values = new LinkedHashMap<>();
    for (String key : keys) {
      YamlText value = entries.containsKey(key) ? value(key) : inherited.get(key);
      if (value != null) {
        values.put(key, value);
      }
    }
    return values;
  }

  public List<YamlEntry> items(String key) {
    return find(key).map(YamlEntry::items).orElse(List.of());
  }

  public Collection<YamlEntry> pairs(String key) {
    return find(key).map(YamlEntry::pairs).orElse(Map.of()).values();
  }
}
