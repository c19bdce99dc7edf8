package dev.postgame;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.engine.Game;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Settings;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.run.Games;
import dev.postgame.run.Input;
import dev.postgame.run.MatchReceiver;
import dev.postgame.run.Progress;
import dev.postgame.run.Run;
import dev.postgame.run.RunRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Analyzes game logs. An instance is immutable and may be shared; each {@code with} method returns
 * a changed copy.
 *
 * <p>Bad input does not throw. It is reported in the problems of a {@link Report} or of the {@link
 * Summary}.
 */
public final class Postgame {
  private final Map<String, String> settings;
  private final @Nullable Game game;
  private final int threads;
  private final boolean visuals;

  private Postgame(
      Map<String, String> settings, @Nullable Game game, int threads, boolean visuals) {
    this.settings = settings;
    this.game = game;
    this.threads = threads;
    this.visuals = visuals;
  }

  /**
   * Returns an analyzer that recognises the game, uses all cores and gathers no {@link
   * Report#visuals visuals}.
   */
  public static Postgame create() {
    return new Postgame(Map.of(), null, Runtime.getRuntime().availableProcessors(), false);
  }

  /**
   * Reads the input as this game, such as {@code replay}.
   *
   * @throws IllegalArgumentException if there is no such game
   */
  public Postgame withGame(String id) {
    return new Postgame(settings, Games.byId(id), threads, visuals);
  }

  /**
   * Sets a game's or a heatmap's flag, named as on the command line without the dashes: {@code
   * withSetting("assist-ms", "3000")}. A switch takes {@code true}.
   *
   * @throws IllegalArgumentException if there is no such flag, or the value does not suit it
   */
  public Postgame withSetting(String name, String value) {
    Setting<?> setting = Games.settings().get(name);
    if (setting == null) {
      throw new IllegalArgumentException(
          "there is no setting " + name + "; there are " + Games.settings().keySet());
    }
    setting.check(value);
    Map<String, String> changed = new HashMap<>(settings);
    changed.put(name, value);
    return new Postgame(Map.copyOf(changed), game, threads, visuals);
  }

  /** Uses this many threads. The results do not depend on it. */
  public Postgame withThreads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("at least one thread is needed");
    }
    return new Postgame(settings, game, count, visuals);
  }

  /**
   * Also gathers each report's {@link Report#visuals visuals}: charts, heatmaps, tracks and
   * evidence.
   */
  public Postgame withVisuals() {
    return new Postgame(settings, game, threads, true);
  }

  /** Analyzes files, folders and archives, and returns all their reports at once. */
  public Analysis analyze(Path... paths) {
    return collect(inputs(List.of(paths)));
  }

  /** Analyzes a stream, which is left open, as if it were a file with this name. */
  public Analysis analyze(InputStream in, String name) {
    return collect(List.of(Input.of(in, name)));
  }

  /** Hands each report to the consumer, in order and on this thread, and keeps none of them. */
  public Summary analyze(List<Path> paths, Consumer<Report> consumer) {
    return run(inputs(paths), false, match -> consumer.accept(match.report()));
  }

  /**
   * Reads the matches under a path into memory, with all their events.
   *
   * @throws IOException if no match could be read; the message says why
   */
  public List<Timeline> timelines(Path path) throws IOException {
    List<Timeline> timelines = new ArrayList<>();
    Summary summary =
        run(
            inputs(List.of(path)),
            true,
            match -> timelines.add(new Timeline(match.report(), requireNonNull(match.events()))));
    if (timelines.isEmpty()) {
      throw new IOException(
          summary.problems().listed().stream()
              .map(Problem::toString)
              .collect(Collectors.joining("\n")));
    }
    return timelines;
  }

  private static List<Input> inputs(List<Path> paths) {
    return paths.stream().map(Input::of).toList();
  }

  private Analysis collect(List<Input> inputs) {
    List<Report> reports = new ArrayList<>();
    Summary summary = run(inputs, false, match -> reports.add(match.report()));
    return new Analysis(List.copyOf(reports), summary);
  }

  private Summary run(List<Input> inputs, boolean timelines, MatchReceiver sink) {
    Settings all =
        new Settings(
            settings,
            visuals ? Settings.Depth.FULL : Settings.Depth.FIGURES,
            Set.copyOf(HeatmapRecorder.KINDS));
    return Run.of(
        inputs,
        new RunRequest(all, game, Set.of(), threads, false, timelines),
        sink,
        new Progress());
  }
}
