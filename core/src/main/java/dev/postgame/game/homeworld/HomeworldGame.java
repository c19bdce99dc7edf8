package dev.postgame.game.homeworld;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.Plan;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.game.homeworld.model.DumpName;
import dev.postgame.game.homeworld.read.DumpBuilder;
import dev.postgame.game.homeworld.read.DumpReader;
import dev.postgame.game.homeworld.statistics.FleetReport;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import java.io.IOException;
import java.util.List;

/** Homeworld 2, as dumped by {@code -dumpPlayBalanceStats}. */
public final class HomeworldGame implements Game {
  private static final Setting<String> COST_PER =
      Setting.choice(
          "cost-per",
          List.of("squadron", "ship"),
          "Homeworld 2: whether a row's cost is the whole squadron's (the default), or each ship's.");

  @Override
  public String id() {
    return "homeworld";
  }

  @Override
  public String title() {
    return "Homeworld 2";
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(COST_PER);
  }

  @Override
  public boolean recognises(InputFile file, FileHead head) {
    return DumpReader.beginsDump(head.text())
        || (!head.isEmpty() && DumpName.isTheGames(file.fileName()));
  }

  @Override
  public Plan plan(List<InputFile> entries, Search search) {
    List<Job> jobs =
        DumpName.inOrderOfPlay(entries).stream()
            .map(file -> new Job(List.of(file), context -> read(file, context)))
            .toList();
    return new Plan(jobs, new HomeworldSummarizer());
  }

  private static void read(InputFile file, JobContext context) throws IOException {
    boolean perShip = context.settings().get(COST_PER).filter("ship"::equals).isPresent();
    DumpName name = DumpName.of(file.fileName());
    try (DumpReader reader = new DumpReader(file, perShip)) {
      int number = 1;
      for (DumpBuilder dump = reader.next(); dump != null; dump = reader.next()) {
        DumpName own = name.ofGame(number++);
        Match match = context.begin(own.id());
        match.file(file.name());
        match.identify(dump.identity());
        FleetReport.fill(match, own, dump);
        match.finish();
      }
    }
  }
}
