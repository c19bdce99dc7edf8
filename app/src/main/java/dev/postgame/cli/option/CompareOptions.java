package dev.postgame.cli.option;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.model.Problem;
import dev.postgame.model.Times;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what {@code compare} compares. */
public final class CompareOptions {
  @Option(
      names = "--by",
      paramLabel = "KEY",
      description =
          "Make the groups by a tag such as build, a detail, map, date, folder, or a column such as commit.")
  @Nullable String by;

  @Option(
      names = "--a",
      paramLabel = "VALUE",
      description = "The first group's value, or a range FROM..TO (all others).")
  @Nullable String a;

  @Option(names = "--b", paramLabel = "VALUE", description = "Likewise for the second group.")
  @Nullable String b;

  @Option(
      names = "--at",
      paramLabel = "VALUE",
      description = "Or set what is before this date, or value of --by, against the rest.")
  @Nullable String at;

  @Option(
      names = "--like",
      paramLabel = "KEYS",
      split = ",",
      hideParamSyntax = true,
      description = "Compare like with like, such as by map,mode.")
  List<String> like = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "KEY=VALUE",
      description = "Take only such matches; may be repeated.")
  List<String> where = new ArrayList<>();

  @Option(
      names = "--team",
      paramLabel = "NAME",
      description = "Take only this team's matches, and its own figures.")
  @Nullable String team;

  @Option(
      names = "--only",
      paramLabel = "FIGURES",
      description = "Compare only these, such as weapons or weapons.kill_share; may be repeated.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--at-most",
      paramLabel = "FIGURES=N",
      description =
          "Exit with 1 if the second group is surely above this, such as weapons.kill_share=40%%.")
  List<String> atMost = new ArrayList<>();

  @Option(names = "--at-least", paramLabel = "FIGURES=N", description = "Likewise if it is below.")
  List<String> atLeast = new ArrayList<>();

  /** Returns whether the flags make the groups, so that the paths do not. */
  public boolean makeGroups() {
    return by != null || at != null || a != null || b != null;
  }

  /** Throws {@link IllegalArgumentException} for flags that make no sense. */
  public Comparer byFlags(Postgame postgame) {
    if (at != null) {
      if (a != null || b != null) {
        throw new IllegalArgumentException("give --at, or --a and --b, not both");
      }
      return withRules(Comparer.at(postgame, by == null ? "date" : by, at));
    }
    if (by == null) {
      throw new IllegalArgumentException("--a and --b are values of a key, so give --by KEY");
    }
    return withRules(Comparer.by(postgame, by, a, b));
  }

  /** Likewise. */
  public Comparer withRules(Comparer comparer) {
    like.forEach(key -> comparer.like(key.strip()));
    only.forEach(comparer::only);
    if (team != null) {
      comparer.team(team);
    }
    pairs("--where", where, comparer::where);
    pairs("--at-most", atMost, (figures, limit) -> comparer.atMost(figures, limit(limit)));
    pairs("--at-least", atLeast, (figures, limit) -> comparer.atLeast(figures, limit(limit)));
    return comparer;
  }

  private static void pairs(String flag, List<String> texts, BiConsumer<String, String> taker) {
    for (String text : texts) {
      String[] parts = text.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw new IllegalArgumentException(
            flag + " takes a name, = and a value, not " + Problem.quote(text));
      }
      taker.accept(parts[0].strip(), parts[1].strip());
    }
  }

  private static double limit(String text) {
    try {
      if (text.endsWith("%")) {
        return new BigDecimal(text.replace("%", "").strip()).movePointLeft(2).doubleValue();
      }
      return text.matches(".*[:a-z].*") ? Times.parse(text) : new BigDecimal(text).doubleValue();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the bound " + Problem.quote(text) + " is not such as 40%, 0.4, 90s or 10:00", e);
    }
  }
}
