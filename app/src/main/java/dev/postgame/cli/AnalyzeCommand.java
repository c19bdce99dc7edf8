package dev.postgame.cli;

import dev.postgame.engine.Settings;
import dev.postgame.model.Summary;
import dev.postgame.output.Printer;
import dev.postgame.output.csv.CsvPrinter;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.text.MarkdownPage;
import dev.postgame.output.text.TextPrinter;
import dev.postgame.run.Request;
import java.io.IOException;
import java.util.Set;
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
final class AnalyzeCommand implements Task {
  @Mixin Inputs inputs = new Inputs();
  @Mixin Formats formats = new Formats();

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

  @Override
  public int run(Terminal terminal) throws IOException {
    Request request = inputs.request(Settings.Depth.FIGURES, Set.of(), anonymize, false);
    Printer printer = printer(terminal);
    Verdict verdict = Verdict.onStandardError(terminal, strict);
    Summary totals =
        inputs.read(
            terminal,
            request,
            match ->
                Io.unchecked(
                    () -> {
                      printer.match(match.report());
                      terminal.out().flush();
                      verdict.add(match.report().problems());
                    }));
    printer.finish(totals);
    terminal.out().flush();
    verdict.add(totals.problems());
    return verdict.status();
  }

  private Printer printer(Terminal terminal) throws IOException {
    return switch (formats.chosen()) {
      case TEXT -> new TextPrinter(terminal.page(), table, summary);
      case MARKDOWN -> new TextPrinter(new MarkdownPage(terminal.out()), table, summary);
      case CSV -> new CsvPrinter(terminal.out(), table == null ? "players" : table, summary);
      case JSON -> new JsonPrinter(terminal.out(), true, summary);
    };
  }
}
