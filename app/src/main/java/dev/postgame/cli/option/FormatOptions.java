package dev.postgame.cli.option;

import dev.postgame.ReportFormat;
import dev.postgame.cli.terminal.Terminal;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that choose how results are printed. */
public final class FormatOptions {
  public enum Format {
    TEXT,
    JSON,
    CSV,
    MARKDOWN
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, csv or markdown.")
  Format format = Format.TEXT;

  @Option(names = "--json", description = "The same as --format json.")
  boolean json;

  public Format chosen() {
    return json ? Format.JSON : format;
  }

  public ReportFormat forReports(Terminal terminal) {
    return switch (chosen()) {
      case TEXT -> terminal.text();
      case JSON -> ReportFormat.json();
      case CSV -> ReportFormat.csv();
      case MARKDOWN -> ReportFormat.markdown();
    };
  }

  void noteUnused(UnusedFlags unused) {
    if (json && format != Format.JSON) {
      unused.note(List.of("--format"), "--json takes its place");
    }
    if (chosen() == Format.JSON) {
      unused.note(List.of("--table"), "JSON always has every table");
    }
  }
}
