package dev.postgame.game.homeworld.find;

import dev.postgame.game.homeworld.model.DumpName;
import dev.postgame.spi.LogFile;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The order in which the games of some dumps were played. */
public final class DumpOrder {
  private DumpOrder() {}

  /** Sorts each path's files by time, since by name month 10 would come before month 9. */
  public static List<LogFile> of(List<LogFile> files) {
    record Dated(LogFile file, LocalDateTime endedAt) {}
    Map<String, List<Dated>> byPath = new LinkedHashMap<>();
    for (LogFile file : files) {
      LocalDateTime endedAt =
          Objects.requireNonNullElse(DumpName.of(file.fileName()).endedAt(), LocalDateTime.MAX);
      byPath
          .computeIfAbsent(file.source(), unused -> new ArrayList<>())
          .add(new Dated(file, endedAt));
    }
    return byPath.values().stream()
        .flatMap(dated -> dated.stream().sorted(Comparator.comparing(Dated::endedAt)))
        .map(Dated::file)
        .toList();
  }
}
