package dev.postgame.cli.option;

import dev.postgame.Postgame;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flag that splits the balance tables. */
public final class BalanceOption {
  @Option(
      names = "--by",
      paramLabel = "KEYS",
      split = ",",
      hideParamSyntax = true,
      description = "Split the balance tables by map, or by tags such as mode or build.")
  List<String> keys = new ArrayList<>();

  public Postgame applyTo(Postgame postgame) {
    return postgame.withBalanceBy(keys.stream().map(String::strip).toList());
  }
}
