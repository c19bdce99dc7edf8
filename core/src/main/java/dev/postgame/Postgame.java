package dev.postgame;

import static java.util.stream.Collectors.joining;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.analysis.OwnTypes;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.RunSettings;
import dev.postgame.engine.TeamAliases;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.registry.GameRegistry;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.season.league.TieBreak;
import dev.postgame.site.SiteRules;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import dev.postgame.story.chance.ChanceModels;
import dev.postgame.summary.SummaryBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Analyzes game logs. An instance is immutable and may be shared; each {@code with} method returns
 * a changed copy.
 *
 * <p>Bad input does not throw. It is reported in the problems of a {@link Report} or of the {@link
 * Summary}.
 */
public final class Postgame {
  private final RunRequest request;

  private Postgame(RunRequest request) {
    this.request = request;
  }

  /**
   * Returns an analyzer that recognises the game, uses all cores and gathers no {@link
   * Report#visuals visuals}. It knows the built-in games, and any {@link Game} on the class path or
   * module path.
   */
  public static Postgame create() {
    return new Postgame(new RunRequest(GameRegistry.onClassPath()));
  }

  /** Returns Postgame's version. */
  public static String version() {
    return Objects.toString(
        Postgame.class.getPackage().getImplementationVersion(), "(not from a jar)");
  }

  /**
   * Also knows the games in the jars in this folder, if it exists. One that cannot be loaded is an
   * error of every run.
   */
  public Postgame withPlugins(Path folder) {
    return with(next -> next.registry = next.registry.withPlugins(folder));
  }

  /**
   * Also knows this game.
   *
   * @throws IllegalArgumentException if it breaks a rule of {@link Game}
   */
  public Postgame withPlugin(Game game) {
    return with(next -> next.registry = next.registry.with(game));
  }

  /**
   * Reads the input as this game, such as {@code replay}.
   *
   * @throws IllegalArgumentException if there is no such game
   */
  public Postgame withGame(String id) {
    return with(next -> next.game = next.registry.byId(id));
  }

  /**
   * Sets a game's or a heatmap's flag, named as on the command line without the dashes: {@code
   * withSetting("assist-ms", "3000")}. A switch takes {@code true}.
   *
   * @throws IllegalArgumentException if there is no such flag, or the value does not suit it
   */
  public Postgame withSetting(String name, String value) {
    Setting<?> setting = request.registry.settings().get(name);
    if (setting == null) {
      throw new IllegalArgumentException(
          "there is no setting " + name + "; there are " + request.registry.settings().keySet());
    }
    Object parsed = parse(setting, value);
    return with(
        next -> {
          // A file is kept as it is now, since it may change or go before the run.
          boolean isFile = parsed instanceof ChanceModels || parsed instanceof TeamAliases;
          next.values.put(name, isFile ? parsed.toString() : value);
          next.chances = parsed instanceof ChanceModels chances ? chances : next.chances;
          next.teamAliases = parsed instanceof TeamAliases aliases ? aliases : next.teamAliases;
        });
  }

  /** Uses this many threads. The results do not depend on it. */
  public Postgame withThreads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("at least one thread is needed");
    }
    return with(next -> next.threads = count);
  }

  /**
   * Takes only the matches with these ids, or all if there are none. An id that no match has is an
   * error of the run.
   */
  public Postgame withMatches(Collection<String> ids) {
    return with(next -> next.matchIds = new TreeSet<>(ids));
  }

  /**
   * Also gathers each report's {@link Report#visuals visuals}: charts, heatmaps, tracks and
   * evidence.
   */
  public Postgame withVisuals() {
    return with(next -> next.depth = RunSettings.Depth.FULL);
  }

  /**
   * Gathers only these kinds of heatmap among the visuals.
   *
   * @throws IllegalArgumentException for one that is not {@code presence}, {@code shots}, {@code
   *     kills}, {@code deaths}, one of a game's own types such as {@code x-loot}, or {@code x-*}
   *     for all of those
   */
  public Postgame withHeatmaps(Collection<String> kinds) {
    if (!kinds.stream()
        .allMatch(
            kind -> HeatmapRecorder.KINDS.contains(kind) || kind.startsWith(OwnTypes.PREFIX))) {
      throw new IllegalArgumentException(
          "the kinds of heatmap are "
              + String.join(", ", HeatmapRecorder.KINDS)
              + " and one own type, such as x-loot");
    }
    return with(next -> next.heatmaps = Set.copyOf(kinds));
  }

  /**
   * Only lists the matches, which can be much quicker: a report need have no more than its id,
   * times, files and details.
   */
  public Postgame withListingOnly() {
    return with(next -> next.depth = RunSettings.Depth.LIST);
  }

  /**
   * Replaces players' names and ids, and the names of files, throughout the reports. A {@link
   * Timeline} cannot then be had.
   */
  public Postgame withAnonymizing() {
    return with(next -> next.anonymize = true);
  }

  /** Also keeps each match's events, for {@link MatchResult#timeline}. */
  public Postgame withTimelines() {
    return with(next -> next.timelines = true);
  }

  /**
   * Applies the corrections in this file, and not those in any {@code corrections.yaml} beside the
   * logs.
   *
   * @throws InputException if the file cannot be read, or has a mistake
   */
  public Postgame withCorrections(Path file) {
    return with(next -> next.corrections = CorrectionFile.read(file));
  }

  /**
   * Splits the summary's balance tables by these keys: {@code map}, a tag such as {@code mode}, or
   * any other that a {@link Comparer} takes.
   */
  public Postgame withBalanceBy(List<String> keys) {
    return with(next -> next.balanceKeys = List.copyOf(keys));
  }

  /** Sets the points of a league table: by default 3, 1 and 0. */
  public Postgame withPoints(double win, double draw, double loss) {
    return with(next -> next.league = next.league.withPoints(win, draw, loss));
  }

  /**
   * Gives a league table's points for each series, not each match. A match in no series counts as
   * one.
   */
  public Postgame withPointsForSeries() {
    return with(next -> next.league = next.league.withPointsForSeries());
  }

  /**
   * Sets what parts teams that are level on points, in turn: by default {@code head-to-head},
   * {@code difference} and {@code scored}.
   *
   * @throws IllegalArgumentException for a name that is none of those, nor {@code wins}
   */
  public Postgame withTieBreaks(List<String> names) {
    return with(
        next -> next.league = next.league.withTieBreaks(names.stream().map(TieBreak::of).toList()));
  }

  /**
   * Leaves out each match whose content equals an earlier one's, with a note. Otherwise such a copy
   * has a report, and is left out of the totals alone.
   */
  public Postgame withoutCopies() {
    return with(next -> next.copies = false);
  }

  /** Leaves the games' totals out of the summary of logs that are read, which is quicker. */
  public Postgame withoutTotals() {
    return with(next -> next.totals = false);
  }

  /** Returns the games that it knows, in the order of their reports. */
  public List<Game> games() {
    return request.registry.games();
  }

  /** Returns the flags of the heatmaps and of every game. */
  public List<Setting<?>> settings() {
    return List.copyOf(request.registry.settings().values());
  }

  /**
   * Returns the flags that were set, sorted by name. For {@code team-aliases} and {@code
   * win-chance} the value is not the file's name, but a text that a file of the same meaning could
   * hold.
   */
  public Map<String, String> settingValues() {
    return Collections.unmodifiableMap(request.values);
  }

  /**
   * Throws {@link IllegalArgumentException} if the flags make no sense together. A run would report
   * that as an error.
   */
  public void checkSettings() {
    for (Game game : games()) {
      if (!request.values.isEmpty() && game instanceof BuiltInGame builtIn) {
        builtIn.check(request.settings());
      }
    }
  }

  /**
   * Returns where the game given to {@link #withGame} usually writes its logs. The folders need not
   * exist.
   */
  public List<Path> usualFolders() {
    return request.game instanceof BuiltInGame builtIn ? builtIn.usualFolders() : List.of();
  }

  /** Analyzes files, folders and archives, and returns all their reports at once. */
  public Analysis analyze(Path... paths) {
    return collect(inputs(List.of(paths)));
  }

  /** Analyzes a stream, which is left open, as if it were a file with this name. */
  public Analysis analyze(InputStream in, String name) {
    return collect(List.of(LogInput.of(in, name)));
  }

  /** Hands each report to the consumer, in order and on this thread, and keeps none of them. */
  public Summary analyze(List<Path> paths, Consumer<Report> consumer) {
    return read(inputs(paths), match -> consumer.accept(match.report()), new Progress());
  }

  /**
   * Reads the matches under a path into memory, with all their events.
   *
   * @throws IOException if no match could be read; the message says why
   */
  public List<Timeline> timelines(Path path) throws IOException {
    List<Timeline> timelines = new ArrayList<>();
    Summary summary =
        withTimelines()
            .read(inputs(List.of(path)), match -> timelines.add(match.timeline()), new Progress());
    if (timelines.isEmpty()) {
      throw new IOException(
          summary.problems().listed().stream()
              .map(Problem::toString)
              .collect(Collectors.joining("\n")));
    }
    return timelines;
  }

  /**
   * Hands each match to the receiver and keeps none of them. Another thread may watch the progress.
   */
  public Summary read(List<LogInput> inputs, MatchReceiver receiver, Progress progress) {
    if (request.anonymize && request.timelines) {
      throw new IllegalStateException("a timeline cannot be anonymized");
    }
    return new AnalysisRun(request, receiver, progress).read(inputs);
  }

  /**
   * Adds up reports that were made earlier, as a run does with its own.
   *
   * @param runTables by game id, what {@link MatchReceiver#finishedGame} was given
   */
  public Summary summarize(Stream<Report> reports, Map<String, List<Table>> runTables) {
    ProblemLog problems = new ProblemLog();
    SummaryBuilder summary =
        new SummaryBuilder(games(), request.settings(), request.balanceKeys, problems);
    reports.forEachOrdered(summary::add);
    runTables.forEach(summary::addRunTables);
    return summary.build();
  }

  /**
   * Describes all that decides which matches a run gives, and their figures. Its form may change.
   */
  @Override
  public String toString() {
    return "Postgame "
        + version()
        + " "
        + List.of(request.values, request.matchIds, request.game == null ? "" : request.game.id())
        + games().stream()
            .filter(game -> !GameRegistry.BUILT_IN.contains(game))
            .map(game -> " " + game)
            .collect(joining());
  }

  SiteRules siteRules() {
    return new SiteRules(games(), request.settings(), request.balanceKeys, request.league);
  }

  LeagueRules leagueRules() {
    return request.league;
  }

  private Postgame with(Consumer<RunRequest> change) {
    RunRequest next = request.copy();
    change.accept(next);
    return new Postgame(next);
  }

  /** A plug-in's parser may fail in any way. */
  private static Object parse(Setting<?> setting, String value) {
    try {
      return Objects.requireNonNull(setting.parser().apply(value));
    } catch (IllegalArgumentException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new IllegalArgumentException(Problem.quote(value) + " could not be read: " + e, e);
    }
  }

  private static List<LogInput> inputs(List<Path> paths) {
    return paths.stream().map(LogInput::of).toList();
  }

  private Analysis collect(List<LogInput> inputs) {
    List<Report> reports = new ArrayList<>();
    Summary summary = read(inputs, match -> reports.add(match.report()), new Progress());
    return new Analysis(List.copyOf(reports), summary);
  }
}
