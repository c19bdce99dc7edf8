package dev.postgame.engine;

import dev.postgame.input.Excerpt;
import dev.postgame.input.InputFile;

/**
 * Where each line of a stream came from. Lines count from 1. It is asked on the thread that reads
 * the stream, and only about lines that have been read.
 */
public interface LineOrigins {
  /** Returns the name of the file that this line was made from. */
  String file(long line);

  /** Returns the line, or row, of that file. */
  long line(long line);

  /** Returns whether the stream is one whole file, so that no line's origin need be asked for. */
  default boolean isWholeFile() {
    return false;
  }

  /** Returns the origins of a stream that is the file itself, or an excerpt of it. */
  static LineOrigins of(InputFile file) {
    Excerpt.Start start = Excerpt.startOf(file);
    return new LineOrigins() {
      @Override
      public String file(long line) {
        return file.name();
      }

      @Override
      public long line(long line) {
        return start.number(line);
      }

      @Override
      public boolean isWholeFile() {
        return file.excerpt() == null;
      }
    };
  }
}
