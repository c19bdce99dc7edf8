package dev.postgame.game.homeworld;

import dev.postgame.game.homeworld.find.DumpOrder;
import dev.postgame.game.homeworld.model.DumpName;
import dev.postgame.game.homeworld.model.DumpedGame;
import dev.postgame.game.homeworld.model.HomeworldSettings;
import dev.postgame.game.homeworld.read.DumpReader;
import dev.postgame.game.homeworld.statistics.FleetColumns;
import dev.postgame.game.homeworld.statistics.FleetReport;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.JobContext;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Homeworld 2, as dumped by {@code -dumpPlayBalanceStats}. It reads and reports through the spi
 * alone, as a game from outside would.
 */
public final class HomeworldGame implements Game {
  @Override
  public String id() {
    return "homeworld";
  }

  @Override
  public String title() {
    return "Homeworld 2";
  }

  @Override
  public List<Table> tables() {
    return FleetColumns.TABLES;
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(HomeworldSettings.COST_PER);
  }

  @Override
  public Recognition recognise(LogFile file) throws IOException {
    String head = file.head();
    if (DumpReader.beginsDump(head)) {
      return Recognition.BY_CONTENT;
    }
    return !head.isEmpty() && DumpName.isTheGames(file.fileName())
        ? Recognition.BY_NAME
        : Recognition.NO;
  }

  @Override
  public Scope scope() {
    return Scope.FILE;
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return DumpOrder.of(files).stream()
        .map(file -> new Job(List.of(file), running -> read(file, running)))
        .toList();
  }

  /** A player's id is only a slot: player 0 of one game need not be player 0 of the next. */
  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    return null;
  }

  @Override
  public Summarizer summarizer(Settings settings) {
    return new HomeworldSummarizer();
  }

  private static void read(LogFile file, JobContext context) throws IOException {
    boolean perShip =
        context.settings().get(HomeworldSettings.COST_PER).filter("ship"::equals).isPresent();
    DumpName name = DumpName.of(file.fileName());
    try (DumpReader reader = new DumpReader(file, perShip)) {
      int number = 1;
      for (DumpedGame dump = reader.next(); dump != null; dump = reader.next()) {
        DumpName own = name.ofGame(number++);
        FleetReport.write(dump, own, file, context.begin(MatchStart.of(own.id())));
      }
    }
  }
}
