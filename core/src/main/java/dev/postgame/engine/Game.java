package dev.postgame.engine;

import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import java.nio.file.Path;
import java.util.List;

/**
 * Everything that Postgame needs to know of a game. Making one must be cheap: every run makes them
 * all.
 */
public interface Game {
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

  /** Returns the name used in results and by {@code --game}. */
  String id();

  /** Returns the name that people know it by. */
  String title();

  /** Returns the game's own flags. */
  default List<Setting<?>> settings() {
    return List.of();
  }

  /** Throws {@link IllegalArgumentException} if the game's flags make no sense together. */
  default void check(Settings settings) {}

  /** Returns where the game usually writes its logs, for when no path is given. */
  default List<Path> usualFolders() {
    return List.of();
  }

  /** Claims a file or folder by its path, before anything is opened or unpacked. */
  default Claim claim(InputFile entry) {
    return Claim.NONE;
  }

  /** Returns whether a file that nobody claimed looks like one of this game's. */
  boolean recognises(InputFile file, FileHead head);

  /**
   * Returns whether the game opens each file just once, so that standard input need not be copied.
   */
  default boolean readsOnce() {
    return false;
  }

  /** Groups all that the game claimed or recognised in one run into jobs. */
  Plan plan(List<InputFile> entries, Search search);
}
