package dev.postgame.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What still matters of a log that is being written: a few early lines, such as a heading, and then
 * all whole lines from some line on. A game reads it as any file, under the file's own line
 * numbers, and says what the next reading may leave out.
 */
public final class Excerpt {
  /** A receiver of matches that has only excerpts read, of all that lies under the path given. */
  public interface Source {
    List<Excerpt> excerpts();
  }

  /** The lines as they are stored. */
  public interface Bytes {
    long size();

    InputStream open() throws IOException;
  }

  /**
   * Which of a file's lines an excerpt has.
   *
   * @param kept the numbers of those before {@code line}
   * @param matchesBefore how many matches began in the others
   */
  public record Start(List<Long> kept, long line, int matchesBefore) {
    public static final Start OF_FILE = new Start(List.of(), 1, 0);

    /** Returns the file's number for the nth line of the excerpt, counted from 1. */
    public long number(long nth) {
      return nth > kept.size()
          ? nth - kept.size() + line - 1
          : nth == 0 ? 0 : kept.get((int) nth - 1);
    }
  }

  /** No match that can still change needs the lines before this one, but for those to keep. */
  public record Cut(long line, int matchesBefore, LongPredicate keeps) {}

  private final Path path;
  private final Start start;
  private final Bytes bytes;
  private @Nullable Cut cut;
  private @Nullable String matchUnderWay;
  private boolean joinable;

  public Excerpt(Path path, Start start, Bytes bytes) {
    this.path = path;
    this.start = start;
    this.bytes = bytes;
  }

  /** Returns which lines a file has, whether it is an excerpt or not. */
  public static Start startOf(InputFile file) {
    Excerpt excerpt = file.excerpt();
    return excerpt == null ? Start.OF_FILE : excerpt.start;
  }

  public Path path() {
    return path;
  }

  public Bytes bytes() {
    return bytes;
  }

  public void cutBefore(long line, int matchesBefore, LongPredicate keeps) {
    cut = new Cut(line, matchesBefore, keeps);
  }

  public @Nullable Cut cut() {
    return cut;
  }

  /** Says that the log does not show the end of the last match that has this id. */
  public void markUnderWay(String matchId) {
    matchUnderWay = matchId;
  }

  public @Nullable String matchUnderWay() {
    return matchUnderWay;
  }

  /** Says that lines in another file may yet make one match with the lines that are left here. */
  public void markJoinable() {
    joinable = true;
  }

  public boolean isJoinable() {
    return joinable;
  }
}
