package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a file's lines tell of how it fits to others: its times, maps and players. */
public final class LogOutline {
  /** Enough to pass the server's settings. */
  private static final int LINES_OF_A_BEGINNING = 500;

  private static final long REPEAT_MS = 1000;

  private final Set<String> players = new HashSet<>();
  private long first = Long.MIN_VALUE;
  private long last;
  private long lastRoundStart;
  private @Nullable String map;
  private boolean fresh;
  private boolean anyResult;
  private boolean backedUp;
  private int roundsScored;
  private boolean restored;
  private boolean paused;
  private boolean over;

  private LogOutline() {}

  /**
   * Returns the outline of a file's first lines, or null if they have no time or cannot be read.
   */
  public static @Nullable LogOutline ofBeginning(InputFile file, SideNames sides) {
    LogOutline outline = new LogOutline();
    return outline.read(file, sides, false) && outline.first != Long.MIN_VALUE ? outline : null;
  }

  /** Reads on through a whole file, and returns whether it could be read. */
  public boolean extend(InputFile file, SideNames sides) {
    return read(file, sides, true);
  }

  public static LogOutline empty() {
    return new LogOutline();
  }

  public long first() {
    return first;
  }

  public long last() {
    return last;
  }

  /** Returns the map that was loaded last, if any. */
  public @Nullable String map() {
    return map;
  }

  /** Returns whether a map loads or a tournament game starts before any round ends. */
  public boolean isFresh() {
    return fresh;
  }

  /** Returns whether a round ended on this map of which the game keeps a backup. */
  public boolean isBackedUp() {
    return backedUp;
  }

  /** Returns whether a backup is loaded, or the score leaps as it would by one. */
  public boolean isRestored() {
    return restored;
  }

  /** Returns whether the last lines are in a pause. */
  public boolean isPaused() {
    return paused;
  }

  public boolean isOver() {
    return over;
  }

  public Set<String> players() {
    return Collections.unmodifiableSet(players);
  }

  private boolean read(InputFile file, SideNames sides, boolean whole) {
    boolean cs2 = sides.equals(SideNames.CS2);
    LineCursor line = new LineCursor(new PlayerIndex(sides));
    try (LineReader reader = file.lines()) {
      while ((whole || isInBeginning(cs2, reader.number())) && reader.next()) {
        if (line.load(reader, 0)) {
          last = line.wallTime();
          first = first == Long.MIN_VALUE ? last : first;
          try {
            readLine(line);
          } catch (MalformedLineException e) {
            // It tells nothing, and the file's own job reports it.
          }
        }
      }
      return true;
    } catch (IOException | InputException e) {
      // The file's own job meets the fault again, and reports it.
      return false;
    }
  }

  /** On a map that CS2 has just loaded, a backup may come after warm-up and a knife round. */
  private boolean isInBeginning(boolean cs2, long lineNumber) {
    return fresh
        ? cs2 && !restored && roundsScored < 2
        : first == Long.MIN_VALUE || lineNumber < LINES_OF_A_BEGINNING;
  }

  private void readLine(LineCursor line) {
    PlayerMention player = line.playerOrNull();
    if (player != null) {
      if (!player.doubtful() && (player.plays() || line.take(" switched from team "))) {
        players.add(player.person().id);
      }
      paused = line.take(" triggered \"match") ? line.take("pause") : paused;
    } else if (line.take("Loading map ") || line.take("Started map ")) {
      String loaded = line.rest().replaceFirst("^\"([^\"]*).*", "$1");
      backedUp &= loaded.equals(map) || map == null;
      map = loaded;
      fresh |= !anyResult;
    } else if (line.take("World triggered \"Round_Start\"")) {
      fresh |= !anyResult && last - lastRoundStart <= REPEAT_MS;
      lastRoundStart = last;
      over = false;
      paused = false;
    } else if (line.take("World triggered \"Match_Reloaded\"")) {
      restored = true;
    } else if (line.take("World triggered \"Game_Paused") || line.take("Match pause is enabled")) {
      paused = true;
    } else if (line.take("World triggered \"Game_Unpaused")
        || line.take("Match pause is disabled")) {
      paused = false;
    } else if (line.take("World triggered \"Round_Win\"")) {
      anyResult = true;
    } else if (line.take("Team ") && line.contains("\"SFUI_Notice_")) {
      anyResult = true;
      backedUp = true;
      int rounds = line.integer("CT") + line.integer("T");
      restored |= rounds > roundsScored + 1;
      roundsScored = rounds;
    } else if (line.take("Game Over:") || line.take("World triggered \"Game_Over\"")) {
      over = true;
      backedUp = false;
    }
  }
}
