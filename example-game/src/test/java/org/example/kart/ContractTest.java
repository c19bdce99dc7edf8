package org.example.kart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Event;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule of the spi, tried by a game that breaks it, beside the kart game that does not. */
class ContractTest {
  private static final Column GOALS = Column.of("goals", "Goals", Type.COUNT, "");
  private static final Column OTHER = Column.of("other", "Other", Type.COUNT, "");

  @TempDir Path folder;

  private interface Script {
    void write(MatchWriter match, LogFile file);
  }

  /**
   * Takes files whose names end in .test, and runs the script on a match with the players a and b.
   */
  private static class TestGame implements Game {
    private final Script script;

    TestGame(Script script) {
      this.script = script;
    }

    TestGame() {
      this((match, file) -> match.finish(null, null));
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
      return List.of(Table.of("players", "", "", List.of(GOALS)));
    }

    @Override
    public Recognition recognise(LogFile file) {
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

  private Analysis analyze(Game game) throws IOException {
    return Postgame.create()
        .withPlugin(game)
        .withVisuals()
        .analyze(
            Files.writeString(folder.resolve("x.test"), "x"),
            Corpus.project("example-game/logs/heat-1.log"));
  }

  private Report report(Game game) throws IOException {
    Analysis analysis = analyze(game);
    assertThat(analysis.summary().problems().listed()).isEmpty();
    return analysis.reports().get(1);
  }

  private static Named<Script> breach(String message, Script script) {
    return Named.of(message, script);
  }

  static Stream<Arguments> breaches() {
    return Stream.of(
            breach(
                "IllegalStateException \"boom\" at org.example",
                (match, file) -> {
                  throw new IllegalStateException("boom");
                }),
            breach(
                "AssertionError",
                (match, file) -> {
                  throw new AssertionError();
                }),
            breach("neither finished it nor said why", (match, file) -> {}),
            breach(
                "at 4 ms, which is before 5 ms",
                (match, file) -> {
                  match.event(5, "x", file, 1);
                  match.event(4, "x", file, 2);
                }),
            breach(
                "the player \"c\" was named before it was added",
                (match, file) -> match.event(0, "x", file, 1).by("c")),
            breach("the team \"red\" was named", (match, file) -> match.finish(null, "red")),
            breach(
                "the kill of line 7 lacks its target",
                (match, file) -> {
                  match.event(0, "kill", file, 7).by("a");
                  match.finish(null, null);
                }),
            breach("not a key in snake_case", (match, file) -> match.event(0, "Big Hit", file, 1)),
            breach(
                "a number is NaN",
                (match, file) -> match.event(0, "x", file, 1).amount(Double.NaN)),
            breach(
                "cannot have \"line\" put",
                (match, file) -> match.event(0, "x", file, 1).put("line", 3)),
            breach(
                "\"other\" is credited",
                (match, file) -> {
                  match.event(0, "x", file, 1).credit("a", OTHER, 1);
                  match.finish(null, null);
                }),
            breach(
                "the table \"nope\" was not declared",
                (match, file) -> match.row("nope", Row.builder().build())),
            breach(
                "not declared with the columns [other]",
                (match, file) -> match.row("players", Row.builder().set(OTHER, 1).build())),
            breach(
                "players.goals is of type COUNT",
                (match, file) -> match.row("players", Row.builder().set(GOALS, "many").build())),
            breach(
                "ends before the last event",
                (match, file) -> {
                  match.event(9, "x", file, 1);
                  match.finish(8L, null);
                }))
        .map(named -> Arguments.of(named.getName(), named.getPayload()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("breaches")
  void aBreachFailsItsOwnJobAndNamesTheGame(String message, Script script) throws IOException {
    Analysis analysis = analyze(new TestGame(script));
    assertThat(analysis.reports()).extracting(Report::game).containsExactly("kart");
    assertThat(analysis.summary().problems().listed())
        .singleElement()
        .asString()
        .contains("x.test: error: the game test ", message, "[game-failed]");
  }

  @Test
  void aFinishedMatchStandsAndTakesNothingMore() throws IOException {
    Analysis analysis =
        analyze(
            new TestGame(
                (match, file) -> {
                  match.finish(null, null);
                  match.player("c", "C", null);
                }));
    assertThat(analysis.reports()).hasSize(2);
    assertThat(analysis.summary().problems().listed())
        .singleElement()
        .asString()
        .contains("after it was finished");
  }

  static Stream<Named<Game>> throwers() {
    return Stream.of(
        Named.of(
            "recognise",
            new TestGame() {
              @Override
              public Recognition recognise(LogFile file) {
                throw new NoClassDefFoundError("boom");
              }
            }),
        Named.of(
            "plan",
            new TestGame() {
              @Override
              public List<Job> plan(List<LogFile> files, PlanContext context) {
                throw new IllegalStateException("boom");
              }
            }),
        Named.of(
            "career",
            new TestGame() {
              @Override
              public String career(Report report, Table table, Row row) {
                throw new IllegalStateException("boom");
              }
            }),
        Named.of(
            "summarizer",
            new TestGame() {
              @Override
              public Summarizer summarizer(Settings settings) {
                return new Summarizer() {
                  @Override
                  public void add(Report report) {
                    throw new IllegalStateException("boom");
                  }
                };
              }
            }));
  }

  @ParameterizedTest
  @MethodSource("throwers")
  void whereverAGameThrowsTheOthersGoOn(Game game) throws IOException {
    Analysis analysis = analyze(game);
    assertThat(analysis.summary().games().get(0).game()).isEqualTo("kart");
    assertThat(analysis.summary().problems().listed().get(0).toString())
        .contains("the game test failed", "boom");
  }

  private static Game declaring(Column... columns) {
    return new TestGame() {
      @Override
      public List<Table> tables() {
        return List.of(Table.of("own", "", "", List.of(columns)));
      }
    };
  }

  private static Game with(Setting<?> setting) {
    return new TestGame() {
      @Override
      public List<Setting<?>> settings() {
        return List.of(setting);
      }
    };
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of("already is a game with the id kart", new KartGame()),
        Arguments.of(
            "is not lower-case",
            new TestGame() {
              @Override
              public String id() {
                return "My Game";
              }
            }),
        Arguments.of("another setting called kart-laps", with(Setting.toggle("kart-laps", ""))),
        Arguments.of(
            "own.match_key is reserved", declaring(Column.of("match_key", "", Type.TEXT, ""))),
        Arguments.of("goals is used twice", declaring(GOALS, GOALS)),
        Arguments.of("parts of the ratio", declaring(GOALS.ratio(OTHER, OTHER))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refusals")
  void aGameThatDeclaresWhatItMayNotIsRefused(String message, Game game) {
    assertThatThrownBy(() -> Postgame.create().withPlugin(game))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void gamesMayShareASetting() {
    assertThat(Postgame.create().withPlugin(with(KartGame.LAPS)).settings())
        .containsOnlyOnce(KartGame.LAPS);
  }

  @Test
  void contentBeatsNameAndTiesGoToBuiltInGamesAndThenById() throws IOException {
    Files.copy(Corpus.project("example-game/logs/heat-1.log"), folder.resolve("a.jsonl"));
    Files.copy(Corpus.project("examples/server/cs2.log"), folder.resolve("b.jsonl"));
    Files.copy(Corpus.project("examples/replay/harbor.jsonl"), folder.resolve("c.test"));
    Files.writeString(folder.resolve("d"), "anything");
    Game greedy =
        new TestGame() {
          @Override
          public Recognition recognise(LogFile file) {
            return Recognition.BY_CONTENT;
          }
        };
    assertThat(Postgame.create().withPlugin(greedy).analyze(folder).reports())
        .extracting(Report::game)
        .containsExactly("replay", "cs2", "kart", "test");
  }

  @Test
  void aColumnIsKnownByItsKeyAndItsNumberKeepsTheWholeEvent() throws IOException {
    Report report =
        report(
            new TestGame(
                (match, file) -> {
                  match
                      .event(5, "goal", file, 3)
                      .credit("a", GOALS.secondary(), 2)
                      .by("a")
                      .put("foot", "left");
                  match.finish(null, null);
                }));
    assertThat(report.players().rows())
        .extracting(row -> row.number("goals"))
        .containsExactly(2.0, 0.0);
    assertThat(report.visuals().evidence().get(0).entries().get(0).event())
        .extracting(Event::player, Event::attributes, Event::line)
        .containsExactly("a", Map.of("foot", "left"), 3L);
    assertThat(report.durationMs()).isEqualTo(5);
  }

  @Test
  void aShooterGetsTheStandardReportBesideItsOwnColumns() throws IOException {
    Report report =
        report(
            new TestGame(
                (match, file) -> {
                  match.event(0, "spawn", file, 1).by("a");
                  match.event(0, "spawn", file, 2).by("b");
                  match.event(1, "hit", file, 3).by("a").on("b").amount(130).put("weapon", "bow");
                  match
                      .event(1, "kill", file, 4)
                      .by("a")
                      .on("b")
                      .put("headshot", true)
                      .credit("a", GOALS, 1);
                  match.unknown(Column.of("shots", "", Type.COUNT, ""));
                  match.finish(null, null);
                }) {
              @Override
              public boolean isShooter() {
                return true;
              }
            });
    Row a = report.players().row("a").orElseThrow();
    assertThat(
            Stream.of("kills", "headshot_kills", "effective_damage", "goals", "shots", "accuracy")
                .map(a::number))
        .containsExactly(1.0, 1.0, 100.0, 1.0, null, null);
    assertThat(report.winner()).isEqualTo("a");
    assertThat(report.tables())
        .extracting(Table::key)
        .containsExactly("weapons", "duels", "rounds");
  }
}
