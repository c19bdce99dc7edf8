package dev.postgame.spark;

import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.ExitStatus;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.store.LibraryException;
import dev.postgame.mapping.Mappings;
import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import dev.postgame.spark.logs.ReadingOptions;
import dev.postgame.spi.Game.Scope;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What {@code spark-submit} starts. */
@Command(
    name = "spark/run",
    description = "Import logs on Spark, into the library's tables as Parquet.",
    sortOptions = false,
    abbreviateSynopsis = true)
public final class SparkCommand {
  /** They mean nothing where each task sees only some of the matches. */
  private static final List<String> NOT_TAKEN = List.of("--match", "--corrections", "--threads");

  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder of tables. A second run adds to it.")
  String output = "";

  @Option(
      names = "--split",
      paramLabel = "file|folder",
      description =
          "Promise that no match has more than one file, or files in more than one folder.")
  Scope split = Scope.PATH;

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final CommandLine line = new CommandLine(this);

  private SparkCommand() {}

  public static void main(String[] args) throws IOException {
    Terminal terminal = Terminal.of(System.in, System.out, System.err);
    int status = run(args, terminal);
    terminal.out().flush();
    // A cluster may take even exit(0) for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  static SparkCommand parse(String... args) {
    SparkCommand command = new SparkCommand();
    CommandSpec spec = command.line.getCommandSpec();
    NOT_TAKEN.forEach(flag -> spec.remove(spec.findOption(flag)));
    command.inputs.addSettings(spec);
    command.line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(args);
    return command;
  }

  List<OptionSpec> flags() {
    return line.getCommandSpec().options();
  }

  PostgameSpark.Result runOn(JavaSparkContext spark) throws IOException {
    try {
      return new SparkImport(spark, options(), inputs.paths(), output).run();
    } catch (SQLException e) {
      throw new IOException(LibraryException.messageOf(e), e);
    }
  }

  private static int run(String[] args, Terminal terminal) throws IOException {
    try {
      SparkCommand command = parse(args);
      if (command.help) {
        terminal.out().write(command.line.getUsageMessage());
        return 0;
      }
      return command.run(terminal);
    } catch (ParameterException e) {
      return fail("postgame: " + e.getMessage(), ExitStatus.WRONG_USAGE, terminal);
    } catch (InputException e) {
      return fail(e.problem(null, 0).toString(), ExitStatus.FAILED, terminal);
    } catch (LibraryException | IOException e) {
      return fail("postgame: " + e.getMessage(), ExitStatus.FAILED, terminal);
    }
  }

  private int run(Terminal terminal) throws IOException {
    // Wrong usage should not wait for a cluster.
    options();
    // Kryo, which a cluster may have as its default, cannot send records.
    SparkConf settings =
        new SparkConf()
            .setIfMissing("spark.app.name", "Postgame")
            .set("spark.serializer", JavaSerializer.class.getName());
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      PostgameSpark.Result result = runOn(spark);
      ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
      problems.add(result.problems());
      Map<String, @Nullable Object> counts =
          Json.object(
              "added", result.added(), "replaced", result.replaced(), "failed", result.failed());
      terminal
          .out()
          .write(
              (json
                      ? Json.text(counts)
                      : "%s added, %s replaced, %s failed".formatted(counts.values().toArray()))
                  + "\n");
      return problems.status();
    }
  }

  private ReadingOptions options() {
    if (inputs.paths().isEmpty()) {
      throw inputs.wrongUsage("Missing PATH: name a file or folder of logs");
    }
    CommandLine.ParseResult parsed = line.getParseResult();
    // Without the flag they are found among the logs, wherever those are.
    Mappings mappings =
        parsed.hasMatchedOption("--mapping") ? inputs.mappings() : Mappings.of(List.of());
    return new ReadingOptions(
        parsed.matchedOptionValue("--game", null),
        new HashMap<>(inputs.postgame(mappings).settingValues()),
        mappings.written(),
        split);
  }

  private static int fail(String message, int status, Terminal terminal) {
    terminal.tell(TerminalText.safe(message));
    return status;
  }
}
