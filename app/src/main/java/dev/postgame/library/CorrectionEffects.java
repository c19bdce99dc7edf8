package dev.postgame.library;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.correction.AppliedCorrection;
import dev.postgame.correction.Correction;
import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.Corrector;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.library.store.StoredResults;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.table.Careers;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.duckdb.DuckDBConnection;

/** Tells what each of a library's corrections does, by names where it has ids. */
public final class CorrectionEffects {
  /**
   * One correction.
   *
   * @param who the logged name of the player or team, or the match's id
   * @param value its value, or the name for which that stands
   * @param matches the keys of the matches that it changes
   */
  public record Effect(Correction correction, String who, String value, Set<String> matches) {}

  private record Id(Subject subject, String id) {}

  private final Map<Id, String> names = new HashMap<>();
  private final Map<Correction, Effect> effects = new HashMap<>();

  private CorrectionEffects() {}

  /** Returns them, the latest last. */
  public static List<Effect> of(DuckDBConnection db) throws SQLException {
    List<CorrectionFile> files = new StoredCorrections(db).files();
    CorrectionEffects found = new CorrectionEffects();
    if (!files.isEmpty()) {
      Corrector corrector = new Corrector(files, List.of());
      StoredResults.read(
          db, (key, logged) -> found.add(key, logged, corrector.apply(logged).changes()));
    }
    return files.stream().flatMap(file -> file.corrections().stream()).map(found::effect).toList();
  }

  private void add(String key, Report logged, List<AppliedCorrection> changes) {
    learn(Subject.PLAYER, logged, logged.players());
    learn(Subject.TEAM, logged, logged.teams());
    for (AppliedCorrection change : changes) {
      effects.computeIfAbsent(change.cause(), cause -> first(change, logged)).matches().add(key);
    }
  }

  private void learn(Subject subject, Report logged, Table table) {
    for (Row row : table.rows()) {
      names.put(
          new Id(
              subject,
              requireNonNullElse(
                  row.text(Careers.COLUMN.key()), logged.id() + "/" + row.text("id"))),
          nameIn(table, String.valueOf(row.text("id"))));
    }
  }

  private static Effect first(AppliedCorrection change, Report logged) {
    Correction cause = change.cause();
    String team = change.corrected();
    boolean namesATeam = cause.key() == Key.SIDE || cause.key() == Key.WINNER;
    return new Effect(
        cause,
        switch (change.subject()) {
          case PLAYER -> nameIn(logged.players(), change.row());
          case TEAM -> nameIn(logged.teams(), change.row());
          case MATCH -> logged.id();
        },
        namesATeam && team != null ? nameIn(logged.teams(), team) : cause.value(),
        new LinkedHashSet<>());
  }

  /** The two of a merger need not have met in any match. */
  private Effect effect(Correction correction) {
    Effect found =
        effects.getOrDefault(
            correction,
            new Effect(
                correction, name(correction, correction.id()), correction.value(), Set.of()));
    return correction.key() != Key.ALSO
        ? found
        : new Effect(
            correction,
            name(correction, correction.id()),
            name(correction, correction.value()),
            found.matches());
  }

  private String name(Correction about, String id) {
    return names.getOrDefault(new Id(about.subject(), id), id);
  }

  private static String nameIn(Table table, String id) {
    return table.row(id).map(row -> row.text("name")).orElse(id);
  }
}
