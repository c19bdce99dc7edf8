package dev.postgame.game.server.find;

import dev.postgame.engine.JobThreads;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.LogOutline;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.ServerLogReader;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Files that follow one another in one server's log. They are read through only once another might
 * follow.
 */
public final class FileSequence {
  /** No file that began longer ago than this is read to see whether another follows it. */
  private static final long LONGEST_FILE_MS = 25 * 60 * 60_000;

  private record Beginning(InputFile file, LogOutline outline) {}

  private final SideNames sides;
  private final List<InputFile> files = new ArrayList<>();
  private final LogOutline outline = LogOutline.empty();
  private final long first;
  private long firstOfLastFile;
  private int outlined;
  private boolean damaged;

  private FileSequence(SideNames sides, long first) {
    this.sides = sides;
    this.first = first;
  }

  /** Returns the files of each log, oldest first. The logs keep the order of their first files. */
  public static List<List<InputFile>> group(
      List<InputFile> files, SideNames sides, JobThreads workers) {
    Map<InputFile, List<InputFile>> logs = new LinkedHashMap<>();
    files.forEach(file -> logs.put(file, List.of(file)));
    List<FileSequence> open = new ArrayList<>();
    for (Beginning next : beginnings(files, sides, workers)) {
      open.removeIf(sequence -> sequence.isClosedBy(next.outline.first()));
      FileSequence sequence =
          open.stream()
              .filter(earlier -> earlier.leadsTo(next))
              .max(
                  Comparator.comparing((FileSequence earlier) -> earlier.sharesPlayers(next))
                      .thenComparing(earlier -> earlier.sharesFolder(next))
                      .thenComparingLong(earlier -> earlier.outline.last()))
              .orElse(null);
      if (sequence == null) {
        sequence = new FileSequence(sides, next.outline.first());
        open.add(sequence);
        logs.put(next.file, sequence.files);
      } else {
        logs.remove(next.file);
      }
      sequence.files.add(next.file);
      sequence.firstOfLastFile = next.outline.first();
    }
    return List.copyOf(logs.values());
  }

  /** Returns them oldest first. A stream can be read only once, and so stands alone. */
  private static List<Beginning> beginnings(
      List<InputFile> files, SideNames sides, JobThreads workers) {
    List<InputFile> stored = files.stream().filter(file -> file.size() >= 0).toList();
    if (stored.size() < 2) {
      return List.of();
    }
    return workers
        .map(
            stored,
            file ->
                Optional.ofNullable(LogOutline.ofBeginning(file, sides))
                    .map(outline -> new Beginning(file, outline)))
        .stream()
        .flatMap(Optional::stream)
        .sorted(Comparator.comparingLong(beginning -> beginning.outline.first()))
        .toList();
  }

  /** The final scores follow the end of a game, in the same second. */
  private boolean isClosedBy(long time) {
    return damaged
        || time - firstOfLastFile > LONGEST_FILE_MS
        || (outlined == files.size()
            && time - outline.last() > (outline.isOver() ? 0 : MatchSplitter.LONGEST_OUTAGE_MS));
  }

  /**
   * A file follows if it takes up where this log stops. One that loads a map follows only if a
   * backup resumes this log's match on it.
   */
  private boolean leadsTo(Beginning next) {
    LogOutline later = next.outline;
    if (later.first() <= first || (later.isFresh() && !later.isRestored())) {
      return false;
    }
    while (!damaged && outlined < files.size()) {
      damaged = !outline.extend(files.get(outlined++), sides);
    }
    long gap = later.first() - outline.last();
    boolean anonymous = outline.players().isEmpty() || later.players().isEmpty();
    if (isClosedBy(later.first())
        || gap < 0
        || !(anonymous ? sharesFolder(next) : sharesPlayers(next))) {
      return false;
    }
    return later.isFresh()
        ? outline.isBackedUp() && (outline.map() == null || outline.map().equals(later.map()))
        : gap <= ServerLogReader.longestGapMs(outline.isPaused());
  }

  private boolean sharesPlayers(Beginning next) {
    return !Collections.disjoint(outline.players(), next.outline.players());
  }

  private boolean sharesFolder(Beginning next) {
    return folder(files.get(files.size() - 1)).equals(folder(next.file));
  }

  private static String folder(InputFile file) {
    return file.location().substring(0, file.location().lastIndexOf('/') + 1);
  }
}
