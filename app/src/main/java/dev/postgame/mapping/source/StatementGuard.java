package dev.postgame.mapping.source;

import com.sun.management.OperatingSystemMXBean;
import dev.postgame.engine.JobThreads;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Tells when a statement has escaped DuckDB's own limits. Those do not count the texts and lists
 * that an expression builds, and cannot interrupt it while it builds them.
 */
final class StatementGuard implements AutoCloseable {
  /** For each statement under way. On Linux this counts addresses, which each thread reserves. */
  private static final long MOST_GROWTH_BYTES =
      (3072L + 200L * Runtime.getRuntime().availableProcessors()) << 20;

  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);
  private static final long CHECK_EVERY_MS = 50;
  private static final AtomicInteger RUNNING = new AtomicInteger();
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private static final ScheduledExecutorService CHECKER =
      Executors.newSingleThreadScheduledExecutor(JobThreads::daemon);

  private final Future<?> checks;
  private final long bytesAtStart = bytesOutsideHeap();
  private int mostRunning;

  /** Begins to watch. The consumer is told what the statement takes too much of. */
  StatementGuard(Duration timeLeft, Consumer<String> onEscape) {
    Instant deadline = Instant.now().plus(timeLeft).plus(TIME_TO_STOP);
    RUNNING.incrementAndGet();
    checks =
        CHECKER.scheduleWithFixedDelay(
            () -> {
              if (hasOutgrown()) {
                onEscape.accept("memory");
              } else if (Instant.now().isAfter(deadline)) {
                onEscape.accept("time");
              }
            },
            CHECK_EVERY_MS,
            CHECK_EVERY_MS,
            TimeUnit.MILLISECONDS);
  }

  private boolean hasOutgrown() {
    mostRunning = Math.max(mostRunning, RUNNING.get());
    return bytesOutsideHeap() - bytesAtStart > MOST_GROWTH_BYTES * mostRunning;
  }

  private static long bytesOutsideHeap() {
    return SYSTEM.getCommittedVirtualMemorySize() - Runtime.getRuntime().totalMemory();
  }

  @Override
  public void close() {
    checks.cancel(false);
    RUNNING.decrementAndGet();
  }
}
