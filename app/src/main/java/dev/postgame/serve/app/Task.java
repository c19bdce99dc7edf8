package dev.postgame.serve.app;

import static dev.postgame.output.json.Json.object;

import dev.postgame.Progress;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Long work in the background, which a page can follow and cancel. */
public final class Task {
  /** Returns what the page gets as the result: plain values, as for {@link Exchange#answer}. */
  public interface Work {
    @Nullable Object run(Task task) throws IOException;
  }

  private enum State {
    RUNNING,
    DONE,
    FAILED,
    CANCELLED
  }

  private final String id;
  private final String title;
  private final CountDownLatch ended = new CountDownLatch(1);
  private State state = State.RUNNING;
  private String step = "";
  private Progress progress = new Progress();
  private boolean cancelled;
  private @Nullable Thread thread;
  private @Nullable Object result;
  private @Nullable Refusal failure;

  Task(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Says what is being done now, and returns a new measure of it for a run to fill. */
  public synchronized Progress step(String words) {
    stopIfCancelled();
    step = words;
    progress = new Progress();
    return progress;
  }

  /** Work that waits for nothing calls this now and then. Any other is interrupted. */
  public synchronized void stopIfCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  public synchronized void cancel() {
    cancelled = true;
    step = "Stopping";
    if (thread != null) {
      thread.interrupt();
    }
  }

  /** Waits for the result, and throws a {@link Refusal} if there is none. */
  public @Nullable Object await() throws InterruptedException {
    ended.await();
    synchronized (this) {
      if (failure != null) {
        throw failure;
      }
      return result;
    }
  }

  /** Returns what {@code follow} in {@code app/tasks.js} takes. */
  public synchronized Map<String, @Nullable Object> describe() {
    return object(
        "id",
        id,
        "title",
        title,
        "state",
        state.name().toLowerCase(Locale.ROOT),
        "step",
        step,
        "read_bytes",
        progress.readBytes(),
        "total_bytes",
        progress.totalBytes(),
        "matches",
        progress.matches(),
        "result",
        result,
        "error",
        failure == null ? null : failure.getMessage());
  }

  String id() {
    return id;
  }

  synchronized boolean isRunning() {
    return state == State.RUNNING;
  }

  void run(Work work, Function<Throwable, Refusal> explain) {
    try {
      synchronized (this) {
        stopIfCancelled();
        thread = Thread.currentThread();
      }
      end(work.run(this), null, explain);
    } catch (IOException | RuntimeException | Error e) {
      end(null, e, explain);
    }
  }

  private synchronized void end(
      @Nullable Object value, @Nullable Throwable thrown, Function<Throwable, Refusal> explain) {
    thread = null;
    result = value;
    state = thrown == null ? State.DONE : cancelled ? State.CANCELLED : State.FAILED;
    // An interruption surfaces as any kind of failure.
    failure =
        thrown == null ? null : explain.apply(cancelled ? new CancellationException() : thrown);
    ended.countDown();
  }
}
