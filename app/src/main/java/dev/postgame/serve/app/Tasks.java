package dev.postgame.serve.app;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs each task on a thread of its own, and remembers the latest. */
public final class Tasks implements AutoCloseable {
  private static final int MOST_RUNNING = 64;
  private static final int MOST_REMEMBERED = 128;
  private static final int SECONDS_TO_STOP = 20;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Task> byId = new LinkedHashMap<>();
  private final Function<Throwable, Refusal> explain;
  private long started;

  Tasks(Function<Throwable, Refusal> explain) {
    this.explain = explain;
  }

  /** The title tells the user what it is for, as in "Adding the examples". */
  public synchronized Task start(String title, Task.Work work) {
    if (threads.isShutdown() || running().size() >= MOST_RUNNING) {
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE,
          "Postgame does at most "
              + MOST_RUNNING
              + " long tasks at once; try again when some have finished");
    }
    if (byId.size() >= MOST_REMEMBERED) {
      byId.values().stream()
          .filter(old -> !old.isRunning())
          .findFirst()
          .ifPresent(byId.values()::remove);
    }
    Task task = new Task(String.valueOf(++started), title);
    byId.put(task.id(), task);
    threads.execute(() -> task.run(work, explain));
    return task;
  }

  /** Starts one, and answers the request with it. */
  public void start(Context request, String title, Task.Work work) {
    Exchange.answer(request, start(title, work).describe());
  }

  public synchronized List<Task> running() {
    return byId.values().stream().filter(Task::isRunning).toList();
  }

  void addRoutes(RoutesConfig routes) {
    routes.get("/app/tasks/{id}", request -> Exchange.answer(request, named(request).describe()));
    routes.post(
        "/app/tasks/{id}/cancel",
        request -> {
          named(request).cancel();
          Exchange.answer(request, named(request).describe());
        });
  }

  private synchronized Task named(Context request) {
    Task task = byId.get(request.pathParam("id"));
    if (task == null) {
      throw Refusal.notFound("there is no such task");
    }
    return task;
  }

  /** Cancels all, and waits for them. */
  @Override
  public void close() {
    synchronized (this) {
      threads.shutdown();
      running().forEach(Task::cancel);
    }
    try {
      threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
