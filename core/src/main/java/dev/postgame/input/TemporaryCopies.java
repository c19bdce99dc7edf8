package dev.postgame.input;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Temporary copies of what can be read only once, or only in order. The system deletes them on
 * closing, and also when the process is killed.
 */
public final class TemporaryCopies implements Closeable {
  /** Reads as {@link InputStream#read(byte[])} does. */
  interface Content {
    int read(byte[] buffer) throws IOException;
  }

  private static final int BUFFER_BYTES = 64 << 10;

  private final Deque<Closeable> open = new ArrayDeque<>();

  /** Holds copies end to end, so that an archive of many files needs only one that is open. */
  private @Nullable FileChannel shared;

  /**
   * Returns a source that can be opened many times; a stream is copied to a temporary file for
   * that.
   */
  public InputFile rereadable(InputFile source) throws IOException {
    if (source.size() >= 0) {
      return source;
    }
    FileChannel copy = copy(source);
    return new InputFile(source.place(), copy.size(), 0, part(copy, 0, copy.size()), null);
  }

  /** Returns a source's content in a form that can be read in any order. */
  SeekableByteChannel seekable(InputFile source) throws IOException {
    Path path = source.uncompressedPath();
    if (path == null) {
      return copy(source).position(0);
    }
    FileChannel file = FileChannel.open(path);
    closeLater(file);
    return file;
  }

  /** Copies some content, and returns the way to read it again. */
  InputFile.Opener keep(Content content) throws IOException {
    if (shared == null) {
      shared = create();
    }
    long start = shared.size();
    return part(shared, start, append(content, shared));
  }

  void closeLater(Closeable resource) {
    open.push(resource);
  }

  @Override
  public void close() throws IOException {
    while (!open.isEmpty()) {
      open.pop().close();
    }
  }

  private FileChannel copy(InputFile source) throws IOException {
    FileChannel copy = create();
    try (InputStream in = source.open()) {
      append(in::read, copy);
    }
    return copy;
  }

  private FileChannel create() throws IOException {
    try {
      FileChannel file =
          FileChannel.open(Files.createTempFile("postgame", ".tmp"), READ, WRITE, DELETE_ON_CLOSE);
      closeLater(file);
      return file;
    } catch (IOException e) {
      throw cannotCopy(e);
    }
  }

  /** Returns how many bytes were added. After a failure, their room is given back. */
  private static long append(Content content, FileChannel file) throws IOException {
    long start = file.size();
    long end = start;
    byte[] buffer = new byte[BUFFER_BYTES];
    try {
      for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
        write(ByteBuffer.wrap(buffer, 0, count), file, end);
        end += count;
      }
    } catch (IOException | RuntimeException e) {
      file.truncate(start);
      throw e;
    }
    return end - start;
  }

  private static void write(ByteBuffer bytes, FileChannel file, long at) throws IOException {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes, at + bytes.position());
      }
    } catch (IOException e) {
      throw cannotCopy(e);
    }
  }

  private static InputFile.Opener part(FileChannel file, long start, long size) {
    return () -> new BoundedSeekableByteChannelInputStream(start, size, file);
  }

  private static IOException cannotCopy(IOException cause) {
    return new IOException("it must be copied first, but " + IoFailures.temporaryFolder(cause));
  }
}
