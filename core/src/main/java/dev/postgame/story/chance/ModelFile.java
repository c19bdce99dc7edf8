package dev.postgame.story.chance;

import dev.postgame.model.Times;
import dev.postgame.report.NumberText;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlSection;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes the YAML of models: a list with an item for each game and mode. */
final class ModelFile {
  private static final List<String> KEYS =
      List.of("game", "mode", "matches", "score_limit", "overtime", "length", "lead", "rounds");

  /** Far past any weight or score that makes sense, and far from overflowing. */
  private static final double LARGEST = 1e9;

  private ModelFile() {}

  static List<ModelEntry> parse(String yaml, String file) {
    List<ModelEntry> entries = new ArrayList<>();
    YamlPlace top = new YamlPlace(file, 1, "win-chance");
    for (YamlEntry item :
        YamlEntry.parse(yaml, "a model", top).map(YamlEntry::items).orElse(List.of())) {
      ModelEntry entry = entry(item.section(KEYS));
      if (entries.stream().anyMatch(other -> other.isFor(entry.game(), entry.mode()))) {
        throw item.mistake("for this game and mode is given twice");
      }
      entries.add(entry);
    }
    return entries;
  }

  static String format(ModelEntry entry) {
    List<String> lines = new ArrayList<>(List.of("game: " + quoted(entry.game())));
    if (!entry.mode().isEmpty()) {
      lines.add("mode: " + quoted(entry.mode()));
    }
    addIfGiven(lines, "matches", entry.matches());
    addIfGiven(lines, "score_limit", entry.scoreLimit());
    addIfGiven(lines, "overtime", entry.overtime());
    if (entry.lengthMs() > 0) {
      lines.add("length: " + Times.clock(entry.lengthMs()));
    }
    addIfGiven(lines, "lead", entry.lead());
    List<Double> weights = entry.rounds();
    if (weights != null) {
      lines.add(
          IntStream.range(0, weights.size())
              .mapToObj(i -> RoundModel.TERMS.get(i) + ": " + NumberText.exact(weights.get(i)))
              .collect(Collectors.joining(", ", "rounds: {", "}")));
    }
    return "- " + String.join("\n  ", lines) + "\n";
  }

  /** A game's tag may hold anything, so all but plain characters are escaped. */
  static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      boolean plain =
          Character.isLetterOrDigit(c) || (c >= ' ' && c <= '~' && c != '"' && c != '\\');
      quoted.append(plain ? Character.toString(c) : "\\U" + HexFormat.of().toHexDigits(c));
    }
    return quoted.append('"').toString();
  }

  private static ModelEntry entry(YamlSection model) {
    if (model.find("overtime").isPresent() && model.find("score_limit").isEmpty()) {
      throw model.needed("overtime").mistake("needs a score_limit");
    }
    return new ModelEntry(
        model.needed("game").text(),
        model.find("mode").map(YamlEntry::text).orElse(""),
        (int) positive(model, "matches"),
        positive(model, "score_limit"),
        positive(model, "overtime"),
        model.find("length").map(ModelFile::time).orElse(0L),
        positive(model, "lead"),
        model.find("rounds").map(ModelFile::weights).orElse(null));
  }

  private static List<Double> weights(YamlEntry rounds) {
    YamlSection terms = rounds.section(RoundModel.TERMS);
    return RoundModel.TERMS.stream().map(term -> bounded(terms.needed(term))).toList();
  }

  private static double positive(YamlSection model, String key) {
    model.find(key).ifPresent(ModelFile::bounded);
    return model.find(key).map(YamlEntry::positiveNumber).orElse(0.0);
  }

  private static double bounded(YamlEntry entry) {
    if (Math.abs(entry.number()) > LARGEST) {
      throw entry.mistake("is too large");
    }
    return entry.number();
  }

  private static long time(YamlEntry entry) {
    try {
      return Times.parse(entry.text());
    } catch (IllegalArgumentException e) {
      throw entry.mistake(String.valueOf(e.getMessage()));
    }
  }

  private static void addIfGiven(List<String> lines, String key, double value) {
    if (value > 0) {
      lines.add(key + ": " + NumberText.exact(value));
    }
  }
}
