package dev.postgame.cli.option;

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
}
