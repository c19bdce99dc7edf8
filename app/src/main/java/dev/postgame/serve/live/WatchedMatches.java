package dev.postgame.serve.live;

import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Report;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.LiveMatches;
import dev.postgame.serve.live.MatchTracker.Unstored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The live matches of all watches, as readers get them. They share the work until a change. */
final class WatchedMatches implements LiveMatches {
  private record Listing(
      long edition, List<?> stored, List<Current> matches, List<Unstored> states) {}

  private final App app;
  private final StoredLinks links;
  private final Watches watches;
  private final Object changes = new Object();
  private long edition;
  private boolean closed;
  private Listing listing = new Listing(-1, List.of(), List.of(), List.of());

  WatchedMatches(App app) throws IOException {
    this.app = app;
    this.links = new StoredLinks(app.library(), app.folder().top().resolve("live-links.txt"));
    this.watches = new Watches(app, links, this::changed);
  }

  Watches watches() {
    return watches;
  }

  @Override
  public List<Current> current() throws IOException {
    return listing().matches;
  }

  @Override
  public String storedKeyOf(String key) throws IOException {
    return links.follow(key);
  }

  @Override
  public void watchAtEveryStart(Path path) throws IOException {
    watches.remember(watches.over(path), true);
  }

  /** Returns what the pages follow: each match's scores, and what is watched. */
  Map<String, @Nullable Object> describe() throws IOException {
    Listing now = listing();
    List<Object> matches = new ArrayList<>();
    for (int i = 0; i < now.matches.size(); i++) {
      matches.add(LiveScores.of(now.matches.get(i), now.states.get(i), app.postgame()));
    }
    return object("matches", matches, "watches", Json.each(watches.all(), this::describe));
  }

  /** Waits for an edition after this one, but not for long. Returns it, or -1 as the app stops. */
  long await(long seen, Duration longest) throws InterruptedException {
    long end = System.nanoTime() + longest.toNanos();
    synchronized (changes) {
      while (!closed && edition == seen && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(changes, end - System.nanoTime());
      }
      return closed ? -1 : edition;
    }
  }

  void close() {
    watches.stopAll();
    synchronized (changes) {
      closed = true;
      changes.notifyAll();
    }
  }

  private void changed() {
    synchronized (changes) {
      edition++;
      changes.notifyAll();
    }
  }

  private Map<String, @Nullable Object> describe(Watch watch) {
    return object(
        "paths",
            Json.each(
                watch.paths(),
                path -> object("path", path.toString(), "exists", Files.exists(path))),
        "remembered", watches.isRemembered(watch),
        "errors", watch.errors());
  }

  private synchronized Listing listing() throws IOException {
    long now;
    synchronized (changes) {
      now = edition;
    }
    List<Unstored> live =
        new ArrayList<>(watches.all().stream().flatMap(watch -> watch.live().stream()).toList());
    List<?> stored = app.stored().get();
    if (listing.edition != now || !listing.stored.equals(stored)) {
      live.sort(Comparator.comparing(Unstored::firstSeen).reversed());
      List<Current> matches = new ArrayList<>();
      List<Unstored> shown = new ArrayList<>();
      for (Unstored match : live) {
        Report report = app.library().corrected(match.found().result().report(), app.postgame());
        if (report != null) {
          matches.add(
              new Current(match.link(), links.keyOf(match), report, "/live/" + match.link()));
          shown.add(match);
        }
      }
      listing = new Listing(now, stored, matches, shown);
    }
    return listing;
  }
}
