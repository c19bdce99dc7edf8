package dev.postgame.spi;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * A file under a path that was given: on disk, in an archive, or a stream. Compression and
 * encodings are dealt with.
 */
public interface LogFile {
  /** Returns the name that results use: relative to the path given, with {@code /}. */
  String name();

  /**
   * Returns the last part of the name, without {@code .gz}, {@code .zst}, {@code .xz} or {@code
   * .bz2}.
   */
  String fileName();

  /**
   * Returns the folder or archive under which it was found, as it was given but with {@code /}. For
   * a file that was named by itself, as a shell does for {@code old/*.csv}, it is its folder and
   * {@code /.}.
   */
  String source();

  /** Returns the absolute path with {@code /}, in which an archive counts as a folder. */
  String location();

  /**
   * Returns its size in bytes as it is stored, or -1 for a stream that is still being recognised.
   */
  long size();

  /**
   * Returns the time of its last change in nanoseconds of the epoch, or 0 if it has none, as a
   * stream has not.
   */
  long modified();

  /** Returns the first 16 KiB as text. The last line may be cut off. */
  String head() throws IOException;

  /** Opens the content as bytes. */
  InputStream open() throws IOException;

  /** Opens the content as lines of text. */
  Lines lines() throws IOException;

  /**
   * Opens the content as CSV that may have been through a spreadsheet. Blank rows are passed over.
   */
  Rows rows() throws IOException;

  /** A cursor over lines. One of over 1 MiB throws {@link InputException}. */
  interface Lines extends Closeable {
    /** Moves to the next line, and returns whether there is one. */
    boolean next() throws IOException;

    /** Returns the line without its ending. */
    String text();

    /** Returns the line's number, counted from 1. */
    long number();
  }

  /** A cursor over rows. */
  interface Rows extends Closeable {
    /** Moves to the next row, and returns whether there is one. */
    boolean next() throws IOException;

    /** Returns the cells, stripped of white space and without the empty ones at the end. */
    List<String> cells();

    /** Returns the number of the row's line, counted from 1. */
    long number();

    /** Returns the character between the cells. */
    char separator();
  }
}
