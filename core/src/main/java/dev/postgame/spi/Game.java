package dev.postgame.spi;

import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game whose logs Postgame can read. It is found by {@link java.util.ServiceLoader}, so it needs
 * a public constructor without arguments. Every run makes every game: keep that cheap, and keep no
 * state, since runs and jobs share one instance.
 *
 * <p>Whatever a game throws, and any breach of a rule stated in this package, fails the job or the
 * file at hand with an error that names the game. The rest of the run goes on. An {@link
 * InputException} is reported in its own words.
 */
public interface Game {
  /**
   * How sure a game is that a file is its own. Content beats name. Ties go to the built-in games,
   * and then to the others in order of id.
   */
  enum Recognition {
    NO,
    BY_NAME,
    BY_CONTENT
  }

  /** Which files must be planned together, where a run is split among machines. */
  enum Scope {
    /** None: no match has more than one file. */
    FILE,
    /** Those that lie side by side in a folder. */
    FOLDER,
    /** All those under a path that was given. */
    PATH
  }

  /**
   * Returns the name used in results and by {@code --game}: lower-case letters and digits, with
   * single dashes or underscores between them. A second game with the same id is refused.
   */
  String id();

  /** Returns the name that people know it by. */
  String title();

  /**
   * Returns every table that its reports have, with all their columns and no rows. The tables
   * {@code players} and {@code teams} always exist, and begin with the {@link Columns}; name them
   * here to add columns.
   *
   * <p>Keys are in snake_case, and unique within their table. {@code match}, {@code match_key},
   * {@code game} and {@code career} are reserved, and so are {@code matches} and {@code wins} in
   * {@code players} and {@code teams}. The parts of a ratio must be columns of the same table.
   */
  List<Table> tables();

  /**
   * Tells whether a file is one of this game's. Only its name and its first 16 KiB can be had here:
   * as text from {@link LogFile#head}, and as bytes from {@link LogFile#open}.
   */
  Recognition recognise(LogFile file) throws IOException;

  /**
   * Groups all of a run's files that are this game's into jobs, in the order of their reports. A
   * file that is in no job and no problem is noted as passed over, unless the game keeps a {@link
   * PlanContext#runTable run table}.
   */
  List<Job> plan(List<LogFile> files, PlanContext context) throws IOException;

  /**
   * Returns which files {@link #plan} must be given together. The narrower, the more can be read at
   * once.
   */
  default Scope scope() {
    return Scope.PATH;
  }

  /**
   * Returns the game's own flags. Games may share one {@link Setting}; another of the same name is
   * refused.
   */
  default List<Setting<?>> settings() {
    return List.of();
  }

  /**
   * Returns whether the standard events give a shooter's report, as they do for a replay: kills,
   * damage, rounds, weapons, the score and key moments. The game's own columns follow those, and
   * must have other keys.
   */
  default boolean isShooter() {
    return false;
  }

  /**
   * Returns who a row of a report's {@code players} or {@code teams} table is from match to match,
   * or null to leave it out of the totals by player or by team. By default it is the row's id; for
   * a team that {@code --team-aliases} lists, it is the name given there.
   */
  default @Nullable String career(Report report, Table table, Row row) {
    String name = row.text("name");
    for (Fact fact : table.key().equals("teams") ? report.details() : List.<Fact>of()) {
      if (fact.key().equals("team_aliases")
          && fact.value() instanceof Map<?, ?> aliased
          && name != null
          && aliased.containsKey(name)) {
        return name;
      }
    }
    return row.text("id");
  }

  /** Returns a new summarizer, for the game's own totals across the matches of one run. */
  default Summarizer summarizer(Settings settings) {
    return new Summarizer() {};
  }
}
