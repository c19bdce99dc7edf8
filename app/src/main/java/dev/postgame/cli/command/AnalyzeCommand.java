package dev.postgame.cli.command;

import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.terminal.Browser;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.engine.Settings;
import dev.postgame.engine.Workers;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Summary;
import dev.postgame.output.Printer;
import dev.postgame.output.TerminalText;
import dev.postgame.output.csv.CsvPrinter;
import dev.postgame.output.folder.OutputFolder;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.text.MarkdownPage;
import dev.postgame.output.text.TextPrinter;
import dev.postgame.run.RunRequest;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame analyze}. */
@Command(
    description = "Print each match's tables and key moments, and write reports.",
    footer = {
      "  postgame analyze logs --open",
      "  postgame analyze final.jsonl -o out --per team,player",
      "  postgame analyze logs --format csv --table weapons",
      "  postgame analyze season --summary"
    })
public final class AnalyzeCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();
  @Mixin FormatOptions formats = new FormatOptions();

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "Print only this table, whole (for CSV: players).")
  @Nullable String table;

  @Option(names = "--summary", description = "Print the totals across the matches.")
  boolean summary;

  @Option(
      names = "--anonymize",
      description = "Replace players' names and ids, and the names of files.")
  boolean anonymize;

  @Option(names = "--strict", description = "Exit with status 1 on a warning too.")
  boolean strict;

  @Mixin OutputOptions outputs = new OutputOptions();

  private final Set<String> tablesMet = new TreeSet<>();

  @Override
  public int run(Terminal terminal) throws IOException {
    RunRequest request =
        inputs.request(
            outputs.areWanted() ? Settings.Depth.FULL : Settings.Depth.FIGURES,
            outputs.heatmapKinds(inputs),
            anonymize,
            false);
    ProblemReporter verdict = ProblemReporter.onStandardError(terminal, strict);
    ExecutorService writers = Workers.daemonPool(request.threads());
    try {
      OutputFolder folder = outputs.areWanted() ? outputs.open(writers) : null;
      if (folder == null) {
        print(terminal, request, List.of(printer(terminal)), verdict);
      } else {
        // The files are still wanted when a reader such as head has had enough.
        Terminal patient = terminal.ignoringClosedPipe();
        print(patient, request, List.of(folder, printer(patient)), verdict);
        present(folder.frontPage(), terminal);
      }
    } finally {
      writers.shutdownNow();
    }
    requireTableMet();
    return verdict.status();
  }

  private void print(
      Terminal terminal, RunRequest request, List<Printer> printers, ProblemReporter verdict)
      throws IOException {
    Summary totals =
        inputs.read(
            terminal,
            request,
            match ->
                UncheckedIo.unchecked(
                    () -> {
                      for (Printer printer : printers) {
                        printer.match(match.report());
                      }
                      terminal.out().flush();
                      verdict.add(match.report());
                      if (!summary) {
                        Collections.addAll(tablesMet, "teams", "players");
                        match.report().tables().forEach(own -> tablesMet.add(own.key()));
                      }
                    }));
    for (Printer printer : printers) {
      printer.finish(totals);
    }
    terminal.out().flush();
    verdict.add(totals.problems());
    if (summary) {
      tablesMet.add(totals.matches().key());
      totals.games().forEach(game -> game.tables().forEach(own -> tablesMet.add(own.key())));
    }
  }

  private void requireTableMet() {
    String wanted =
        table == null && formats.chosen() == FormatOptions.Format.CSV ? "players" : table;
    if (wanted != null && !tablesMet.isEmpty() && !tablesMet.contains(wanted)) {
      throw inputs.wrongUsage(
          "there is no table "
              + TextDecoder.quote(wanted)
              + "; --table takes "
              + String.join(", ", tablesMet));
    }
  }

  private void present(@Nullable Path page, Terminal terminal) {
    if (page != null) {
      boolean unopened = outputs.open && !Browser.open(page);
      terminal.tell(
          (unopened ? "No browser could be started. Open " : "Wrote ")
              + TerminalText.safe(page.toString()));
    }
  }

  private Printer printer(Terminal terminal) throws IOException {
    Writer out = terminal.out();
    return switch (formats.chosen()) {
      case TEXT -> new TextPrinter(terminal.page(), table, summary);
      case MARKDOWN -> new TextPrinter(new MarkdownPage(out), table, summary);
      case CSV -> new CsvPrinter(out, table == null ? "players" : table, summary);
      case JSON -> new JsonPrinter(out, true, summary);
    };
  }
}
