package dev.postgame.game.replay;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Plan;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import java.util.List;
import java.util.Locale;

/** Replays: one job a file, which may hold many matches. */
public final class ReplayGame implements Game {
  /** Small enough that a block and its events stay in a core's cache. */
  private static final int BLOCK_BYTES = 128 << 10;

  private final int blockBytes;

  public ReplayGame() {
    this(BLOCK_BYTES);
  }

  ReplayGame(int blockBytes) {
    this.blockBytes = blockBytes;
  }

  @Override
  public String id() {
    return "replay";
  }

  @Override
  public String title() {
    return "Replays";
  }

  @Override
  public List<Setting<?>> settings() {
    return ShooterRules.SETTINGS;
  }

  @Override
  public boolean readsOnce() {
    return true;
  }

  /**
   * A replay with a broken header is taken too, so that its writer learns what is wrong with it.
   */
  @Override
  public boolean recognises(InputFile file, FileHead head) {
    String text = head.mayContain('{') ? head.text().stripLeading() : "";
    if (text.startsWith("{\"t\":")
        && text.contains(",\"match\":\"")
        && text.contains(",\"line\":")) {
      // What the events command printed.
      return false;
    }
    if (file.extension().equals("jsonl") || file.extension().equals("ndjson")) {
      return true;
    }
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
  public Plan plan(List<InputFile> files, Search search) {
    return new Plan(
        files.stream()
            .filter(file -> !file.isFolder())
            .map(
                file ->
                    new Job(
                        List.of(file), context -> new ReplayJob(file, context).read(blockBytes)))
            .toList());
  }
}
