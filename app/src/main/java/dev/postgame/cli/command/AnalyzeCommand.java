package dev.postgame.cli.command;

import dev.postgame.MatchReceiver;
import dev.postgame.Postgame;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.Site;
import dev.postgame.cli.option.BalanceOption;
import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import java.io.IOException;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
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

  @Mixin BalanceOption balance = new BalanceOption();
  @Mixin OutputOptions outputs = new OutputOptions();

  private final Set<String> tablesMet = new TreeSet<>();

  @Override
  public int run(Terminal terminal) throws IOException {
    Postgame postgame =
        outputs.applyTo(
            balance.applyTo(anonymize ? inputs.postgame().withAnonymizing() : inputs.postgame()),
            inputs);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, strict);
    if (outputs.areWanted()) {
      try (Site site = outputs.open(postgame, inputs.threads())) {
        // The files are still wanted when a reader such as head has had enough.
        Summary totals =
            print(
                terminal.ignoringClosedPipe(),
                postgame,
                problems,
                consumer -> outputs.receiver(site, consumer));
        // Stand-ins hold for one run, and real names must not stay beside them.
        outputs.finish(site, totals.problems(), anonymize, terminal);
      }
    } else {
      print(terminal, postgame, problems, consumer -> match -> consumer.accept(match.report()));
    }
    requireTableMet();
    return problems.status();
  }

  private Summary print(
      Terminal terminal,
      Postgame postgame,
      ProblemReporter problems,
      Function<Consumer<Report>, MatchReceiver> receiverFor)
      throws IOException {
    ReportWriter printer = printer(terminal);
    Summary totals =
        inputs.read(
            terminal,
            summary ? postgame.withoutCopies() : postgame.withoutTotals(),
            receiverFor.apply(
                report -> {
                  printer.write(report);
                  UncheckedIo.unchecked(terminal.out()::flush);
                  problems.add(report);
                  if (!summary) {
                    Collections.addAll(tablesMet, "teams", "players");
                    report.tables().forEach(own -> tablesMet.add(own.key()));
                  }
                }));
    printer.finish(totals);
    terminal.out().flush();
    problems.add(totals.problems());
    if (summary) {
      tablesMet.add(totals.matches().key());
      totals.games().forEach(game -> game.tables().forEach(own -> tablesMet.add(own.key())));
    }
    return totals;
  }

  private void requireTableMet() {
    String wanted =
        table == null && formats.chosen() == FormatOptions.Format.CSV ? "players" : table;
    if (wanted != null && !tablesMet.isEmpty() && !tablesMet.contains(wanted)) {
      throw inputs.wrongUsage(
          "there is no table "
              + Problem.quote(wanted)
              + "; --table takes "
              + String.join(", ", tablesMet));
    }
  }

  private ReportWriter printer(Terminal terminal) throws IOException {
    ReportFormat format = formats.forReports(terminal);
    if (table != null && formats.chosen() != FormatOptions.Format.JSON) {
      format.table(table);
    }
    return (summary ? format.summary() : format).open(terminal.out());
  }
}
