package dev.postgame.mapping.convert;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.model.SourceDefinition;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.mapping.source.LogTables;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlText;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mapping's sources, made of the files in the order in which it lists them. */
final class Sources {
  private final Mapping mapping;
  private final List<InputFile> files;
  private final LogDatabase db;
  private final LogTables tables;
  private final ProblemLog problems;

  /** By name, each source that has rows. */
  private final Map<String, ValueBinder> made = new HashMap<>();

  /** By name, the rows of each source before its {@code rows} and {@code query}. */
  private final Map<String, ValueBinder> outermost = new HashMap<>();

  Sources(Mapping mapping, List<InputFile> files, LogDatabase db, ProblemLog problems)
      throws IOException, SQLException {
    this.mapping = mapping;
    this.files = files;
    this.db = db;
    this.problems = problems;
    YamlText fileMatch = mapping.fileMatch();
    try {
      this.tables = new LogTables(db, files, fileMatch == null ? null : fileMatch.text(), problems);
    } catch (SQLException e) {
      if (fileMatch == null) {
        throw e;
      }
      throw fileMatch.mistake(db.reason(e));
    }
    if (mapping.values().anyMatch(ValueBinder::computes)) {
      tables.cells().typeByAllRows();
    }
    for (SourceDefinition source : mapping.sources()) {
      add(source);
    }
  }

  Optional<ValueBinder> find(String name) {
    return Optional.ofNullable(made.get(name));
  }

  /** A roster's list lies beside that of the events, not inside it. */
  Optional<ValueBinder> find(Mapping.Roster roster) throws SQLException {
    ValueBinder whole = outermost.get(roster.from());
    return roster.rows() == null || whole == null
        ? find(roster.from())
        : Optional.of(whole.unnest(roster.rows()));
  }

  private void add(SourceDefinition source) throws IOException, SQLException {
    ValueBinder binder = source.from() == null ? read(source) : made.get(source.from());
    if (binder != null) {
      outermost.putIfAbsent(source.name(), binder);
      binder = source.rows() == null ? binder : unnest(binder, source.rows());
      tables.name(binder.rows(), source.name());
    }
    if (source.query() != null
        && (binder != null || (source.files().isEmpty() && source.from() == null))) {
      binder = select(source.query());
      if (binder != null) {
        tables.name(binder.rows(), source.name());
      }
    }
    made.remove(source.name());
    if (binder != null) {
      made.put(source.name(), binder);
    }
  }

  private ValueBinder unnest(ValueBinder outer, YamlText path) throws SQLException {
    ValueBinder inner = outer.unnest(path);
    db.each(
        "SELECT _file, min(_line) FROM %s GROUP BY ALL HAVING count_if(%s) = 0 ORDER BY ALL"
            .formatted(outer.rows().sql(), outer.hasRows(path)),
        row ->
            problems.warning(
                files.get(row.getInt(1)).name(),
                row.getLong(2),
                "malformed",
                "it has no rows under " + path.text()));
    return inner;
  }

  private @Nullable ValueBinder read(SourceDefinition source) throws IOException, SQLException {
    List<InputFile> own = files.stream().filter(file -> belongs(file, source)).toList();
    if (own.isEmpty()
        && !source.files().isEmpty()
        && !source.name().equals(SourceDefinition.MAIN)) {
      warn(source.place(), "no file fits " + String.join(" or ", source.files()));
    }
    return own.isEmpty()
        ? null
        : tables
            .read(own, source.header())
            .map(rows -> new ValueBinder(db, tables, rows))
            .orElse(null);
  }

  /** The main source has the files that it names, and those that no other takes. */
  private boolean belongs(InputFile file, SourceDefinition source) {
    if (!source.name().equals(SourceDefinition.MAIN)) {
      return source.takes(file);
    }
    return (mapping.namesFiles() && source.takes(file))
        || mapping.sources().stream()
            .noneMatch(other -> !other.name().equals(SourceDefinition.MAIN) && other.takes(file));
  }

  /** A query of a source that has no rows has none. */
  private @Nullable ValueBinder select(YamlText query) throws SQLException {
    try {
      return new ValueBinder(db, tables, tables.select(query.text()));
    } catch (SQLException e) {
      String reason = db.reason(e);
      for (SourceDefinition source : mapping.sources()) {
        if (!query.equals(source.query())
            && !made.containsKey(source.name())
            && reason.startsWith("Table with name " + source.name() + " does not exist")) {
          warn(query.place(), "the query was left out, since " + source.name() + " has no rows");
          return null;
        }
      }
      throw LogDatabase.isLimit(e)
          ? InputException.limit(query.place().file(), query.place().line(), reason)
          : query.mistake(reason);
    }
  }

  private void warn(YamlPlace place, String message) {
    problems.warning(place.file(), place.line(), "missing-source", message);
  }
}
