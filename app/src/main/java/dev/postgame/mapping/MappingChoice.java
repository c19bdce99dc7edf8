package dev.postgame.mapping;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the mapping for each log that no game knows, by trying them all. */
public final class MappingChoice {
  private MappingChoice() {}

  /**
   * Returns the mappings, each for its logs alone. Of several that can read a log, it gets the one
   * that understands most events, and else the first.
   */
  public static Mappings among(
      List<Mappings.Written> mappings, Postgame postgame, List<Path> paths) {
    List<LogInput> inputs = paths.stream().map(LogInput::of).toList();
    Map<String, Mappings.Written> chosen = new TreeMap<>();
    Map<String, Long> best = new HashMap<>();
    for (Mappings.Written mapping : mappings) {
      MappingTrial trial = MappingTrial.of(mapping, postgame, inputs, match -> {}, new Progress());
      trial
          .understood()
          .forEach(
              (location, events) -> {
                if (events > best.getOrDefault(location, -1L)) {
                  best.put(location, events);
                  chosen.put(location, mapping.at(location));
                }
              });
    }
    return Mappings.of(List.copyOf(chosen.values()));
  }

  /**
   * Likewise for each upload in a folder. Two uploads may give one id to different matches, so each
   * gets the mapping under a name of its own, which keeps their rows apart.
   */
  public static Mappings forEachIn(Path folder, List<Mappings.Written> mappings, Postgame postgame)
      throws IOException {
    List<Mappings.Written> chosen = new ArrayList<>();
    try (Stream<Path> uploads = Files.list(folder)) {
      for (Path upload : uploads.toList()) {
        for (Mappings.Written each : among(mappings, postgame, List.of(upload)).written()) {
          String name = each.name() + " for " + upload.getFileName();
          chosen.add(new Mappings.Written(each.folder(), name, each.yaml()));
        }
      }
    }
    return Mappings.of(chosen);
  }
}
