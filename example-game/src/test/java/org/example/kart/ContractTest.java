package org.example.kart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.example.kart.TestGame.GOALS;
import static org.example.kart.TestGame.OTHER;
import static org.example.kart.TestGame.analyze;
import static org.example.kart.TestGame.nothing;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Event;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.MatchIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.example.kart.TestGame.Script;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each rule of the spi for writing a match, tried by a game that breaks it, beside the kart game
 * that does not.
 */
class ContractTest {
  @TempDir Path folder;

  private Report report(Game game) throws IOException {
    Analysis analysis = analyze(game, folder);
    assertThat(analysis.summary().problems().listed()).isEmpty();
    return analysis.reports().get(1);
  }

  private static Chart chart(@Nullable String player, List<Chart.Point> points) {
    return new Chart("c", "C", "", false, List.of(new Chart.Series("", null, player, points)));
  }

  private static BarChart bar(Double... values) {
    return new BarChart(
        "B", "", null, List.of("m"), List.of(new BarChart.Bar("b", List.of(values))));
  }

  private static final class BrokenStatics {
    static final int VALUE = Integer.parseInt("boom");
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
            breach(
                "IllegalStateException \"interrupted\"",
                (match, file) -> {
                  Thread.currentThread().interrupt();
                  throw new IllegalStateException("interrupted");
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
            breach("NumberFormatException", (match, file) -> match.read(file, BrokenStatics.VALUE)),
            breach(
                "CancellationException",
                (match, file) -> {
                  throw new CancellationException();
                }),
            breach("\"x-Door\" is not a key", (match, file) -> match.event(0, "x-Door", file, 1)),
            breach(
                "cannot have \"winner\" put",
                (match, file) -> match.event(0, "round_end", file, 1).put("winner", "a")),
            breach(
                "lacks points of 0 or more",
                (match, file) -> {
                  match.event(0, "round_end", file, 1).amount(-1);
                  match.finish(null, null);
                }),
            breach(
                "went on after one of its events was refused",
                (match, file) -> {
                  assertThatThrownBy(() -> match.event(0, "x", file, 1).by("c"))
                      .hasMessageContaining("before it was added");
                  match.finish(null, null);
                }),
            breach(
                "on another thread",
                (match, file) -> {
                  throw (RuntimeException)
                      CompletableFuture.runAsync(
                              () -> match.finish(null, null), task -> new Thread(task).start())
                          .handle((done, failure) -> failure.getCause())
                          .join();
                }),
            breach(
                "players.goals is both credited and stated",
                (match, file) -> {
                  match.event(0, "x", file, 1).credit("a", GOALS, 1);
                  match.row("players", Row.builder().set(Columns.ID, "b").set(GOALS, 1).build());
                  match.finish(null, null);
                }),
            breach("a count of records is -1", (match, file) -> match.read(file, -1)),
            breach(
                "a problem's code is null",
                (match, file) -> match.problems().note(null, 0, nothing(), "")),
            breach(
                "a problem's message is null",
                (match, file) -> match.problems().note(null, 0, "c", nothing())),
            breach(
                "a problem's code is null",
                (match, file) -> {
                  throw new InputException(null, 0, nothing(), "");
                }),
            breach(
                "proof is null",
                (match, file) -> match.identify(new MatchIdentity(Set.of(), nothing()))),
            breach(
                "a fact holds a java.lang.StringBuilder",
                (match, file) -> match.detail(new Fact("f", "F", List.of(new StringBuilder())))),
            breach(
                "a fact is nested",
                (match, file) -> {
                  List<Object> loop = new ArrayList<>();
                  loop.add(List.of(loop));
                  match.detail(new Fact("f", "F", loop));
                }),
            breach(
                "a moment's end at 4 ms is before 5 ms",
                (match, file) -> match.moment(new Moment(5, 4, "k", "", List.of()))),
            breach(
                "a chart's title is null",
                (match, file) -> match.chart(new Chart("c", nothing(), "", false, List.of()))),
            breach(
                "a chart's points is null", (match, file) -> match.chart(chart(null, nothing()))),
            breach(
                "the player \"c\" was named", (match, file) -> match.chart(chart("c", List.of()))),
            breach(
                "point at 1 ms is before 2 ms",
                (match, file) ->
                    match.chart(
                        chart(null, List.of(new Chart.Point(2, 0.0), new Chart.Point(1, 0.0))))),
            breach("a number is NaN", (match, file) -> match.chart(bar(Double.NaN))),
            breach("one value for each", (match, file) -> match.chart(bar(1.0, 2.0))),
            breach(
                "teams.score is of type COUNT",
                (match, file) -> {
                  match.team("red", "Red");
                  match.score(new ScoreChange(0, "red", 0.5));
                }),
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
    Analysis analysis = analyze(new TestGame(script), folder);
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
                }),
            folder);
    assertThat(analysis.reports()).hasSize(2);
    assertThat(analysis.summary().problems().listed())
        .singleElement()
        .asString()
        .contains("after it was finished");
  }

  @Test
  void whatAGameChangesLaterDoesNotChangeItsReport() throws IOException {
    Report report =
        report(
            new TestGame(
                (match, file) -> {
                  List<Chart.Point> points =
                      new ArrayList<>(List.of(new Chart.Point(1, Double.NaN)));
                  List<String> words = new ArrayList<>(List.of("one"));
                  match.chart(chart("a", points));
                  match.detail(new Fact("f", "F", Map.of("words", words)));
                  points.clear();
                  words.clear();
                  match.finish(null, null);
                }));
    assertThat(report.visuals().charts())
        .containsExactly(chart("a", List.of(new Chart.Point(1, null))));
    assertThat(report.details())
        .containsExactly(new Fact("f", "F", Map.of("words", List.of("one"))));
  }

  @Test
  void anOwnTypeMayBeginWithXAndALongIdStaysWhole() throws IOException {
    long id = 76_561_197_960_265_729L;
    Game game =
        new TestGame(
            (match, file) -> {
              match.event(5, "x-door-opened", file, 1).by("a").put("account", id);
              match.finish(null, null);
            });
    Path file = Files.writeString(folder.resolve("x.test"), "x");
    assertThat(Postgame.create().withPlugin(game).timelines(file).get(0).events().toList().get(0))
        .extracting(Event::type, Event::attributes)
        .containsExactly("x-door-opened", Map.of("account", id));
  }

  @Test
  void aShootersAssistsAndMaxHealthMeanWhatTheyDoInAReplay() throws IOException {
    Report report =
        report(
            new TestGame(
                (match, file) -> {
                  match.player("c", "C", null);
                  match.event(0, "join", file, 1).by("b").put("max_health", 150);
                  Stream.of("a", "b", "c").forEach(id -> match.event(0, "spawn", file, 2).by(id));
                  match.event(1, "hit", file, 3).by("a").on("b").amount(200);
                  match.event(1, "kill", file, 4).by("a").on("b").put("assists", List.of("c"));
                  match.finish(null, null);
                }) {
              @Override
              public boolean isShooter() {
                return true;
              }

              @Override
              public List<Table> tables() {
                return List.of();
              }
            });
    assertThat(report.players().row("a").orElseThrow().number("effective_damage")).isEqualTo(150);
    assertThat(report.players().row("c").orElseThrow().number("assists")).isEqualTo(1);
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
              public List<Table> tables() {
                return super.tables().subList(0, 1);
              }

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
