package dev.postgame.mapping.draft;

import static dev.postgame.mapping.draft.DraftText.scalar;
import static dev.postgame.report.NumberText.counted;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.draft.PlayerFieldsGuess.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Guesses what holds for a whole match, and puts the draft together. */
final class Drafter {
  private static final int MOST_TYPES = 200;
  private static final double NEARLY_ALL = 0.9;

  private final EventTable table;
  private final LogSample sample;
  private final PlayerFieldsGuess parties;
  private final DraftText draft = new DraftText();

  Drafter(EventTable table) {
    this.table = table;
    this.sample = table.sample();
    this.parties = new PlayerFieldsGuess(sample);
  }

  MappingDraft draft(String game) {
    draft.line(
        "",
        "A draft from %s of %s. Every line is a guess; look first at those marked CHECK."
            .formatted(
                counted(sample.rows(), "row", "rows"),
                counted(table.files().size(), "file", "files")));
    draft.value("game", game, "put your game's name, in lower case");
    writeFiles();
    Optional<TimeGuess> time = TimeGuess.of(sample);
    double timed = time.map(TimeGuess::share).orElse(1.0);
    Predicate<SampledField> everywhere = field -> sample.shareWith(field) >= NEARLY_ALL * timed;
    Optional<SampledField> type = type(everywhere);
    SampledField match = writeMatch(everywhere, type);
    time.ifPresentOrElse(guess -> guess.write(match, draft), this::writeNoTime);
    writeDetails(match);
    List<DraftRule> rules = RuleGuess.rules(types(type), sample.counts(match).size());
    RuleText text = new RuleText(rules);
    type.ifPresentOrElse(
        field -> draft.value("type", field.value(), ""),
        () -> draft.missing("type", "type: FIELD was not found, so all rows are of the type log"));
    text.writeShared(draft, parties.yIsHeight());
    writeRoster();
    text.writeEvents(draft);
    text.writeStatistics(draft);
    draft.line(
        "",
        sample.fields().stream()
            .map(SampledField::path)
            .filter(name -> !name.equals("_match") && !name.startsWith("parent."))
            .collect(joining(", ", "The logs' fields: ", "")));
    return draft.done(time.isPresent());
  }

  private void writeFiles() {
    InputFile first = table.files().get(0);
    if (!TableFiles.isReadUnasked(first)) {
      draft.value("files", first.extension().isEmpty() ? "*" : "*." + first.extension(), "");
    }
    if (!table.rows().isEmpty()) {
      draft.value("rows", table.rows(), "the list that holds the events");
    }
  }

  private void writeNoTime() {
    draft.missing("time", "time: FIELD was not found, and is needed. For a CSV file whose first");
    draft.line(
        "", "row is no header, add header: false; its fields are column1, column2 and so on.");
  }

  /** Takes the field with most types that are known; failing any, the names of the files. */
  private Optional<SampledField> type(Predicate<SampledField> everywhere) {
    return sample
        .named(FieldNames.TYPE)
        .filter(everywhere)
        .filter(field -> sample.counts(field).size() <= MOST_TYPES)
        .filter(field -> !sample.isNumber(field) || field.path().length() > 1)
        .max(comparingLong(this::knownTypes))
        .or(
            () ->
                Optional.of(sample.fileName())
                    .filter(name -> sample.counts(name).size() > 1 && knownTypes(name) > 0));
  }

  private long knownTypes(SampledField field) {
    return sample.counts(field).keySet().stream()
        .filter(name -> TypeMeaning.of(name) != TypeMeaning.OTHER)
        .count();
  }

  private List<RuleGuess> types(Optional<SampledField> type) {
    if (type.isEmpty()) {
      return List.of(new RuleGuess("log", meaningOfAll(), sample, parties));
    }
    return sample.counts(type.get()).keySet().stream()
        .map(
            name ->
                new RuleGuess(name, TypeMeaning.of(name), sample.where(type.get(), name), parties))
        .toList();
  }

  private TypeMeaning meaningOfAll() {
    if (!parties.find(sample, Role.TARGET, true).isNamed()) {
      return parties.find(sample, Role.ATTACKER, true).isNamed()
          ? TypeMeaning.DEATH
          : TypeMeaning.MOVE;
    }
    boolean damage =
        sample.first("(hp|health)?(damage|dmg).*").isPresent()
            && sample.first("killer.*").isEmpty();
    return damage ? TypeMeaning.HIT : TypeMeaning.KILL;
  }

  /** A "game" that is the same word in every row is the game's title. */
  private SampledField writeMatch(Predicate<SampledField> everywhere, Optional<SampledField> type) {
    Optional<SampledField> match =
        sample
            .named(
                FieldNames.MATCH
                    + " parent(id|uuid|guid)"
                    + (table.files().size() == 1 ? " roundid" : ""))
            .filter(everywhere)
            .filter(field -> !isTitle(field))
            .findFirst();
    if (match.isPresent()) {
      draft.value(
          "match",
          match.get().value(),
          counted(sample.counts(match.get()).size(), "match", "matches"));
    } else if (type.equals(Optional.of(sample.fileName()))) {
      draft.value(
          "match",
          "coalesce(nullif(parse_filename(parse_dirpath(_path)), ''), 'match')",
          "CHECK: no field names the match, so each folder is one");
    } else {
      draft.missing("match", "match: FIELD was not found, so each file is a match");
    }
    return match.orElseGet(sample::fileName);
  }

  private boolean isTitle(SampledField field) {
    return FieldNames.squashed(field.path()).matches(".*game(id)?")
        && sample.counts(field).size() == 1
        && sample.share(field, value -> value.matches("\\D*")) > 0;
  }

  private void writeDetails(SampledField match) {
    ofTheMatch(FieldNames.MAP, match)
        .ifPresentOrElse(
            field -> draft.value("map", field.value(), ""), () -> draft.notFound("map"));
    ofTheMatch(FieldNames.STARTED, match)
        .ifPresent(field -> draft.value("started_at", field.value(), ""));
    // A winner that only one kind of row has may be a round's.
    ofTheMatch(FieldNames.WINNER, match)
        .filter(field -> sample.shareWith(field) >= NEARLY_ALL)
        .ifPresent(field -> draft.value("winner", field.value(), ""));
    List<String> tags = new ArrayList<>();
    for (Map.Entry<String, String> tag :
        List.of(
            Map.entry("build", FieldNames.BUILD),
            Map.entry("mode", FieldNames.MODE),
            Map.entry("series", FieldNames.SERIES))) {
      ofTheMatch(tag.getValue(), match)
          .ifPresent(field -> tags.add(tag.getKey() + ": " + scalar(field.value())));
    }
    if (!tags.isEmpty()) {
      draft.line("tags: {" + String.join(", ", tags) + "}", "");
    }
  }

  /** Returns a field that does not change within a match. */
  private Optional<SampledField> ofTheMatch(String names, SampledField match) {
    return sample
        .named(names)
        .filter(field -> sample.medianBy(match, "count(DISTINCT " + field.sql() + ")") == 1)
        .findFirst();
  }

  private void writeRoster() {
    EventTable.RosterList roster = table.roster();
    SampledField id = roster == null ? null : parties.idIn(roster.sample()).orElse(null);
    if (roster == null || id == null) {
      return;
    }
    List<String> pairs =
        new ArrayList<>(List.of("rows: " + scalar(roster.rows()), "id: " + scalar(id.value())));
    roster
        .sample()
        .named(FieldNames.NAME)
        .filter(name -> !name.equals(id))
        .findFirst()
        .ifPresent(name -> pairs.add("name: " + scalar(name.value())));
    roster
        .sample()
        .first(FieldNames.TEAM)
        .ifPresent(team -> pairs.add("team: " + scalar(team.value())));
    draft.line("players: {" + String.join(", ", pairs) + "}", "");
  }
}
