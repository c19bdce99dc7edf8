package dev.postgame.serve.live;

import dev.postgame.Postgame;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Task;
import dev.postgame.serve.live.MatchTracker.Unstored;
import dev.postgame.serve.live.follow.LogFollower;
import dev.postgame.serve.live.follow.WatchedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Watches paths that are read together, on a thread of its own. What ends there is stored by an
 * ordinary import of those paths, and so is just what {@code analyze} gives.
 */
final class Watch {
  private static final Duration POLL = Duration.ofMillis(150);
  private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(30);

  /** Imports that no live match waits for first rest so many times as long as the last took. */
  private static final int REST_PER_IMPORT = 3;

  private static final Duration LONGEST_REST = Duration.ofSeconds(10);
  private static final int ERRORS_SHOWN = 3;

  private final App app;
  private final List<Path> paths;
  private final StoredLinks links;
  private final Runnable onChange;
  private final LogFollower follower;
  private final MatchTracker matches = new MatchTracker();
  private final Thread thread = new Thread(this::run, "postgame-watch");
  private volatile @Nullable Postgame analyzer;
  private @Nullable Task importing;
  private volatile Instant retryAt = Instant.MIN;
  private volatile Instant restUntil = Instant.MIN;
  private volatile List<String> errors = List.of();
  private volatile boolean stopped;
  private boolean importOwed;
  private volatile boolean hasFailedImport;

  /** Notes what the paths hold now, so that any change from here on is seen. */
  Watch(App app, List<Path> paths, Predicate<Path> ignored, StoredLinks links, Runnable onChange)
      throws IOException {
    this.app = app;
    this.paths = paths;
    this.links = links;
    this.onChange = onChange;
    this.follower = new LogFollower(paths, ignored, Instant.now());
  }

  /** What the paths hold is imported, unless the caller sees to that. */
  void start(boolean withImport) {
    importOwed = withImport;
    thread.setDaemon(true);
    thread.start();
  }

  List<Path> paths() {
    return paths;
  }

  boolean covers(Path path) {
    return paths.stream().anyMatch(path::startsWith);
  }

  /** Returns the first of what went wrong in the last import. */
  List<String> errors() {
    return errors;
  }

  List<Unstored> live() {
    return matches.unstored(Instant.now()).stream().filter(Unstored::live).toList();
  }

  /** Stores the matches under way as they stand, so that their links lead somewhere. */
  void stop() {
    stopped = true;
    thread.interrupt();
    try {
      thread.join();
      for (Unstored match : live()) {
        storeAsLastSeen(match);
        links.remember(match);
      }
    } catch (IOException | RuntimeException e) {
      app.log("a match under way was not stored: " + app.explain(e).getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try {
      for (boolean first = true; !stopped; first = false) {
        Thread.sleep((step(first) ? POLL : AFTER_A_FAILURE).toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean step(boolean first) {
    try {
      Instant now = Instant.now();
      if (matches.update(follower.step(analyzer(), now), now)) {
        onChange.run();
      }
      if (first) {
        matches.forgetEnded();
      }
      if (isImportDue(now)) {
        List<Unstored> unstored = matches.unstored(now);
        importing = app.tasks().start("Storing new matches", task -> store(unstored, task));
        importOwed = false;
        follower.importing();
      }
      return true;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      fail(e);
      return false;
    }
  }

  private boolean isImportDue(Instant now) {
    if ((importing != null && app.tasks().running().contains(importing)) || now.isBefore(retryAt)) {
      return false;
    }
    return importOwed
        || hasFailedImport
        || matches.hasLiveMatchThatEnded(now)
        || (now.isAfter(restUntil)
            && (matches.hasSettledMatchToStore(now) || follower.needsImport(now)));
  }

  private @Nullable Object store(List<Unstored> unstored, Task task) {
    Instant began = Instant.now();
    hasFailedImport = false;
    try {
      // A mapping may have come to lie beside the logs.
      analyzer = null;
      List<Path> present = paths.stream().filter(Files::exists).toList();
      errors =
          present.isEmpty() ? List.of() : errorsOf(app.imports().read(present, task, report -> {}));
      for (Unstored match : unstored) {
        if (!match.playing()) {
          finish(match);
        }
      }
      Duration rest = Duration.between(began, Instant.now()).multipliedBy(REST_PER_IMPORT);
      restUntil = Instant.now().plus(Collections.min(List.of(rest, LONGEST_REST)));
      onChange.run();
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      hasFailedImport = true;
      fail(e);
    }
    return null;
  }

  private void finish(Unstored match) throws IOException {
    if (!match.state().files().stream().allMatch(WatchedFile::isIntact)) {
      storeAsLastSeen(match);
    }
    if (match.live()) {
      links.remember(match);
    }
    matches.stored(match, Instant.now());
  }

  private void storeAsLastSeen(Unstored match) throws IOException {
    app.library().add(analyzer(), match.found().result(), match.found().events());
  }

  private Postgame analyzer() {
    Postgame known = analyzer;
    if (known == null) {
      known = app.imports().analyzerFor(paths.stream().filter(Files::exists).toList());
      analyzer = known;
    }
    return known;
  }

  /** A folder with no match yet is no fault. */
  private static List<String> errorsOf(ImportResult result) {
    return result.problems().listed().stream()
        .filter(
            problem -> problem.severity() == Severity.ERROR && !problem.code().equals("no-match"))
        .limit(ERRORS_SHOWN)
        .map(Watch::inWords)
        .toList();
  }

  private static String inWords(Problem error) {
    String line = error.line() == null ? "" : ", line " + error.line();
    return (error.file() == null ? "" : error.file() + line + ": ") + error.message();
  }

  private void fail(Throwable failure) {
    List<String> before = errors;
    errors =
        List.of(
            String.valueOf(
                app.explain(
                        Thread.currentThread().isInterrupted()
                            ? new CancellationException()
                            : failure)
                    .getMessage()));
    retryAt = Instant.now().plus(AFTER_A_FAILURE);
    if (!errors.equals(before) && !stopped) {
      app.log("watching " + paths.get(0) + ": " + errors.get(0));
    }
    onChange.run();
  }
}
