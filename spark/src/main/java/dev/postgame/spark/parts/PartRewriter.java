package dev.postgame.spark.parts;

import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.output.json.Json;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a part again: to fit the catalog, and without what other parts now have. */
public record PartRewriter(OutputFolder output, CatalogContent content) implements Serializable {

  /** They are nearly all of a part, and depend on its matches alone. */
  private static final List<String> LARGE = List.of("events", "reports");

  /** A group that gave no match here may still have rows in these. */
  private static final List<String> OF_GROUPS =
      List.of(GroupRecord.TABLE, "files", "problems", "run_tables", "run_problems");

  /** It keeps those of the part's files that cannot have changed. */
  public Part apply(Part part, boolean fitsCatalog, Collection<Removal> removals)
      throws IOException, SQLException {
    if (fitsCatalog && removals.isEmpty()) {
      return part;
    }
    try (PartLibrary library = new PartLibrary(output, content)) {
      Connection db = library.db();
      List<String> changed = library.tables();
      changed.removeAll(LARGE);
      library.load(part, changed, "true");
      long before = matchesIn(db);
      remove(removals, changed, db);
      new StoredCorrections(library.db()).applyToRows(new ProblemLog());
      if (matchesIn(db) < before) {
        library.load(part, LARGE, "match_key IN (SELECT match_key FROM matches)");
        changed.addAll(LARGE);
      } else if (fitsCatalog) {
        changed.retainAll(OF_GROUPS);
      }
      List<PartFile> files = new ArrayList<>(library.save(part.name(), changed));
      part.files().stream().filter(file -> !changed.contains(file.table())).forEach(files::add);
      return new Part(part.name(), files);
    }
  }

  private static void remove(Collection<Removal> removals, List<String> tables, Connection db)
      throws SQLException {
    Sql.run(db, "CREATE TABLE outdated (logs VARCHAR)");
    Sql.run(db, "CREATE TABLE removed (match_key VARCHAR, is_copy BOOLEAN)");
    List<Map<String, @Nullable Object>> groups = new ArrayList<>();
    List<Map<String, @Nullable Object>> matches = new ArrayList<>();
    for (Removal removal : removals) {
      if (removal instanceof Removal.Outdated outdated) {
        groups.add(Json.object("logs", outdated.group()));
      } else if (removal instanceof Removal.Match match) {
        matches.add(Json.object("match_key", match.key(), "is_copy", match.isCopy()));
      }
    }
    Inserts.into(db, "outdated", groups);
    Inserts.into(db, "removed", matches);
    Sql.run(
        db, "INSERT INTO removed SELECT match_key, false FROM sources JOIN outdated USING (logs)");
    for (String table : tables) {
      String condition =
          switch (table) {
            case "run_tables", "run_problems" -> "paths[1] IN (FROM outdated)";
            case GroupRecord.TABLE -> "logs IN (FROM outdated)";
            case "files" -> "match_key IN (SELECT match_key FROM removed WHERE NOT is_copy)";
            default -> "match_key IN (SELECT match_key FROM removed)";
          };
      Sql.run(db, "DELETE FROM " + Sql.name(table) + " WHERE " + condition);
    }
  }

  private static long matchesIn(Connection db) throws SQLException {
    return Long.parseLong(Sql.strings(db, "SELECT count(*) FROM matches").get(0));
  }
}
