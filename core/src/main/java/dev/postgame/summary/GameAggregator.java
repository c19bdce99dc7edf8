package dev.postgame.summary;

import dev.postgame.balance.BalanceTotals;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import dev.postgame.table.Careers;
import dev.postgame.table.GameTag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds one game's reports into its totals. */
final class GameAggregator {
  private static final Summarizer NONE = new Summarizer() {};

  private final Game game;
  private final BalanceTotals balance;
  private final ProblemLog problems;
  private final CareerTotals players;
  private final CareerTotals teams;
  private final HeatmapAggregator maps = new HeatmapAggregator();
  private final List<Table> runTables = new ArrayList<>();
  private final Set<@Nullable String> tags = new HashSet<>();
  private Summarizer summarizer = NONE;

  GameAggregator(Game game, BalanceTotals balance, Settings settings, ProblemLog problems) {
    this.game = game;
    this.balance = balance;
    this.problems = problems;
    this.players = new CareerTotals("players", "Players", settings.wantsVisuals());
    this.teams = new CareerTotals("teams", "Teams", settings.wantsVisuals());
    guarded(() -> summarizer = game.summarizer(settings));
  }

  void add(Report report, int matchNumber) {
    tags.add(GameTag.of(report));
    maps.add(report);
    guarded(
        () -> {
          add(players, report, report.players(), "team", matchNumber);
          add(teams, report, report.teams(), "id", matchNumber);
          balance.add(report);
          summarizer.add(report);
        });
  }

  void check(Report report) {
    guarded(() -> summarizer.add(report));
  }

  void addRunTables(List<Table> tables) {
    runTables.addAll(tables);
  }

  Summary.GameTotals totals() {
    // Ids stay as they were logged until two games would share them.
    boolean withTags = tags.size() > 1;
    List<Table> tables = new ArrayList<>(List.of(players.table(withTags), teams.table(withTags)));
    tables.removeIf(table -> table.rows().isEmpty());
    guarded(() -> tables.addAll(summarizer.finish(runTables, problems)));
    for (Table table : balance.tables(problems)) {
      // A game's own table of that name takes its place.
      if (tables.stream().noneMatch(own -> own.key().equals(table.key()))) {
        tables.add(table);
      }
    }
    return new Summary.GameTotals(
        game.id(),
        game.title(),
        List.copyOf(tables),
        Stream.concat(players.trends(withTags), teams.trends(withTags)).toList(),
        maps.totals(withTags));
  }

  private void add(
      CareerTotals careers, Report report, Table table, String teamKey, int matchNumber) {
    String winner = report.winner();
    for (Row row : table.rows()) {
      String career = Careers.of(game, report, table, row);
      if (career != null) {
        careers.add(
            new TaggedName(GameTag.of(report), career),
            table.columns(),
            row,
            winner == null ? null : winner.equals(row.text(teamKey)),
            matchNumber);
      }
    }
  }

  /** After a failure the game's own totals would be incomplete, so there are none. */
  private void guarded(Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      problems.add(e.problem(null, 0));
      summarizer = NONE;
    }
  }
}
