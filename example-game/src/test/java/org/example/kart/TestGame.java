package org.example.kart;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.PlanContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Takes files whose names end in .test, and runs the script on a match with the players a and b.
 */
class TestGame implements Game {
  static final Column GOALS = Column.of("goals", "Goals", Type.COUNT, "");
  static final Column OTHER = Column.of("other", "Other", Type.COUNT, "");

  interface Script {
    void write(MatchWriter match, LogFile file);
  }

  private final Script script;

  TestGame(Script script) {
    this.script = script;
  }

  TestGame() {
    this((match, file) -> match.finish(null, null));
  }

  /** Reads one file of the game, beside one kart race. */
  static Analysis analyze(Game game, Path folder) throws IOException {
    return Postgame.create()
        .withPlugin(game)
        .withVisuals()
        .analyze(
            Files.writeString(folder.resolve("x.test"), "x"),
            Corpus.project("example-game/logs/heat-1.log"));
  }

  /** A plug-in need not have been built with a check for nulls. */
  @SuppressWarnings({"NullAway", "TypeParameterUnusedInFormals"})
  static <T> T nothing() {
    return null;
  }

  @Override
  public String id() {
    return "test";
  }

  @Override
  public String title() {
    return "Test";
  }

  @Override
  public List<Table> tables() {
    return List.of(
        Table.of("players", "", "", List.of(GOALS)),
        Table.of("teams", "", "", List.of(KartTables.SCORE)));
  }

  @Override
  public Recognition recognise(LogFile file) throws IOException {
    return file.name().endsWith(".test") ? Recognition.BY_NAME : Recognition.NO;
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return files.stream()
        .map(
            file ->
                new Job(
                    List.of(file),
                    job -> {
                      MatchWriter match = job.begin(MatchStart.of("m"));
                      match.player("a", "A", null);
                      match.player("b", "B", null);
                      script.write(match, file);
                    }))
        .toList();
  }
}
