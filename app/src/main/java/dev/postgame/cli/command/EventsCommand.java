package dev.postgame.cli.command;

import dev.postgame.Timeline;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.TimeConverter;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.model.Event;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.TimelineJson;
import dev.postgame.output.text.EventLines;
import dev.postgame.output.text.TextPage;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame events}. */
@Command(
    description = "Print the timeline: every event that was kept, in order.",
    footer = {
      "  postgame events final.jsonl --type kill",
      "  postgame events final.jsonl --player p3 --from 1:20 --to 1:45 --json"
    })
public final class EventsCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      description = "Only events by or on the player with this id or name.")
  @Nullable String player;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      split = ",",
      description = "Only events of these types.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "From this time on: 1:23, 1:23.450, 83s or 83450ms.")
  long from;

  @Option(
      names = "--to",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "Up to and at this time.")
  long to = Long.MAX_VALUE;

  @Option(names = "--json", description = "Print JSON, one event a line.")
  boolean json;

  private final Set<String> typesMet = new TreeSet<>();
  private boolean playerMet;

  @Override
  public int run(Terminal terminal) throws IOException {
    if (from > to) {
      throw inputs.wrongUsage("--from is later than --to");
    }
    types.replaceAll(type -> type.strip().toLowerCase(Locale.ROOT));
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    TextPage page = terminal.page();
    Summary summary =
        inputs.read(
            terminal,
            inputs.postgame().withTimelines(),
            match ->
                UncheckedIo.unchecked(
                    () -> {
                      if (!json) {
                        page.heading(match.report().id());
                      }
                      print(match.report(), match.timeline(), terminal.out());
                      problems.add(match.report());
                      if (match.timeline().size() == 0) {
                        terminal.tell(
                            TerminalText.safe(match.report().id())
                                + ": note: this log has no timed events");
                      }
                    }));
    problems.add(summary.problems());
    if (problems.status() == 0 && player != null && !playerMet) {
      throw new CommandException("no player has the id or name " + Problem.quote(player));
    }
    if (problems.status() == 0 && !typesMet.containsAll(types)) {
      throw new CommandException(
          "--type names a type that this game does not have. It has: "
              + String.join(", ", typesMet));
    }
    return problems.status();
  }

  private void print(Report report, Timeline timeline, Writer out) throws IOException {
    typesMet.addAll(timeline.types());
    Optional<String> id = playerId(report);
    playerMet |= id.isPresent();
    if (player != null && id.isEmpty()) {
      return;
    }
    EventLines lines = new EventLines(report);
    Stream<Event> events =
        id.isPresent() ? timeline.events(id.get(), from, to) : timeline.events(from, to);
    events
        .filter(event -> types.isEmpty() || types.contains(event.type()))
        .forEachOrdered(
            event ->
                UncheckedIo.unchecked(
                    () ->
                        out.write(
                            (json
                                    ? Json.text(TimelineJson.event(report.id(), event))
                                    : lines.line(event))
                                + "\n")));
    out.flush();
  }

  private Optional<String> playerId(Report report) {
    if (player == null) {
      return Optional.empty();
    }
    String wanted = player;
    return report
        .players()
        .row(wanted)
        .or(
            () ->
                report.players().rows().stream()
                    .filter(row -> wanted.equalsIgnoreCase(row.text("name")))
                    .findFirst())
        .map(row -> row.text("id"));
  }
}
