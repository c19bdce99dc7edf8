package dev.postgame.registry;

import static dev.postgame.writer.BrokenRuleException.present;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import dev.postgame.writer.BrokenRuleException;
import dev.postgame.writer.DeclaredTables;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A game from a plug-in. What it declares is checked once, and whatever it throws becomes an error
 * that names it.
 */
public final class PluginGame implements Game {
  public static final String FAILED = "game-failed";
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]*+(?:[-_][a-z0-9]++)*+");

  private interface Call<T> {
    T run() throws IOException;
  }

  private final Game game;
  private final String id;
  private final String title;
  private final boolean shooter;
  private final Scope scope;
  private final List<Table> tables;
  private final List<Setting<?>> settings;

  PluginGame(Game game) {
    this.game = game;
    this.id = checked("id", game.id());
    this.title = present(game.title(), "the title");
    this.shooter = game.isShooter();
    this.scope = present(game.scope(), "the scope");
    this.tables = DeclaredTables.complete(present(game.tables(), "the list of tables"), shooter);
    this.settings = List.copyOf(present(game.settings(), "the list of settings"));
    settings.forEach(setting -> checked("setting", setting.name()));
  }

  @Override
  public String id() {
    return id;
  }

  /** Names the game and its jar's checksum, which stands for its version on any machine. */
  @Override
  public String toString() {
    CodeSource source = game.getClass().getProtectionDomain().getCodeSource();
    File jar = source == null ? null : FileUtils.toFile(source.getLocation());
    try {
      return jar == null || !jar.isFile() ? id : id + " " + FileUtils.checksumCRC32(jar);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public boolean isShooter() {
    return shooter;
  }

  @Override
  public List<Table> tables() {
    return tables;
  }

  @Override
  public List<Setting<?>> settings() {
    return settings;
  }

  @Override
  public Recognition recognise(LogFile file) {
    LogFile head = file instanceof InputFile input ? new HeadOnlyFile(input) : file;
    return guarded(() -> present(game.recognise(head), "the answer of recognise"));
  }

  @Override
  public Scope scope() {
    return scope;
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return guarded(
        () -> {
          try (CheckedContext.OfPlan planning = new CheckedContext.OfPlan(context)) {
            List<Job> jobs =
                present(game.plan(new ArrayList<>(files), planning), "the list of jobs").stream()
                    .map(job -> guarding(present(job, "a job")))
                    .toList();
            planning.checkFiles(id, files, jobs);
            return jobs;
          }
        });
  }

  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    return guarded(() -> Optional.ofNullable(game.career(report, table, row))).orElse(null);
  }

  @Override
  public Summarizer summarizer(Settings given) {
    Summarizer own = guarded(() -> present(game.summarizer(given), "the summarizer"));
    return new Summarizer() {
      @Override
      public void add(Report report) {
        guarded(
            () -> {
              own.add(report);
              return true;
            });
      }

      @Override
      public List<Table> finish(List<Table> runTables, ProblemLog problems) {
        return guarded(
            () ->
                DeclaredTables.checkedTotals(
                    present(own.finish(runTables, problems), "the list of totals")));
      }
    };
  }

  private Job guarding(Job job) {
    return new Job(
        job.files(),
        context ->
            guarded(
                () -> {
                  try (CheckedContext.OfJob running = new CheckedContext.OfJob(context)) {
                    job.work().run(running);
                    return true;
                  }
                }));
  }

  private <T> T guarded(Call<T> call) {
    try {
      return call.run();
    } catch (InputException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      throw InputException.limit(
          null,
          0,
          "the game " + id + " ran out of memory; give Java more, as with POSTGAME_OPTS=-Xmx4g");
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          null,
          0,
          "unreadable",
          "the game "
              + id
              + " cannot read this: "
              + IoFailures.reason(
                  (IOException) (e instanceof IOException ? e : requireNonNull(e.getCause()))));
    } catch (BrokenRuleException e) {
      throw new InputException(
          null, 0, FAILED, "the game " + id + " broke a rule: " + e.getMessage());
    } catch (Throwable e) {
      if (e instanceof CancellationException stop && Thread.currentThread().isInterrupted()) {
        throw stop;
      }
      throw new InputException(
          null,
          0,
          FAILED,
          "the game " + id + " failed, which is a bug in its plug-in: " + describe(e));
    }
  }

  /** Says what a plug-in threw, and where in its own code. */
  static String describe(Throwable thrown) {
    Throwable failure =
        thrown instanceof ExceptionInInitializerError
            ? requireNonNullElse(thrown.getCause(), thrown)
            : thrown;
    return failure.getClass().getName()
        + (failure.getMessage() == null ? "" : " " + Problem.quote(failure.getMessage()))
        + Stream.of(failure.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().equals(PluginGame.class.getName()))
            .filter(frame -> !frame.getClassName().matches("(java|jdk|dev\\.postgame)\\..*"))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
  }

  private static String checked(String what, String name) {
    if (present(name, "the " + what).length() > DeclaredTables.LONGEST_KEY
        || !NAME.matcher(name).matches()) {
      throw new BrokenRuleException(
          "the "
              + what
              + " "
              + Problem.quote(name)
              + " is not lower-case letters and digits, with single dashes or underscores between them");
    }
    return name;
  }
}
