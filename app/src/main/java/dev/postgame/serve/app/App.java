package dev.postgame.serve.app;

import dev.postgame.Postgame;
import dev.postgame.library.Library;
import dev.postgame.library.SharedLibrary;
import dev.postgame.mapping.Mappings;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.serve.folder.AppFolder;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/** One running app. A package adds its routes and screens to it before the server starts. */
public final class App implements AutoCloseable {
  private final AppFolder folder;
  private final Postgame postgame;
  private final Library library;
  private final SavedMappings mappings;
  private final RoutesConfig routes;
  private final Consumer<String> log;
  private final Screens screens;
  private final Tasks tasks;
  private final Imports imports;
  private final SitePages site;
  private final StoredMatchList stored;
  private final Deque<Runnable> toStop = new ArrayDeque<>();
  private final List<Consumer<List<Path>>> pathListeners = new CopyOnWriteArrayList<>();
  private volatile LiveMatches live = LiveMatches.NONE;

  /** The log takes lines for whoever started the app. */
  public App(
      AppFolder folder,
      SharedLibrary shared,
      Postgame postgame,
      RoutesConfig routes,
      Consumer<String> log) {
    this.folder = folder;
    this.postgame = postgame;
    this.library = shared.library();
    this.routes = routes;
    this.log = log;
    Function<Throwable, Refusal> explain = failure -> explain(failure, log);
    screens = new Screens(routes);
    tasks = new Tasks(explain);
    mappings = new SavedMappings(folder.mappings());
    imports = new Imports(library, postgame, mappings, folder.uploads());
    site = new SitePages(folder.pages(), library, this::withSavedGames, explain);
    stored = new StoredMatchList(shared);
    tasks.addRoutes(routes);
    shared.afterWriting(site::update);
    site.update();
  }

  public AppFolder folder() {
    return folder;
  }

  /** Returns the analyzer with every installed game, and no flag. */
  public Postgame postgame() {
    return postgame;
  }

  /** Returns the analyzer for stored matches, which also knows the games of saved mappings. */
  public Postgame withSavedGames() {
    return Mappings.forNoLog(mappings.beside(postgame)).applyTo(postgame);
  }

  public SavedMappings mappings() {
    return mappings;
  }

  /** Returns a stored match's report, corrected, or refuses. */
  public Report report(String key) throws IOException {
    // Corrections need no mapping, since its game knows players again by the default rule.
    Report report = library.report(key, postgame);
    if (report == null) {
      throw Refusal.notFound("the library has no match with the key " + Problem.quote(key));
    }
    return report;
  }

  /** Any thread may use it. After each writing, the {@link #site} follows by itself. */
  public Library library() {
    return library;
  }

  /** What a handler throws is answered as {@link Refusal#of} words it. */
  public RoutesConfig routes() {
    return routes;
  }

  public Screens screens() {
    return screens;
  }

  public Tasks tasks() {
    return tasks;
  }

  public Imports imports() {
    return imports;
  }

  public SitePages site() {
    return site;
  }

  public StoredMatchList stored() {
    return stored;
  }

  public LiveMatches live() {
    return live;
  }

  public void listLive(LiveMatches matches) {
    live = matches;
  }

  /**
   * Has a listener told of the absolute paths that the user opens: those given to this or a later
   * {@code serve}, and a game's own folders. What they hold by then is imported anyway.
   */
  public void onPaths(Consumer<List<Path>> listener) {
    pathListeners.add(listener);
  }

  public void announce(List<Path> paths) {
    pathListeners.forEach(listener -> listener.accept(paths));
  }

  /** Has something done when the app stops, while the library is still open. */
  public void onStop(Runnable action) {
    toStop.push(action);
  }

  /** Puts a failure into words, and logs it if it is a bug. */
  public Refusal explain(Throwable failure) {
    return explain(failure, log);
  }

  private static Refusal explain(Throwable failure, Consumer<String> log) {
    Refusal refusal = Refusal.of(failure);
    if (refusal.status() == HttpStatus.INTERNAL_SERVER_ERROR) {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      trace.toString().lines().forEach(log);
    }
    return refusal;
  }

  public void log(String line) {
    log.accept(line);
  }

  @Override
  public void close() {
    // What is stored from here on gets its pages at the next start.
    site.close();
    toStop.forEach(Runnable::run);
    tasks.close();
  }
}
