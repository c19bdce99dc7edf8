package dev.postgame.game.replay;

import dev.postgame.analysis.balance.SpawnTable;
import dev.postgame.analysis.balance.StepTable;
import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.LineOrigins;
import dev.postgame.engine.SeasonTrait;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Table;
import dev.postgame.report.QuotedGame;
import dev.postgame.spi.Job;
import dev.postgame.spi.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays: one job a file, which may hold many matches. */
public final class ReplayGame implements BuiltInGame, QuotedGame {
  /** Small enough that a block and its events stay in a core's cache. */
  private static final int BLOCK_BYTES = 128 << 10;

  private final int blockBytes;

  public ReplayGame() {
    this(BLOCK_BYTES);
  }

  public ReplayGame(int blockBytes) {
    this.blockBytes = blockBytes;
  }

  @Override
  public String id() {
    return "replay";
  }

  @Override
  public Set<SeasonTrait> traits() {
    return Set.of(SeasonTrait.LOGGED_IN_PLAY);
  }

  @Override
  public String title() {
    return "Replays";
  }

  @Override
  public List<Table> tables() {
    return Stream.concat(
            LogCapabilities.STANDARD.tables().stream(),
            Stream.of(SpawnTable.TABLE, StepTable.TABLE))
        .toList();
  }

  @Override
  public List<Setting<?>> settings() {
    return Stream.of(
            ShooterRules.REPLAY_SETTINGS, ShooterRules.SETTINGS, List.of(StepTable.SETTING))
        .<Setting<?>>flatMap(List::stream)
        .toList();
  }

  @Override
  public boolean readsOnce() {
    return true;
  }

  /** An event that is spread over several lines is not quoted. */
  @Override
  public @Nullable String quote(String line) {
    String text = line.strip();
    return text.startsWith("{") && (text.endsWith("}") || text.endsWith("},")) ? text : null;
  }

  /**
   * A replay with a broken header is taken too, so that its writer learns what is wrong with it.
   */
  @Override
  public Recognition recognise(InputFile file, FileHead head) {
    String text = head.mayContain('{') ? head.text().stripLeading() : "";
    if (text.startsWith("{\"t\":")
        && text.contains(",\"match\":\"")
        && text.contains(",\"line\":")) {
      // What the events command printed.
      return Recognition.NO;
    }
    if (isReplay(text)) {
      return Recognition.BY_CONTENT;
    }
    return file.extension().equals("jsonl") || file.extension().equals("ndjson")
        ? Recognition.BY_NAME
        : Recognition.NO;
  }

  private static boolean isReplay(String text) {
    boolean json =
        (text.startsWith("{") || text.startsWith("[") || text.contains("\n{"))
            && !text.contains("\"problem_counts\"");
    if (!json) {
      return false;
    }
    boolean header =
        text.toLowerCase(Locale.ROOT).contains("\"header\"")
            || (text.contains("\"players\"") && text.contains("\"width\""));
    boolean events =
        text.contains("\"t\"") && text.contains("\"type\"") && !text.contains("\"game\"");
    return header || events;
  }

  @Override
  public Scope scope() {
    return Scope.FILE;
  }

  @Override
  public List<Job> plan(List<InputFile> files, EngineContext context) {
    return files.stream()
        .map(file -> new Job(List.of(file), (EngineJob) running -> read(file, running)))
        .toList();
  }

  private void read(InputFile file, EngineJob.Context context) throws IOException {
    try (InputStream in = TextDecoder.asUtf8(file.open())) {
      new ReplayJob(file.stem(), LineOrigins.of(file), false, context).read(in, blockBytes, file);
    }
  }

  /**
   * Reads a replay in UTF-8 that was made from other files, which its events and problems then
   * name. The stream is left open.
   *
   * @param usualId the id of a match whose header gives none
   */
  public static void readConverted(
      InputStream replay, String usualId, LineOrigins origins, EngineJob.Context context)
      throws IOException {
    new ReplayJob(usualId, origins, true, context).read(replay, BLOCK_BYTES, null);
  }
}
