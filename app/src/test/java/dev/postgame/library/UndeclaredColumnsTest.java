package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.OpenMatch;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Columns that a match has, and its game does not declare. */
class UndeclaredColumnsTest extends WithLibrary {
  private static final Column DOORS =
      Column.of("doors", "Doors", Column.Type.COUNT, "Doors opened.");

  /** Each file gives a match in which one player has a value in one column. */
  private record Maze(String id, Column column, Object value) implements BuiltInGame {
    @Override
    public String title() {
      return "Maze";
    }

    @Override
    public List<Table> tables() {
      return List.of(
          ReportBuilder.teamsTable(List.of(Columns.ID, Columns.NAME)),
          ReportBuilder.playersTable(List.of(Columns.ID, Columns.NAME, Columns.TEAM)));
    }

    @Override
    public Recognition recognise(InputFile file, FileHead head) {
      return Recognition.BY_CONTENT;
    }

    @Override
    public List<Job> plan(List<InputFile> files, EngineContext context) {
      return List.of(
          new Job(List.copyOf(files), running -> write((EngineJob.Context) running, files.get(0))));
    }

    private void write(EngineJob.Context context, LogFile file) {
      OpenMatch match = context.beginMatch(MatchStart.of(file.name()));
      match
          .report()
          .players(
              List.of(Columns.ID, Columns.NAME, Columns.TEAM, column),
              List.of(Row.builder().set(Columns.ID, "a").set(column, value).build()));
      match.finish();
    }
  }

  private void add(String name, Maze game) throws IOException {
    ImportResult result =
        new Library(db)
            .add(
                Postgame.create().withPlugin(game),
                List.of(LogInput.of(Files.writeString(logs.resolve(name), name))),
                report -> {},
                new Progress());
    assertThat(result.problems().listed()).isEmpty();
  }

  private void add(String name, Column column, Object value) throws IOException {
    add(name, new Maze("maze", column, value));
  }

  @Test
  void theyAreStoredDefinedAddedUpAndExported() throws IOException {
    add("first", DOORS, 2);
    add("second", DOORS, 3);
    assertThat(rows("SELECT game, player, maze_doors FROM careers")).containsExactly("maze,a,5");
    assertThat(
            rows(
                "SELECT key, d.label FROM definitions d JOIN game_columns USING (table_name, column_name) WHERE column_name = 'maze_doors'"))
        .containsExactly("doors,Doors");
    Cli.ok("export", "--db", db, "-o", logs, "--format", "csv");
    assertThat(logs.resolve("players.csv")).content().contains("career,maze_doors");
    assertThat(logs.resolve("postgame_match_columns.csv")).doesNotExist();
  }

  @Test
  void aBuiltInNameIsSharedOnlyWithTheSameMeaning() throws IOException {
    Column kills = Column.of("kills", "Kills", Column.Type.COUNT, "");
    add("first", kills, 2);
    add("second", kills.totalled(Total.Simple.MAX), 3);
    add("third", new Maze("damage", Column.of("done", "Done", Column.Type.TEXT, ""), "yes"));
    Cli.ok("import", Cli.example(), "--db", db);
    assertThat(
            rows(
                "SELECT sum(kills), sum(maze_kills), max(damage_done_), max(damage_done) FROM players WHERE id = 'a'"))
        .containsExactly("2,3,yes,");
  }

  @Test
  void matchesThatDisagreeGiveTheSameLibraryInEitherOrder() throws IOException {
    List<Maze> games =
        List.of(
            new Maze("maze", DOORS, 2),
            new Maze(
                "maze",
                Column.of("doors", "Widest", Column.Type.AMOUNT, "").totalled(Total.Simple.MAX),
                2.5));
    for (int first = 0; first < 2; first++) {
      db = folder.resolve(first + ".duckdb");
      add("match" + first, games.get(first));
      add("match" + (1 - first), games.get(1 - first));
      assertThat(
              rows(
                  "SELECT label, total, (SELECT sum(maze_doors) FROM players) FROM definitions WHERE column_name = 'maze_doors'"))
          .containsExactly("Widest,,4.5");
    }
    Cli.ok("remove", "--match", "match1", "--db", db);
    assertThat(rows("SELECT maze_doors FROM careers")).containsExactly("2");
  }

  @Test
  void textWhereNumbersWereLosesNeither() throws IOException {
    add("first", DOORS, 2);
    add("second", Column.of("doors", "Doors", Column.Type.TEXT, ""), "all");
    add("third", Column.of("doors", "Doors", Column.Type.FLAG, ""), true);
    assertThat(rows("SELECT maze_doors FROM players"))
        .containsExactlyInAnyOrder("2", "all", "true");
    Cli.ok("remove", "--match", "second", "--match", "third", "--db", db);
    assertThat(rows("SELECT matches FROM careers")).containsExactly("1");
  }

  @Test
  void aGameThatIsNotAtHandStillHasTotals() throws IOException {
    add("first", DOORS, 2);
    add("second", DOORS, 3);
    Summary summary = new Library(db).read(Postgame.create(), report -> {});
    assertThat(summary.problems().listed()).isEmpty();
    assertThat(summary.games().get(0).tables().get(0).row("a").orElseThrow().number("doors"))
        .isEqualTo(5);
  }
}
