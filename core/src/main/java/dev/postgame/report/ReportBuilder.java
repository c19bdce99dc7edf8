package dev.postgame.report;

import dev.postgame.model.Arena;
import dev.postgame.model.Column;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import dev.postgame.spi.Columns;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.ProblemLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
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
  private final @Nullable Instant startedAt;
  private @Nullable Long durationMs;
  private final String source;
  private final @Nullable String map;
  private final @Nullable Arena arena;
  private @Nullable String winner;
  private MatchFormat format = MatchFormat.BY_POINTS;
  private long tradeMs;
  private long read;
  private long unlistedScores;
  private Table teams = teamsTable(List.of(Columns.ID, Columns.NAME));
  private Table players = playersTable(List.of(Columns.ID, Columns.NAME, Columns.TEAM));
  private final SortedSet<String> files = new TreeSet<>();
  private final Map<String, Fact> details = new LinkedHashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<ScoreChange> score = new ArrayList<>();
  private final EvenSample<Moment> moments = new EvenSample<>(LISTED);
  private final ProblemLog problems = new ProblemLog();
  private VisualsBuilder visuals = new VisualsBuilder();

  public ReportBuilder(String game, String source, MatchStart start) {
    this.game = game;
    this.source = source;
    this.id = start.id();
    this.startedAt = start.startedAt();
    this.map = start.map();
    this.arena = start.arena();
  }

  public static Table teamsTable(List<Column> columns) {
    return Table.of("teams", "Teams", "", columns);
  }

  public static Table playersTable(List<Column> columns) {
    return Table.of("players", "Players", "", columns);
  }

  public void durationMs(@Nullable Long durationMs) {
    this.durationMs = durationMs;
  }

  public @Nullable Long durationMs() {
    return durationMs;
  }

  public @Nullable Arena arena() {
    return arena;
  }

  public @Nullable String map() {
    return map;
  }

  public void winner(@Nullable String teamId) {
    this.winner = teamId;
  }

  public void format(MatchFormat format) {
    this.format = format;
  }

  public MatchFormat format() {
    return format;
  }

  /** Sets how soon a kill must be avenged to count as traded. */
  public void tradeMs(long tradeMs) {
    this.tradeMs = tradeMs;
  }

  public long tradeMs() {
    return tradeMs;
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

  /** Sets the teams table, whose columns begin with {@link Columns#ID} and {@link Columns#NAME}. */
  public void teams(List<Column> columns, List<Row> rows) {
    teams = teamsTable(columns).withRows(rows);
  }

  /**
   * Sets the players table, whose columns begin with {@link Columns#ID}, {@link Columns#NAME} and
   * {@link Columns#TEAM}.
   */
  public void players(List<Column> columns, List<Row> rows) {
    players = playersTable(columns).withRows(rows);
  }

  public Table teams() {
    return teams;
  }

  public Table players() {
    return players;
  }

  public void table(Table table) {
    tables.add(table);
  }

  /** Makes these columns unknown in every table so far. */
  public void blank(List<Column> columns) {
    teams = blank(teams, columns);
    players = blank(players, columns);
    tables.replaceAll(table -> blank(table, columns));
  }

  private static Table blank(Table table, List<Column> columns) {
    List<Row> rows = new ArrayList<>();
    for (Row row : table.rows()) {
      Row.Builder rest = row.toBuilder();
      columns.forEach(column -> rest.set(column, null));
      rows.add(rest.build());
    }
    return table.withRows(rows);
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
    moments.add(moment);
  }

  public ProblemLog problems() {
    return problems;
  }

  public VisualsBuilder visuals() {
    return visuals;
  }

  public BuiltReport build() {
    ProblemLog all = new ProblemLog();
    all.addAll(problems.problems());
    noteUnlisted(all, moments.dropped(), "an even sample of the moments is");
    noteUnlisted(all, unlistedScores, "the first " + LISTED + " changes of score are");
    return new BuiltReport(
        id,
        game,
        startedAt,
        durationMs,
        map,
        arena,
        winner,
        List.copyOf(files),
        source,
        List.copyOf(details.values()),
        new EventCounts(read, problems.skipped()),
        teams,
        players,
        List.copyOf(tables),
        List.copyOf(score),
        moments.items().stream().sorted(Comparator.comparingLong(Moment::t)).toList(),
        Story.NONE,
        visuals.build(),
        all.problems());
  }

  /** Lets go of the visuals, since a stored timeline keeps this builder. */
  public void dropVisuals() {
    visuals = new VisualsBuilder();
  }

  private static void noteUnlisted(ProblemLog log, long count, String what) {
    if (count > 0) {
      log.note(
          null,
          0,
          "list-cut",
          "only " + what + " listed, and " + count + " more are not; the totals are whole");
    }
  }
}
