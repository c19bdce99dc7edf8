package dev.postgame.cli.command;

import dev.postgame.MatchResult;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.TimeConverter;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.PlayerState;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.model.Times;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.TimelineJson;
import dev.postgame.output.text.TableLayout;
import dev.postgame.output.text.TextPage;
import dev.postgame.spi.Columns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame state}. */
@Command(
    description = "Print who is alive, where and at what health, at one instant.",
    footer = {
      "  postgame state final.jsonl --at 1:23.450",
      "  postgame state season --match final --at 83s --json"
    })
public final class StateCommand implements Subcommand {
  private static final int IDS_NAMED = 10;

  private static final List<Column> COLUMNS =
      List.of(
          Columns.ID,
          Columns.NAME,
          Columns.TEAM,
          Column.of("alive", "Alive", Type.FLAG, ""),
          Column.of("health", "Health", Type.AMOUNT, ""),
          Column.of("x", "x", Type.AMOUNT, ""),
          Column.of("y", "y", Type.AMOUNT, ""),
          Column.of("z", "z", Type.AMOUNT, ""));

  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = "--at",
      required = true,
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "The instant: 1:23, 1:23.450, 83s or 83450ms.")
  long at;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Override
  public int run(Terminal terminal) throws IOException {
    List<MatchResult> first = new ArrayList<>();
    Summary summary =
        inputs.read(
            terminal,
            inputs.postgame().withTimelines(),
            match -> {
              if (first.isEmpty()) {
                first.add(match);
              }
            });
    List<Row> matches = summary.matches().rows();
    if (matches.size() > 1) {
      throw inputs.wrongUsage(
          "there are "
              + matches.size()
              + " matches; pick one with --match: "
              + matches.stream()
                  .limit(IDS_NAMED)
                  .map(row -> row.text("id"))
                  .collect(Collectors.joining(", ")));
    }
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    for (MatchResult match : first) {
      print(match.report(), match.timeline().stateAt(at), terminal);
      problems.add(match.report());
    }
    problems.add(summary.problems());
    return problems.status();
  }

  private void print(Report report, List<PlayerState> states, Terminal terminal)
      throws IOException {
    List<Map<String, @Nullable Object>> players = states.stream().map(TimelineJson::state).toList();
    if (json) {
      terminal
          .out()
          .write(
              Json.text(new TreeMap<>(Map.of("match", report.id(), "t", at, "players", players)))
                  + "\n");
    } else {
      TextPage page = terminal.page();
      page.heading(report.id() + " at " + Times.exact(at));
      TableLayout.write(
          page,
          new Table("state", "", "", COLUMNS, players.stream().map(StateCommand::row).toList()),
          CellFormatter.of(report),
          Integer.MAX_VALUE);
    }
    terminal.out().flush();
    Long duration = report.durationMs();
    if (duration != null && at > duration) {
      terminal.tell(
          "note: the match ends at " + Times.exact(duration) + ", so this is the state at its end");
    }
  }

  private static Row row(Map<String, @Nullable Object> player) {
    Row.Builder row = Row.builder();
    COLUMNS.forEach(column -> row.set(column, player.get(column.key())));
    return row.build();
  }
}
