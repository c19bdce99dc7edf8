package dev.postgame.serve.mapping;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.mapping.MappingTrial;
import dev.postgame.mapping.Mappings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the mapping for each log that no game knows, by trying them all. */
final class MappingChoice {
  private MappingChoice() {}

  /**
   * Returns the mappings, each for its logs alone. Of several that can read a log, it gets the one
   * that understands most events, and else the first.
   */
  static Mappings among(List<Mappings.Written> mappings, Postgame postgame, List<Path> paths) {
    List<LogInput> inputs = paths.stream().map(LogInput::of).toList();
    Map<String, Mappings.Written> chosen = new TreeMap<>();
    Map<String, Long> best = new HashMap<>();
    for (Mappings.Written mapping : mappings) {
      MappingTrial trial = MappingTrial.of(mapping, postgame, inputs, match -> {}, new Progress());
      for (String location : trial.locations()) {
        if (trial.understood() > best.getOrDefault(location, -1L)) {
          best.put(location, trial.understood());
          chosen.put(location, mapping.at(location));
        }
      }
    }
    return Mappings.of(List.copyOf(chosen.values()));
  }
}
