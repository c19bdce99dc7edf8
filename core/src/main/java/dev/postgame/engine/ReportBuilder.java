package dev.postgame.engine;

import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collects a report from a game and its listeners. */
public final class ReportBuilder {
  private static final int LISTED = 100_000;

  private final String game;
  private final String id;
  private @Nullable Instant startedAt;
  private @Nullable Long durationMs;
  private @Nullable String map;
  private @Nullable Arena arena;
  private @Nullable String winner;
  private long read;
  private long unlistedMoments;
  private long unlistedScores;
  private Table teams =
      new Table("teams", "Teams", "", List.of(Columns.ID, Columns.NAME), List.of());
  private Table players =
      new Table(
          "players", "Players", "", List.of(Columns.ID, Columns.NAME, Columns.TEAM), List.of());
  private final SortedSet<String> files = new TreeSet<>();
  private final Map<String, Fact> details = new LinkedHashMap<>();
  private final Map<String, Long> skipped = new HashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<ScoreChange> score = new ArrayList<>();
  private final List<Moment> moments = new ArrayList<>();
  private final ProblemLog problems = new ProblemLog();
  private final VisualsBuilder visuals = new VisualsBuilder();

  public ReportBuilder(String game, String id) {
    this.game = game;
    this.id = id;
  }

  public void startedAt(@Nullable Instant startedAt) {
    this.startedAt = startedAt;
  }

  public void durationMs(@Nullable Long durationMs) {
    this.durationMs = durationMs;
  }

  public @Nullable Long durationMs() {
    return durationMs;
  }

  public void map(@Nullable String map) {
    this.map = map;
  }

  /** Sets the map's extent. Heatmaps need it before they are attached. */
  public void arena(@Nullable Arena arena) {
    this.arena = arena;
  }

  public @Nullable Arena arena() {
    return arena;
  }

  public void winner(@Nullable String teamId) {
    this.winner = teamId;
  }

  public void file(String name) {
    files.add(name);
  }

  public void detail(String key, String label, @Nullable Object value) {
    details.put(key, new Fact(key, label, value));
  }

  /** Counts events met in the log, the skipped ones included. */
  public void read(long count) {
    read += count;
  }

  /** Counts events left out, under the code of the problem that says why. */
  public void skipped(String code, long count) {
    skipped.merge(code, count, Long::sum);
  }

  /** Sets the teams table, whose columns begin with {@link Columns#ID} and {@link Columns#NAME}. */
  public void teams(List<Column> columns, List<Row> rows) {
    teams = new Table("teams", "Teams", "", columns, rows);
  }

  /**
   * Sets the players table, whose columns begin with {@link Columns#ID}, {@link Columns#NAME} and
   * {@link Columns#TEAM}.
   */
  public void players(List<Column> columns, List<Row> rows) {
    players = new Table("players", "Players", "", columns, rows);
  }

  public void table(Table table) {
    tables.add(table);
  }

  public void score(long t, String teamId, double newScore) {
    if (score.size() < LISTED) {
      score.add(new ScoreChange(t, teamId, newScore));
    } else {
      unlistedScores++;
    }
  }

  /** Adds a moment. They need not come in order. */
  public void moment(Moment moment) {
    if (moments.size() < LISTED) {
      moments.add(moment);
    } else {
      unlistedMoments++;
    }
  }

  public ProblemLog problems() {
    return problems;
  }

  public VisualsBuilder visuals() {
    return visuals;
  }

  public Report build() {
    ProblemLog all = new ProblemLog();
    all.addAll(problems.problems());
    noteUnlisted(all, unlistedMoments, "moments");
    noteUnlisted(all, unlistedScores, "changes of score");
    return new BuiltReport(
        id,
        game,
        startedAt,
        durationMs,
        map,
        arena,
        winner,
        List.copyOf(files),
        List.copyOf(details.values()),
        new EventCounts(read, skipped),
        teams,
        players,
        List.copyOf(tables),
        List.copyOf(score),
        moments.stream().sorted(Comparator.comparingLong(Moment::t)).toList(),
        visuals.build(),
        all.problems());
  }

  private static void noteUnlisted(ProblemLog log, long count, String what) {
    if (count > 0) {
      log.note(
          null,
          0,
          "list-cut",
          "only the first "
              + LISTED
              + " "
              + what
              + " are listed, and "
              + count
              + " more are not; the totals are whole");
    }
  }
}
