package dev.postgame.mapping;

import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.BuiltInGame.Claim;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.JobThreads;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.RunSettings;
import dev.postgame.game.replay.ReplayGame;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.mapping.convert.Conversion;
import dev.postgame.mapping.convert.ConvertedReplay;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game that mappings describe. Its logs are converted to replays, and read as those. */
final class MappedGame implements BuiltInGame {
  private static final Set<String> ARCHIVES = Set.of("zip", "tar", "tgz", "7z");
  private static final Set<String> SETTINGS_FILES = Set.of("yaml", "yml");
  private static final ReplayGame REPLAYS = new ReplayGame();

  private final String id;
  private final String title;
  private final MappedFolders folders;
  private final @Nullable ReplayCopies copies;

  /** The files of one job. */
  private record Batch(String source, Mapping mapping) {}

  MappedGame(Mapping first, MappedFolders folders, @Nullable ReplayCopies copies) {
    this.id = first.game().text();
    this.title = first.title();
    this.folders = folders;
    this.copies = copies;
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
  public List<Table> tables() {
    return REPLAYS.tables();
  }

  @Override
  public List<Setting<?>> settings() {
    return REPLAYS.settings();
  }

  /** Claims by name, since another game might take the content for its own. */
  @Override
  public Claim claim(InputFile entry) {
    boolean plainFile = !entry.isFolder() && !ARCHIVES.contains(entry.extension());
    boolean isMapping = entry.fileName().equals(MappedFolders.FILE_NAME);
    return plainFile
            && !folders.yielding()
            && mappingOf(entry).filter(own -> isMapping || own.takes(entry)).isPresent()
            && !isConverted(entry)
        ? Claim.MINE
        : Claim.NONE;
  }

  @Override
  public Recognition recognise(InputFile file, FileHead head) {
    if (folders.yielding()) {
      // The built-in games are asked first, and one may know no more than the extension.
      return mappingOf(file).filter(own -> own.takes(file) || file.isNamed()).isPresent()
          ? Recognition.BY_CONTENT
          : Recognition.NO;
    }
    return file.isNamed() && mappingOf(file).isPresent() ? Recognition.BY_NAME : Recognition.NO;
  }

  /** A match's rows may be in any file, so all those under one path are one job. */
  @Override
  public List<Job> plan(List<InputFile> entries, EngineContext context) {
    Map<Batch, List<InputFile>> batches = new LinkedHashMap<>();
    for (InputFile file : entries) {
      Mapping mapping = mappingOf(file).orElse(null);
      if (SETTINGS_FILES.contains(file.extension())) {
        continue;
      }
      if (mapping != null && (mapping.takes(file) || file.isNamed() || !mapping.namesFiles())) {
        batches
            .computeIfAbsent(new Batch(file.source(), mapping), unused -> new ArrayList<>())
            .add(file);
      } else {
        context.problems().add(IoFailures.passedOver(file.name(), "the mapping does not take it"));
      }
    }
    List<Job> jobs = new ArrayList<>();
    batches.forEach(
        (batch, files) ->
            jobs.add(
                new Job(List.copyOf(files), (EngineJob) running -> read(batch, files, running))));
    return jobs;
  }

  /** Differs whenever a mapping's text does, so that a library reads its logs again. */
  @Override
  public String toString() {
    return id
        + folders.byFolder().values().stream()
            .filter(mapping -> mapping.game().text().equals(id))
            .map(Mapping::digest)
            .distinct()
            .toList();
  }

  /** What {@code convert} wrote may lie among the logs. */
  private static boolean isConverted(InputFile file) {
    try {
      return file.extension().equals("jsonl")
          && file.head().startsWith("{\"type\":\"header\",\"version\":1,");
    } catch (IOException | InputException e) {
      // Reading it will say what is wrong.
      return false;
    }
  }

  private Optional<Mapping> mappingOf(InputFile file) {
    return folders.of(file).filter(mapping -> mapping.game().text().equals(id));
  }

  private void read(Batch batch, List<InputFile> files, EngineJob.Context context)
      throws IOException {
    Conversion.run(
        batch.mapping(),
        files,
        context.workers().count(),
        context.problems(),
        replay -> {
          try (InputStream in =
              copies == null ? replay : copies.copying(id, batch.source(), replay)) {
            ReplayGame.readConverted(
                in, replay.id(), replay, new Identifying(context, replay, batch.mapping()));
          }
        });
  }

  /**
   * Gives a match an identity that does not rest on its whole header, whose players and bounds grow
   * with the logs.
   */
  private record Identifying(EngineJob.Context job, ConvertedReplay replay, Mapping mapping)
      implements EngineJob.Context {
    @Override
    public OpenMatch beginMatch(MatchStart start) {
      OpenMatch match = job.beginMatch(start);
      match.listen(
          new MatchListener() {
            @Override
            public boolean wants(int kind) {
              return false;
            }

            @Override
            public void on(EventBatch events, int i) {}

            @Override
            public void finish(long endMs, ReportBuilder report) {
              replay.fileNames().forEach(report::file);
              report.read(-replay.addedEvents());
              match.identify(
                  new MatchIdentity(
                      Set.of(replay.anchor(mapping.readsMatchIds())),
                      MatchIdentity.Proof.SAME_START));
            }
          });
      return match;
    }

    @Override
    public MatchWriter begin(MatchStart start) {
      return job.begin(start);
    }

    @Override
    public RunSettings settings() {
      return job.settings();
    }

    @Override
    public JobThreads workers() {
      return job.workers();
    }

    @Override
    public ProblemLog problems() {
      return job.problems();
    }
  }
}
