package dev.postgame.registry;

import static java.util.Objects.requireNonNull;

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
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game from a plug-in. What it declares is checked once, and whatever it throws becomes an error
 * that names it.
 */
public final class OutsideGame implements Game {
  public static final String FAILED = "game-failed";
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]*+(?:[-_][a-z0-9]++)*+");

  private interface Call<T> {
    T run() throws IOException;
  }

  private final Game game;
  private final String id;
  private final String title;
  private final boolean shooter;
  private final List<Table> tables;
  private final List<Setting<?>> settings;

  OutsideGame(Game game) {
    this.game = game;
    this.id = checked("id", game.id());
    this.title = requireNonNull(game.title(), "the title is null");
    this.shooter = game.isShooter();
    this.tables = DeclaredTables.complete(game.tables(), shooter);
    this.settings = List.copyOf(game.settings());
    settings.forEach(setting -> checked("setting", setting.name()));
  }

  @Override
  public String id() {
    return id;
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
    return guarded(() -> requireNonNull(game.recognise(file), "recognise gave null"));
  }

  @Override
  public List<Job> plan(List<LogFile> files, PlanContext context) {
    return guarded(
        () ->
            game.plan(files, context).stream()
                .map(
                    job ->
                        new Job(
                            job.files(),
                            running ->
                                guarded(
                                    () -> {
                                      job.work().run(running);
                                      return true;
                                    })))
                .toList());
  }

  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    return guarded(() -> Optional.ofNullable(game.career(report, table, row))).orElse(null);
  }

  @Override
  public Summarizer summarizer(Settings given) {
    Summarizer own = guarded(() -> game.summarizer(given));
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
        return guarded(() -> DeclaredTables.checkedTotals(own.finish(runTables, problems)));
      }
    };
  }

  private <T> T guarded(Call<T> call) {
    try {
      return call.run();
    } catch (InputException | CancellationException | OutOfMemoryError e) {
      throw e;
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
      String said = e.getMessage() == null ? "" : " " + Problem.quote(e.getMessage());
      throw new InputException(
          null,
          0,
          FAILED,
          "the game "
              + id
              + " failed, which is a bug in its plug-in: "
              + e.getClass().getName()
              + said
              + ownFrame(e));
    }
  }

  /** The top of the stack is often in Java's own library, which tells an author little. */
  private static String ownFrame(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .filter(frame -> !frame.getClassName().matches("(java|jdk)\\..*"))
        .findFirst()
        .map(frame -> " at " + frame)
        .orElse("");
  }

  private static String checked(String what, String name) {
    if (name.length() > DeclaredTables.LONGEST_KEY || !NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "the "
              + what
              + " "
              + Problem.quote(name)
              + " is not lower-case letters and digits, with single dashes or underscores between them");
    }
    return name;
  }
}
