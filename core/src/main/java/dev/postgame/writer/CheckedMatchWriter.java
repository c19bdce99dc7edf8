package dev.postgame.writer;

import static dev.postgame.writer.BrokenRuleException.present;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.analysis.LifeSpans;
import dev.postgame.analysis.OwnEventMarks;
import dev.postgame.analysis.PlaybackRecorder;
import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.analysis.TeamScores;
import dev.postgame.analysis.shooter.ShooterAnalysis;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.EventWriter;
import dev.postgame.spi.Game;
import dev.postgame.spi.Limits;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.ProblemLog;
import dev.postgame.timeline.PlayerStates;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a match with what a game writes through the spi, and holds the game to the spi's rules. */
public final class CheckedMatchWriter implements MatchWriter {
  private static final int SCORE_POINTS = 2000;

  private final Game game;
  private final String id;
  private final OpenMatch match;
  private final PlayerStates states;
  private final TableCollector tables;
  private final CheckedEventWriter events;
  private final PerPlayer<SeriesRecorder> scores =
      new PerPlayer<>(team -> new SeriesRecorder(SCORE_POINTS));
  private final Thread owner = Thread.currentThread();
  private long lastScored;
  private boolean closed;
  private boolean finished;

  public CheckedMatchWriter(Game game, MatchStart start, Function<MatchStart, OpenMatch> begin) {
    this.game = game;
    this.id = start.id();
    this.match = begin.apply(CheckedCopies.of(start));
    this.states =
        game.isShooter()
            ? ShooterAnalysis.attach(match, ShooterRules.DEFAULT.overriddenBy(match.settings()))
                .states()
            : followPlayers(match);
    this.tables = new TableCollector(game, match);
    this.events = new CheckedEventWriter(match, tables);
  }

  public String id() {
    return id;
  }

  public boolean isFinished() {
    return finished;
  }

  @Override
  public void team(String id, String name) {
    open().roster().addTeam(CheckedCopies.name(id), CheckedCopies.name(name));
  }

  @Override
  public void player(String id, String name, @Nullable String team) {
    Roster roster = open().roster();
    if (roster.player(CheckedCopies.name(id)) == Roster.NONE) {
      CheckedCopies.name(name);
      // A shooter's teamless players are each other's opponents, as in a replay.
      int number =
          team != null
              ? CheckedEventWriter.team(match, team)
              : game.isShooter() ? roster.addTeam(id, name) : Roster.NONE;
      roster.addPlayer(id, name, number, game.isShooter() ? Roster.DEFAULT_HEALTH : Double.NaN);
    }
  }

  @Override
  public EventWriter event(long t, String type, LogFile file, long line) {
    open();
    return events.begin(t, type, file, line);
  }

  @Override
  public void read(LogFile file, long records) {
    if (records < 0) {
      throw new BrokenRuleException("a count of records is " + records);
    }
    open().file(file.name());
    match.report().read(records);
  }

  @Override
  public ProblemLog problems() {
    return open().problems();
  }

  @Override
  public void identify(MatchIdentity identity) {
    open().identify(present(identity, "an identity"));
  }

  @Override
  public void detail(Fact fact) {
    Fact copy = CheckedCopies.of(fact);
    open().report().detail(copy.key(), copy.label(), copy.value());
  }

  @Override
  public void row(String table, Row row) {
    open();
    tables.add(table, row);
  }

  @Override
  public void unknown(Column column) {
    open();
    tables.unknown(column);
  }

  @Override
  public void score(ScoreChange change) {
    if (game.isShooter()) {
      throw new BrokenRuleException("a shooter's score comes from its events");
    }
    int team = CheckedEventWriter.team(open(), change.team());
    tables.checkScore(CheckedEventWriter.finite(change.score()));
    lastScored = CheckedCopies.time("a score", change.t(), lastScored);
    scores.get(team).add(change.t(), change.score());
    match.report().score(change.t(), change.team(), change.score());
  }

  @Override
  public void moment(Moment moment) {
    open().report().moment(CheckedCopies.of(moment, match));
  }

  @Override
  public void chart(Chart chart) {
    Chart copy = CheckedCopies.of(chart, open());
    if (match.settings().wantsVisuals()) {
      match.report().visuals().add(copy);
    }
  }

  @Override
  public void chart(BarChart chart) {
    BarChart copy = CheckedCopies.of(chart, open());
    if (match.settings().wantsVisuals()) {
      match.report().visuals().add(copy);
    }
  }

  @Override
  public void finish(@Nullable Long durationMs, @Nullable String winner) {
    ReportBuilder report = open().report();
    closed = true;
    events.end();
    if (durationMs != null
        && (durationMs < requireNonNullElse(events.lastTime(), 0L)
            || durationMs > Limits.MATCH_MS)) {
      throw new BrokenRuleException(
          "the duration of " + durationMs + " ms ends before the last event, or is over 366 days");
    }
    report.durationMs(durationMs == null ? events.lastTime() : durationMs);
    match.problems().skipped().values().forEach(report::read);
    match.end();
    if (winner != null) {
      report.winner(match.roster().teamId(CheckedEventWriter.team(match, winner)));
    }
    addScoreChart();
    tables.finish(
        game.isShooter() ? report.teams().rows() : teams(),
        game.isShooter() ? report.players().rows() : players(),
        report);
    askCareers(report.build());
    finished = true;
    match.finish();
  }

  private static PlayerStates followPlayers(OpenMatch match) {
    PlayerStates states = match.listen(new PlayerStates(match.roster()));
    HeatmapRecorder.attach(match, states);
    PlaybackRecorder.attach(match, states);
    match.listen(new LifeSpans(match));
    match.listen(new OwnEventMarks(match));
    return states;
  }

  private void addScoreChart() {
    if (!scores.made().isEmpty() && match.settings().wantsVisuals()) {
      match.report().visuals().add(TeamScores.chart(match.roster(), scores::get));
    }
  }

  private List<Row> teams() {
    Roster roster = match.roster();
    boolean scored = !scores.made().isEmpty() && tables.hasScore();
    return IntStream.range(0, roster.teamCount())
        .mapToObj(
            team ->
                Row.builder()
                    .set(Columns.ID, roster.teamId(team))
                    .set(Columns.NAME, roster.teamName(team))
                    .set(ShooterColumns.SCORE, scored ? scores.get(team).lastOr(0) : null)
                    .build())
        .toList();
  }

  private List<Row> players() {
    Roster roster = match.roster();
    return IntStream.range(0, roster.playerCount())
        .mapToObj(
            player ->
                Row.builder()
                    .set(Columns.ID, roster.id(player))
                    .set(Columns.NAME, roster.name(player))
                    .set(Columns.TEAM, roster.teamIdOrNull(states.of(player).team()))
                    .build())
        .toList();
  }

  /**
   * Asked here first, so that a game which fails at it fails this job, and not the totals or an
   * import.
   */
  private void askCareers(Report report) {
    for (Table table : List.of(report.teams(), report.players())) {
      table.rows().forEach(row -> game.career(report, table, row));
    }
  }

  private OpenMatch open() {
    if (!Thread.currentThread().equals(owner)) {
      throw new BrokenRuleException(
          "the match " + Problem.quote(id) + " was written to on another thread than its job's");
    }
    if (closed) {
      throw new BrokenRuleException(
          "the match " + Problem.quote(id) + " was written to after it was finished");
    }
    return match;
  }
}
