package org.example.kart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.example.kart.TestGame.GOALS;
import static org.example.kart.TestGame.OTHER;
import static org.example.kart.TestGame.analyze;
import static org.example.kart.TestGame.nothing;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules of the spi for loading, declaring, recognising, planning and adding up. */
class GameContractTest {
  @TempDir Path folder;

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
    Analysis analysis = analyze(game, folder);
    assertThat(analysis.summary().games().get(0).game()).isEqualTo("kart");
    assertThat(analysis.summary().problems().listed().get(0).toString())
        .contains("the game test failed", "boom");
  }

  private static Game planning(BiFunction<List<LogFile>, PlanContext, List<Job>> plan) {
    return new TestGame() {
      @Override
      public List<Job> plan(List<LogFile> files, PlanContext context) {
        return plan.apply(files, context);
      }
    };
  }

  private static Game keeping(Table table) {
    return planning(
        (files, context) -> {
          context.runTable(table);
          return List.of();
        });
  }

  private static Game beginning(MatchStart start) {
    return planning((files, context) -> List.of(new Job(files, job -> job.begin(start))));
  }

  private static Game summarizing(Summarizer summarizer) {
    return new TestGame() {
      @Override
      public Summarizer summarizer(Settings settings) {
        return summarizer;
      }
    };
  }

  static Stream<Arguments> breachesOutsideAMatch() {
    return Stream.of(
        Arguments.of("the list of jobs is null", planning((files, context) -> nothing())),
        Arguments.of("a table is null", keeping(nothing())),
        Arguments.of("\"../up\" is not a key", keeping(Table.of("../up", "", "", List.of(GOALS)))),
        Arguments.of(
            "the title of t is null", keeping(Table.of("t", nothing(), "", List.of(GOALS)))),
        Arguments.of(
            "a PlanContext was used outside",
            planning((files, context) -> List.of(new Job(files, job -> context.problems())))),
        Arguments.of(
            "not in the years 1 to 9999", beginning(new MatchStart("m", Instant.MAX, null, null))),
        Arguments.of(
            "markings is null",
            beginning(new MatchStart("m", null, null, new Arena(0, 0, 1, 1, false, nothing())))),
        Arguments.of("the summarizer is null", summarizing(nothing())),
        Arguments.of(
            "a part of the column t.c is null",
            summarizing(
                new Summarizer() {
                  @Override
                  public List<Table> finish(List<Table> runTables, ProblemLog problems) {
                    return List.of(
                        Table.of("t", "", "", List.of(Column.of("c", nothing(), Type.TEXT, ""))));
                  }
                })),
        Arguments.of(
            "ran out of memory",
            summarizing(
                new Summarizer() {
                  @Override
                  public void add(Report report) {
                    throw new OutOfMemoryError();
                  }
                })),
        Arguments.of(
            "and not its lines",
            new TestGame() {
              @Override
              public Recognition recognise(LogFile file) throws IOException {
                file.lines().close();
                return Recognition.NO;
              }
            }),
        Arguments.of(
            "a file that was not given to plan",
            new TestGame() {
              private final List<LogFile> seen = new ArrayList<>();

              @Override
              public Recognition recognise(LogFile file) throws IOException {
                seen.add(file);
                return super.recognise(file);
              }

              @Override
              public List<Job> plan(List<LogFile> files, PlanContext context) {
                return super.plan(seen, context);
              }
            }));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("breachesOutsideAMatch")
  void aBreachOutsideAMatchNamesTheGameAndTheOthersGoOn(String message, Game game)
      throws IOException {
    Analysis analysis = analyze(game, folder);
    assertThat(analysis.summary().games().get(0).game()).isEqualTo("kart");
    assertThat(analysis.summary().problems().listed().get(0).toString())
        .contains("error: the game test ", message);
  }

  @Test
  void aFileThatIsInNoJobIsNoted() throws IOException {
    assertThat(
            analyze(planning((files, context) -> List.of()), folder).summary().problems().listed())
        .singleElement()
        .asString()
        .contains("x.test: note: passed over: the game test");
  }

  @Test
  void recognisingAStreamTakesNothingFromIt() throws IOException {
    Path log = Corpus.project("example-game/logs/heat-1.log");
    List<String> heads = new ArrayList<>();
    Game first =
        new TestGame() {
          @Override
          public String id() {
            return "a";
          }

          @Override
          public Recognition recognise(LogFile file) throws IOException {
            try (InputStream in = file.open()) {
              heads.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
            heads.add(file.head());
            return Recognition.NO;
          }
        };
    try (InputStream in = Files.newInputStream(log)) {
      assertThat(Postgame.create().withPlugin(first).analyze(in, "stream").reports())
          .extracting(Report::players)
          .containsExactly(Postgame.create().analyze(log).reports().get(0).players());
    }
    assertThat(heads).containsExactly(Files.readString(log), Files.readString(log));
  }

  @Test
  void aValueThatASettingCannotReadIsRefused() {
    Postgame postgame =
        Postgame.create().withPlugin(with(new Setting<>("odd", "X", "", text -> text.charAt(9))));
    assertThatThrownBy(() -> postgame.withSetting("odd", "x"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Setting.toggle("on", "").parser().apply("yes"))
        .hasMessageContaining("neither true nor false");
  }

  @Test
  void twoSwitchesCannotHaveOneName() {
    Game game =
        new TestGame() {
          @Override
          public List<Setting<?>> settings() {
            return List.of(Setting.toggle("on", "One."), Setting.toggle("on", "Another."));
          }
        };
    assertThatThrownBy(() -> Postgame.create().withPlugin(game))
        .hasMessageContaining("another setting called on");
  }

  @Test
  void aClassThatCannotBeLoadedDoesNotHideTheNext() throws IOException {
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve("p.jar")))) {
      jar.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
      jar.write("org.example.Missing\norg.example.Damaged\n".getBytes(StandardCharsets.UTF_8));
      jar.putNextEntry(new JarEntry("org/example/Damaged.class"));
    }
    Analysis analysis =
        Postgame.create().withPlugins(folder).analyze(Corpus.project("example-game/logs"));
    assertThat(analysis.reports()).hasSize(2);
    assertThat(analysis.summary().problems().listed())
        .hasSize(2)
        .asString()
        .contains("Missing not found", "ClassFormatError");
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
        Arguments.of(
            "a part of the column own.c is null",
            declaring(Column.of("c", "", Type.TEXT, nothing()))),
        Arguments.of(
            "a number is NaN",
            declaring(GOALS, OTHER.totalled(new Total.Ratio("goals", "goals", Double.NaN)))),
        Arguments.of(
            "players.wins is reserved",
            new TestGame() {
              @Override
              public List<Table> tables() {
                return List.of(
                    Table.of("players", "", "", List.of(Column.of("wins", "", Type.COUNT, ""))));
              }
            }),
        Arguments.of(
            "StackOverflowError",
            new TestGame() {
              @Override
              public String title() {
                throw new StackOverflowError();
              }
            }),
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
}
