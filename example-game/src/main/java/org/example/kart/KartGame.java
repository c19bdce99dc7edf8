package org.example.kart;

import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.io.IOException;
import java.util.List;

/** A made-up kart race, with one race a file. */
public final class KartGame implements Game {
  static final String FIRST_WORD = "KARTLOG ";
  static final Setting<Integer> LAPS =
      Setting.count("kart-laps", 1, "Laps that finish a race (2).");

  @Override
  public String id() {
    return "kart";
  }

  @Override
  public String title() {
    return "Kart races";
  }

  @Override
  public List<Table> tables() {
    return KartTables.ALL;
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(LAPS);
  }

  @Override
  public Recognition recognise(LogFile file) throws IOException {
    return file.head().startsWith(FIRST_WORD) ? Recognition.BY_CONTENT : Recognition.NO;
  }

  @Override
  public Scope scope() {
    return Scope.FILE;
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return files.stream()
        .map(file -> new Job(List.of(file), job -> RaceReader.read(file, job)))
        .toList();
  }

  @Override
  public Summarizer summarizer(Settings settings) {
    return new LapRecords();
  }
}
