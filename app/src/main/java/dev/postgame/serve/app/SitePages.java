package dev.postgame.serve.app;

import dev.postgame.Postgame;
import dev.postgame.library.Library;
import dev.postgame.library.SiteSource;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.site.SiteFolder;
import dev.postgame.site.SiteRules;
import dev.postgame.site.page.Addresses;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the library's site in the app's folder. It is brought up to date in the background after
 * each writing, so that a reader only ever waits for a file.
 */
public final class SitePages implements AutoCloseable {
  public static final String INDEX = "/site/" + Addresses.INDEX;
  private static final int TRIES = 4;
  private static final int SECONDS_TO_STOP = 20;

  private final Path top;
  private final Library library;
  private final Supplier<Postgame> analyzer;
  private final FolderStyle style = FolderStyle.forServer(Postgame.version());
  private final Function<Throwable, Refusal> explain;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final AtomicLong matchesDone = new AtomicLong();

  /** Counts of the library's changes: all so far, and those that the pages show. */
  private long wanted;

  private long edition;
  private @Nullable String failure;

  SitePages(
      Path top,
      Library library,
      Supplier<Postgame> analyzer,
      Function<Throwable, Refusal> explain) {
    this.top = top;
    this.library = library;
    this.analyzer = analyzer;
    this.explain = explain;
  }

  /** Returns the address of a stored match's report. */
  public static String addressOf(String key) {
    return "/site/" + Addresses.report(key);
  }

  /** Returns an address of the index that waits for all that has been stored so far. */
  public String freshIndex() {
    return fresh(INDEX);
  }

  /** Likewise for any page of the site. */
  public synchronized String fresh(String address) {
    return address + "?edition=" + wanted;
  }

  /** Returns a number that grows whenever the pages have caught up with a change. */
  public synchronized long edition() {
    return edition;
  }

  public synchronized boolean areBehind() {
    return edition < wanted;
  }

  /** Returns how many matches the update under way has behind it. */
  public long matchesDone() {
    return matchesDone.get();
  }

  /** Returns why the latest update failed, or null. */
  public synchronized @Nullable String failure() {
    return failure;
  }

  /** Waits until the pages show all that has been stored so far. */
  public synchronized void await() {
    long awaited = wanted;
    try {
      while (edition < awaited && !thread.isShutdown()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  synchronized void update() {
    wanted++;
    if (!thread.isShutdown()) {
      thread.execute(this::catchUp);
    }
  }

  /** Changes that come in a burst share one update. */
  private void catchUp() {
    long target;
    synchronized (this) {
      if (!areBehind()) {
        return;
      }
      target = wanted;
    }
    String failed = null;
    try {
      write();
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      failed = thread.isShutdown() ? null : explain.apply(e).getMessage();
    }
    synchronized (this) {
      edition = target;
      failure = failed;
      notifyAll();
    }
  }

  /**
   * Windows cannot replace a file while it is being read, so a failure is tried again. One that
   * stays may come from a damaged file, and the last try starts from nothing.
   */
  private void write() throws IOException {
    for (int left = TRIES - 1; ; left--) {
      try {
        if (left == 0) {
          clear();
        }
        if (!addMatches()) {
          clear();
        }
        return;
      } catch (FileSystemException e) {
        if (left == 0 || thread.isShutdown()) {
          throw e;
        }
      }
    }
  }

  private void clear() throws IOException {
    if (Files.exists(top)) {
      PathUtils.deleteDirectory(top);
    }
  }

  /** Returns whether there are any. */
  private boolean addMatches() throws IOException {
    Postgame postgame = analyzer.get();
    try (SiteFolder site =
        new SiteFolder(
            top,
            style,
            SiteRules.usual(postgame.games()),
            Runtime.getRuntime().availableProcessors())) {
      matchesDone.set(0);
      SiteSource.StoredMatches counted =
          (key, version, report) -> {
            if (thread.isShutdown()) {
              throw new CancellationException();
            }
            site.add(key, version, report);
            matchesDone.incrementAndGet();
          };
      site.finish(library.addTo(counted, site::addRunTables, postgame).all(), true, null);
      return site.frontPage() != null;
    }
  }

  @Override
  public void close() {
    synchronized (this) {
      thread.shutdownNow();
      notifyAll();
    }
    try {
      thread.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
