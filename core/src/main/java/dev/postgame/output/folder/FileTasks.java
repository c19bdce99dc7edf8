package dev.postgame.output.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Writes files side by side. What they are made from waits here, so there are never many. */
public final class FileTasks {
  /** Writes some files. */
  public interface Task {
    void run() throws IOException;
  }

  private static final int MOST_PENDING = 48;

  private final int threads;
  private final ExecutorService executor;
  private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();

  public FileTasks(ExecutorService executor, int threads) {
    this.executor = executor;
    this.threads = threads;
  }

  public int threads() {
    return threads;
  }

  /** Works something out on the same threads. */
  public <T> Future<T> supply(Callable<T> work) {
    return executor.submit(work);
  }

  /** Throws the failure of an earlier task. */
  public void start(Task task) throws IOException {
    awaitAllBut(MOST_PENDING);
    pending.add(
        CompletableFuture.runAsync(
            () -> {
              try {
                task.run();
              } catch (IOException e) {
                throw new CompletionException(e);
              }
            },
            executor));
  }

  public void awaitAll() throws IOException {
    awaitAllBut(0);
  }

  private void awaitAllBut(int count) throws IOException {
    try {
      while (pending.size() > count) {
        pending.removeFirst().join();
      }
    } catch (CompletionException e) {
      if ((e.getCause() instanceof UncheckedIOException unchecked
              ? unchecked.getCause()
              : e.getCause())
          instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
  }
}
