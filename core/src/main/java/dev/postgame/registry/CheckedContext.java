package dev.postgame.registry;

import dev.postgame.model.Problem;
import dev.postgame.model.Table;
import dev.postgame.spi.Job;
import dev.postgame.spi.JobContext;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import dev.postgame.writer.BrokenRuleException;
import dev.postgame.writer.DeclaredTables;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A context that a plug-in may use during one call, on that call's thread. Nobody would collect
 * what it gave later.
 */
abstract class CheckedContext implements AutoCloseable {
  private final String type;
  private final Settings settings;
  private final ProblemLog problems;
  private volatile @Nullable Thread owner = Thread.currentThread();

  private CheckedContext(String type, Settings settings, ProblemLog problems) {
    this.type = type;
    this.settings = settings;
    this.problems = problems;
  }

  public final Settings settings() {
    return settings;
  }

  public final ProblemLog problems() {
    requireOpen();
    return problems;
  }

  @Override
  public final void close() {
    owner = null;
  }

  final void requireOpen() {
    if (!Thread.currentThread().equals(owner)) {
      throw new BrokenRuleException("a " + type + " was used outside the call that was given it");
    }
  }

  static final class OfJob extends CheckedContext implements JobContext {
    private final JobContext context;

    OfJob(JobContext context) {
      super("JobContext", context.settings(), context.problems());
      this.context = context;
    }

    @Override
    public MatchWriter begin(MatchStart start) {
      requireOpen();
      return context.begin(start);
    }
  }

  static final class OfPlan extends CheckedContext implements PlanContext {
    private final PlanContext context;
    private boolean anyRunTable;

    OfPlan(PlanContext context) {
      super("PlanContext", context.settings(), context.problems());
      this.context = context;
    }

    @Override
    public void runTable(Table table) {
      requireOpen();
      context.runTable(DeclaredTables.checkedWithRows(table));
      anyRunTable = true;
    }

    /**
     * Refuses a job with a file that was not given, and notes each file that nothing accounts for.
     */
    void checkFiles(String game, List<LogFile> given, List<Job> jobs) {
      Set<LogFile> planned = Collections.newSetFromMap(new IdentityHashMap<>());
      jobs.forEach(job -> planned.addAll(job.files()));
      List<LogFile> unplanned = given.stream().filter(file -> !planned.remove(file)).toList();
      if (!planned.isEmpty()) {
        throw new BrokenRuleException("a job has a file that was not given to plan");
      }
      Set<@Nullable String> explained =
          problems().problems().listed().stream().map(Problem::file).collect(Collectors.toSet());
      for (LogFile file : unplanned) {
        if (!anyRunTable && !explained.contains(file.name())) {
          problems()
              .note(
                  file.name(),
                  0,
                  "passed-over",
                  "passed over: the game " + game + " had no use for it");
        }
      }
    }
  }
}
