package dev.postgame.correction;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.model.Problem;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlSection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads corrections from YAML. */
final class CorrectionParser {
  private final List<Correction> corrections = new ArrayList<>();

  private CorrectionParser() {}

  static List<Correction> parse(String yaml, String file) {
    CorrectionParser parser = new CorrectionParser();
    YamlEntry.parse(yaml, "the corrections", new YamlPlace(file, 1, "bad-corrections"))
        .filter(whole -> !whole.isNull())
        .map(whole -> whole.section(List.of("players", "teams", "matches")))
        .ifPresent(
            top -> {
              parser.addRows(Subject.PLAYER, top.pairs("players"), List.of("name", "also", "side"));
              parser.addRows(Subject.TEAM, top.pairs("teams"), List.of("name", "also"));
              top.pairs("matches").forEach(parser::addMatch);
            });
    return List.copyOf(parser.corrections);
  }

  private void addRows(Subject subject, Collection<YamlEntry> rows, List<String> keys) {
    Map<String, String> owners = new HashMap<>();
    rows.forEach(row -> owners.put(row.key(), row.key()));
    for (YamlEntry row : rows) {
      YamlSection section = row.section(keys);
      addTexts(subject, section, Key.NAME, Key.SIDE);
      for (YamlEntry other : section.items("also")) {
        String owner = requireNonNullElse(owners.putIfAbsent(other.text(), row.key()), row.key());
        if (!owner.equals(row.key())) {
          throw other.mistake(
              "has "
                  + Problem.quote(other.text())
                  + ", which is listed under "
                  + Problem.quote(owner)
                  + " too; keep one entry for each "
                  + Correction.word(subject));
        }
        add(subject, row.key(), Key.ALSO, other, other.text());
      }
    }
  }

  private void addMatch(YamlEntry match) {
    YamlSection section =
        match.section(List.of("winner", "series", "sides", "exclude", "note", "video"));
    addTexts(Subject.MATCH, section, Key.WINNER, Key.SERIES, Key.NOTE, Key.VIDEO);
    section
        .find("exclude")
        .ifPresent(
            flag ->
                add(Subject.MATCH, match.key(), Key.EXCLUDE, flag, String.valueOf(isYes(flag))));
    for (YamlEntry side : section.pairs("sides")) {
      add(Subject.PLAYER, match.key() + "/" + side.key(), Key.SIDE, side, side.text());
    }
  }

  private static boolean isYes(YamlEntry flag) {
    return Set.of("true", "yes").contains(flag.oneOf(List.of("true", "false", "yes", "no")));
  }

  private void addTexts(Subject subject, YamlSection section, Key... keys) {
    for (Key key : keys) {
      section
          .find(Correction.word(key))
          .ifPresent(entry -> add(subject, section.whole().key(), key, entry, entry.text()));
    }
  }

  private void add(Subject subject, String id, Key key, YamlEntry at, String value) {
    corrections.add(new Correction(at.place().file(), at.place().line(), subject, id, key, value));
  }
}
