package dev.postgame.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** The threads on which a game may spread the work of one job. A task must not wait for another. */
public final class JobThreads implements AutoCloseable {
  private final int count;
  private final ExecutorService pool;

  /**
   * The thread that hands out the tasks is one of {@code count}: it takes them on while it waits.
   */
  public JobThreads(int count) {
    this.count = count;
    this.pool = daemonPool(Math.max(1, count - 1));
  }

  public static ExecutorService daemonPool(int threads) {
    return Executors.newFixedThreadPool(threads, JobThreads::daemon);
  }

  /** Returns a thread that does not keep the program from ending. */
  public static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "postgame");
    thread.setDaemon(true);
    return thread;
  }

  public int count() {
    return count;
  }

  /** Has the pool do work that nobody waits for. With one thread in all, it is not done. */
  public void execute(Runnable work) {
    if (count > 1) {
      pool.execute(work);
    }
  }

  /** Offers a task to the pool. Its result is had from {@link #await}. */
  public <T> FutureTask<T> offer(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    execute(task);
    return task;
  }

  /** Applies the function to the items side by side, and returns the results in order. */
  public <T, R> List<R> map(List<T> items, Function<T, R> function) {
    List<FutureTask<R>> tasks = new ArrayList<>();
    for (T item : items) {
      tasks.add(offer(() -> function.apply(item)));
    }
    tasks.forEach(FutureTask::run);
    return tasks.stream().map(JobThreads::await).toList();
  }

  /** Returns a task's result, running it here if no thread has begun it. */
  public static <T> T await(FutureTask<T> task) {
    task.run();
    return result(task);
  }

  /** Waits for a result; a failure is thrown as it was, or as {@link UncheckedIOException}. */
  public static <T> T result(Future<T> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      if (e.getCause() instanceof IOException failure) {
        throw new UncheckedIOException(failure);
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
