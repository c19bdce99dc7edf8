package dev.postgame.spi;

import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import org.jspecify.annotations.Nullable;

/**
 * Takes one match, from which Postgame makes its report. Teams and players must be added before
 * anything names them. Lists and maps are copied, and times are from 0 to {@link Limits#MATCH_MS}.
 */
public interface MatchWriter {
  /** Adds a team, unless it has been added. */
  void team(String id, String name);

  /** Adds a player, unless they have been added; {@code team} is a team's id, or null. */
  void player(String id, String name, @Nullable String team);

  /**
   * Adds an event, to be filled in at once through the writer returned.
   *
   * @param t milliseconds from the match's start: at least 0, and not before the previous event
   * @param type in snake_case. The types of the replay format, such as {@code spawn}, {@code move}
   *     and {@code kill}, mean what they do there and need the same fields. They are taken as
   *     given: none is dropped as impossible, and a {@code join} adds and renames nobody. A type of
   *     the game's own may also be {@code x-} and a name, such as {@code x-door-opened}: as in a
   *     replay, those events get a heatmap and marks on the timeline
   * @param file where it was read, as is {@code line}
   */
  EventWriter event(long t, String type, LogFile file, long line);

  /**
   * Lists a file as one of the match's, and counts so many records of it that were used but gave no
   * event.
   */
  void read(LogFile file, long records);

  /**
   * Returns the match's problems, which also count the lines that were {@link ProblemLog#skip
   * skipped}.
   */
  ProblemLog problems();

  /**
   * Says how a library knows the match again. Without this, only equal content is the same match.
   */
  void identify(MatchIdentity identity);

  /** Adds one of the game's own facts about the match, in place of any with the same key. */
  void detail(Fact fact);

  /**
   * Adds a row to a table that the game declared. Its cells must be of declared columns, and of
   * their types.
   *
   * <p>In {@code players} and {@code teams} it gives cells to whoever has its {@link Columns#ID}. A
   * sum in which no row gives a cell is counted: a player's from {@link EventWriter#credit
   * credits}, and a team's from its players'.
   */
  void row(String table, Row row);

  /**
   * Says that this log cannot tell a column of {@code players} or {@code teams}, which is then null
   * and not 0.
   */
  void unknown(Column column);

  /**
   * Adds a team's new score, in order of time. If {@code teams} has a column {@code score}, it gets
   * the last. A {@link Game#isShooter shooter} scores by its events instead.
   */
  void score(ScoreChange change);

  /** Adds a key moment. They need not come in order. */
  void moment(Moment moment);

  /**
   * Adds a chart over time, if {@link Settings#wantsVisuals visuals are wanted}. Its points are in
   * order of time. They are not thinned, so keep them to some thousands.
   */
  void chart(Chart chart);

  /** Adds a chart of amounts, if {@link Settings#wantsVisuals visuals are wanted}. */
  void chart(BarChart chart);

  /**
   * Ends the match and hands over its report. Nothing may be written afterwards.
   *
   * @param durationMs null to end at the last event; with no events, it is then unknown
   * @param winner a team's id, or null for none. A {@link Game#isShooter shooter} then goes by its
   *     score
   */
  void finish(@Nullable Long durationMs, @Nullable String winner);
}
