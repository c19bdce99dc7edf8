package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.JobContext;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.PlanContext;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a library makes of games that say little or nothing of their matches' identity. */
class PluginIdentityTest extends WithLibrary {
  /** Each line is a lap by the player it names. The line "crash" leaves the match unfinished. */
  private record Race(MatchIdentity identity, long lapMs) implements Game {
    @Override
    public String id() {
      return "race";
    }

    @Override
    public String title() {
      return "Race";
    }

    @Override
    public List<Table> tables() {
      return List.of(
          Table.of("laps", "Laps", "", List.of(Column.of("lap", "Lap", Column.Type.COUNT, ""))));
    }

    @Override
    public Recognition recognise(LogFile file) {
      return file.name().endsWith(".race") ? Recognition.BY_CONTENT : Recognition.NO;
    }

    @Override
    public List<Job> plan(List<LogFile> files, PlanContext context) {
      return files.stream().map(file -> new Job(List.of(file), job -> read(file, job))).toList();
    }

    private void read(LogFile file, JobContext job) throws IOException {
      MatchWriter match = job.begin(MatchStart.of(file.name()));
      match.identify(identity);
      try (LogFile.Lines lines = file.lines()) {
        while (lines.next()) {
          if (lines.text().equals("crash")) {
            match.problems().error(file.name(), lines.number(), "crash", "the race was stopped");
            return;
          }
          match.player(lines.text(), lines.text(), null);
          match.event(lines.number() * lapMs, "lap", file, lines.number()).by(lines.text());
        }
      }
      match.finish(null, null);
    }
  }

  private static final Race PLAIN = new Race(MatchIdentity.CONTENT_ONLY, 1000);

  private void race(String name, String driver, int laps) throws IOException {
    Files.write(logs.resolve(name), IntStream.range(0, laps).mapToObj(lap -> driver).toList());
  }

  private ImportResult add(Race game) throws IOException {
    return new Library(db)
        .add(
            Postgame.create().withPlugin(game),
            List.of(LogInput.of(logs)),
            report -> {},
            new Progress());
  }

  @Test
  void withNoAnchorTheFullerOfTwoLogsStays() throws IOException {
    race("b.race", "anvil", 20);
    add(PLAIN);
    race("c.race", "anvil", 30);
    race("a.race", "anvil", 25);
    add(PLAIN);
    assertThat(rows("SELECT id, (SELECT count(*) FROM events) FROM matches"))
        .containsExactly("c.race,30");
  }

  @Test
  void theSameLogReadAnotherWayReplacesItsMatch() throws IOException {
    race("a.race", "anvil", 100);
    add(PLAIN);
    race("a.race", "anvil", 100);
    assertThat(add(new Race(MatchIdentity.CONTENT_ONLY, 7)).replaced()).isOne();
    assertThat(rows("SELECT max(t), count(*) FROM events")).containsExactly("700,100");
  }

  @Test
  void matchesWithoutAStartDoNotOverlap() throws IOException {
    race("a.race", "anvil", 20);
    race("b.race", "basalt", 20);
    Race overlapping =
        new Race(new MatchIdentity(Set.of("track"), MatchIdentity.Proof.OVERLAP), 1000);
    assertThat(add(overlapping).added()).isEqualTo(2);
  }

  @Test
  void aGameWhoseTableHasATakenNameFailsAlone() throws Exception {
    write("a.jsonl", 1, 20);
    importLogs();
    change("CREATE TABLE race_laps (mine INTEGER)");
    race("a.race", "anvil", 20);
    write("b.jsonl", 2, 20);
    ImportResult result = add(PLAIN);
    assertThat(List.of(result.added(), result.failed())).containsExactly(1L, 1L);
    assertThat(result.problems().listed()).anyMatch(each -> each.message().contains("race_laps"));
    change("DROP TABLE race_laps");
    assertThat(add(PLAIN).added()).isOne();
  }

  @Test
  void theProblemsOfAnUnfinishedMatchAreReported() throws IOException {
    race("a.race", "crash", 1);
    assertThat(add(PLAIN).problems().listed()).extracting(Problem::code).containsExactly("crash");
  }
}
