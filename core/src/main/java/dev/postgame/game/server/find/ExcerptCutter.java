package dev.postgame.game.server.find;

import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a growing log's excerpts where the next reading may begin: where the last match stopped
 * that no later line can change. The lines that loaded the map and ended that game are kept, since
 * they say where the next is played and that warm-up comes first.
 */
public final class ExcerptCutter {
  private final List<InputFile> files;
  private @Nullable CandidateMatch last;
  private String lastId = "";
  private int lastNumber;

  public ExcerptCutter(List<InputFile> files) {
    this.files = files;
  }

  /** Takes the matches in order, each with its number among those that begin in its file. */
  public void add(CandidateMatch match, String id, int number) {
    if (last != null) {
      // Only a round's score may show that the match before it had stopped.
      cutAfter(last, Math.min(last.stoppedAt, match.firstLine));
    }
    last = match;
    lastId = id;
    lastNumber = number;
  }

  /** Takes the line that last loaded a map, or 0. */
  public void finish(long mapLine) {
    if (last == null || last.isOver()) {
      if (last != null && last.stoppedAt > 0) {
        cutAfter(last, last.stoppedAt);
      }
      if (mapLine > (last == null ? 0 : last.overAt)) {
        cut(mapLine, 0, 0);
      }
    }
    // An unfinished match may go on from a backup, so it stays until there is a later one.
    for (InputFile file : files) {
      Excerpt excerpt = file.excerpt();
      if (excerpt != null && (last == null || !last.isOver() || last.stoppedAt > 0)) {
        excerpt.markJoinable();
        if (last != null && last.stoppedAt == 0) {
          excerpt.markUnderWay(lastId);
        }
      }
    }
  }

  private void cutAfter(CandidateMatch match, long place) {
    cut(place, match.mapLine, match.overAt);
  }

  private void cut(long place, long mapLine, long overLine) {
    int index = LogFiles.file(place);
    for (InputFile earlier : files.subList(0, index)) {
      Excerpt excerpt = earlier.excerpt();
      if (excerpt != null) {
        excerpt.cutBefore(Long.MAX_VALUE, 0, line -> false);
      }
    }
    InputFile file = files.get(index);
    Excerpt excerpt = file.excerpt();
    if (excerpt != null) {
      boolean lastBeganHere = last != null && LogFiles.file(last.firstLine) == index;
      excerpt.cutBefore(
          LogFiles.line(place),
          lastBeganHere ? lastNumber : Excerpt.startOf(file).matchesBefore(),
          line ->
              LogFiles.place(index, line) == mapLine || LogFiles.place(index, line) == overLine);
    }
  }
}
