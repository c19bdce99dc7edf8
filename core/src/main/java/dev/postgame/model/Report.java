package dev.postgame.model;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The account of one match. It describes itself, so code that walks it needs to know no game. */
public interface Report {
  /** Returns the match's name. Two matches may share one. */
  String id();

  /** Returns the game's id, such as {@code replay}. */
  String game();

  /** Returns when the match began, or null if the log does not tell. */
  @Nullable Instant startedAt();

  /** Returns how long it lasted, or null if the log does not tell. */
  @Nullable Long durationMs();

  /** Returns the map's name, or null. */
  @Nullable String map();

  /** Returns the map's extent and markings, or null for a game without positions. */
  @Nullable Arena arena();

  /** Returns the winning team's id, or null for a tie or an unknown result. */
  @Nullable String winner();

  /** Returns the files read, sorted and relative to the path given. */
  List<String> files();

  /**
   * Returns the folder or archive under which the match was found, as it was given and with {@code
   * /}. For a file that was named by itself, it is that file's folder. It is null if unknown.
   */
  default @Nullable String source() {
    return null;
  }

  /** Returns the game's own facts about the match. */
  List<Fact> details();

  /** Returns how many events were read and skipped. */
  EventCounts events();

  /** Returns a row a team, with {@code id}, {@code name} and the game's statistics. */
  Table teams();

  /**
   * Returns a row a player, with {@code id}, {@code name}, {@code team} and the game's statistics.
   */
  Table players();

  /** Returns the game's other tables. */
  List<Table> tables();

  /** Returns every change of score, in order. */
  List<ScoreChange> score();

  /** Returns the key moments, in order. */
  List<Moment> moments();

  /** Returns what decided the match: the chances to win, and the sentences that tell it. */
  default Story story() {
    return Story.NONE;
  }

  /** Returns the charts, heatmaps, tracks and evidence; empty if they were not asked for. */
  Visuals visuals();

  /** Returns what was wrong with the log, and what was done about it. */
  Problems problems();

  /** Returns the table with this key: {@code teams}, {@code players} or one of {@link #tables}. */
  default Optional<Table> table(String key) {
    return Stream.concat(Stream.of(teams(), players()), tables().stream())
        .filter(table -> table.key().equals(key))
        .findFirst();
  }
}
