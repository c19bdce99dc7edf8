package dev.postgame.engine;

import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import dev.postgame.spi.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A game inside Postgame. Beyond the spi it may claim folders, read bytes, use threads and fill
 * batches of events.
 */
public interface BuiltInGame extends Game {
  /** What a game can tell about an entry from its path alone. */
  enum Claim {
    /** Nothing: a file's content decides. */
    NONE,
    /**
     * The game wants to be told of it. A file is not opened for recognition; a folder is still
     * walked.
     */
    MINE,
    /** The game wants to be told of this folder, and nobody may walk it. */
    MINE_CLOSED
  }

  /** Throws {@link IllegalArgumentException} if the game's flags make no sense together. */
  default void check(Settings settings) {}

  /** Returns the user's aliases, with the game's own name first for each team that it knows. */
  default TeamAliases withOwnNames(TeamAliases aliases) {
    return aliases;
  }

  default Set<SeasonTrait> traits() {
    return Set.of();
  }

  /** Returns where the game usually writes its logs, for when no path is given. */
  default List<Path> usualFolders() {
    return List.of();
  }

  /** Returns the things of its own that a site has a page for each of. */
  default List<PageTopic> pageTopics() {
    return List.of();
  }

  /** Claims a file or folder by its path, before anything is opened or unpacked. */
  default Claim claim(InputFile entry) {
    return Claim.NONE;
  }

  /**
   * Returns whether the game opens each file just once, so that standard input need not be copied.
   */
  default boolean readsOnce() {
    return false;
  }

  Recognition recognise(InputFile file, FileHead head);

  @Override
  default Recognition recognise(LogFile file) throws IOException {
    return recognise((InputFile) file, FileHead.of((InputFile) file));
  }

  /** The entries include the folders that the game claimed. */
  List<Job> plan(List<InputFile> entries, EngineContext context);

  @Override
  default List<Job> plan(List<LogFile> files, PlanContext context) {
    return plan(files.stream().map(InputFile.class::cast).toList(), (EngineContext) context);
  }
}
