package dev.postgame.mapping.draft;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.source.Field;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.mapping.source.LogTables;
import dev.postgame.mapping.source.Relation;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where in some files the events are.
 *
 * @param rows the path of the list that holds them; empty if they are the files' own rows
 * @param roster a list of players beside that list
 */
record EventTable(
    List<InputFile> files, String rows, LogSample sample, @Nullable RosterList roster) {
  private static final int DEEPEST = 2;

  record RosterList(String rows, LogSample sample) {}

  static Optional<EventTable> find(List<InputFile> files, LogDatabase db, ProblemLog problems)
      throws IOException, SQLException {
    LogTables tables = new LogTables(db, files, null, problems);
    Relation whole = tables.read(files, true).orElse(null);
    if (whole == null) {
      return Optional.empty();
    }
    EventTable found = new Search(files, db, tables).within(whole, "", 0);
    if (found.sample.rows() == 0) {
      return Optional.empty();
    }
    for (Field list : lists(whole, FieldNames.PLAYER_LIST)) {
      if (!found.rows.isEmpty()) {
        LogSample players = LogSample.of(tables.unnest(whole, list), files.size(), db);
        return Optional.of(
            new EventTable(files, found.rows, found.sample, new RosterList(list.path(), players)));
      }
    }
    return Optional.of(found);
  }

  /** Returns the lists of objects that have one of these names. */
  private static List<Field> lists(Relation relation, String names) {
    List<SampledField> lists =
        relation.ownFields().stream()
            .filter(field -> field.isList() && field.type().startsWith("STRUCT"))
            .map(field -> new SampledField(field.path(), field.path(), field.sql()))
            .toList();
    return FieldNames.ranked(names, lists)
        .flatMap(list -> relation.field(list.path()).stream())
        .toList();
  }

  /** Rows with a time and a type beat those with only a time, and then more rows beat fewer. */
  private record Search(List<InputFile> files, LogDatabase db, LogTables tables) {
    EventTable within(Relation relation, String path, int depth) throws SQLException {
      EventTable here = new EventTable(files, path, LogSample.of(relation, files.size(), db), null);
      List<EventTable> options = new ArrayList<>(List.of(here));
      boolean eventsHere = here.likeness() == 2 && here.sample.rows() > files.size();
      if (depth < DEEPEST) {
        for (Field list : lists(relation, FieldNames.EVENT_LIST + (eventsHere ? "" : " .*"))) {
          String inner = path.isEmpty() ? list.path() : path + "." + list.path();
          if (!lists(relation, FieldNames.PLAYER_LIST).contains(list)) {
            options.add(within(tables.unnest(relation, list), inner, depth + 1));
          }
        }
      }
      return options.stream()
          .max(
              Comparator.comparingInt(EventTable::likeness)
                  .thenComparingLong(table -> table.sample.rows()))
          .orElseThrow();
    }
  }

  private int likeness() {
    if (TimeGuess.of(sample).isEmpty()) {
      return 0;
    }
    return sample.first(FieldNames.TYPE).isPresent() ? 2 : 1;
  }
}
