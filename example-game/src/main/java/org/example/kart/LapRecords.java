package org.example.kart;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Summarizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The fastest lap on each track, across races. */
final class LapRecords implements Summarizer {
  private static final Column TRACK = Column.of("track", "Track", Column.Type.TEXT, "The track.");
  private final Map<String, Double> fastest = new TreeMap<>();

  @Override
  public void add(Report race) {
    for (Row lap : race.table(KartTables.LAP_TIMES.key()).orElseThrow().rows()) {
      fastest.merge(
          requireNonNull(race.map()),
          requireNonNull(lap.number(KartTables.LAP_TIME.key())),
          Math::min);
    }
  }

  @Override
  public List<Table> finish(List<Table> runTables, ProblemLog problems) {
    List<Row> rows =
        fastest.entrySet().stream()
            .map(
                best ->
                    Row.builder()
                        .set(TRACK, best.getKey())
                        .set(KartTables.LAP_TIME, best.getValue())
                        .build())
            .toList();
    return List.of(
        new Table("records", "Lap records", "", List.of(TRACK, KartTables.LAP_TIME), rows));
  }
}
