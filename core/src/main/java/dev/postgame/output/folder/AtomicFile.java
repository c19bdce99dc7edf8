package dev.postgame.output.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** Replaces a file whole or not at all, even if the disk fills up or the program is stopped. */
public final class AtomicFile {
  /** Writes a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes a text file's content. */
  public interface TextContent {
    void writeTo(Writer out) throws IOException;
  }

  /** Fills the empty file that will take the place of the one meant. */
  public interface Filler {
    void fill(Path temporary) throws IOException;
  }

  private static final Set<Path> UNFINISHED = new HashSet<>();
  private static final SplittableRandom NAMES = new SplittableRandom();
  private static boolean stopping;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(AtomicFile::abandonAll));
  }

  private AtomicFile() {}

  /** Like {@link #update}, in UTF-8. */
  public static void updateText(Path file, TextContent content) throws IOException {
    update(
        file,
        out -> {
          Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
          content.writeTo(writer);
          writer.flush();
        });
  }

  /** Like {@link #write}, but leaves a file alone that has this content already. */
  public static void update(Path file, Content content) throws IOException {
    replace(file, filler(content), true);
  }

  public static void write(Path file, Content content) throws IOException {
    replace(file, filler(content));
  }

  public static void replace(Path file, Filler filler) throws IOException {
    replace(file, filler, false);
  }

  private static Filler filler(Content content) {
    return temporary -> {
      try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.WRITE)) {
        content.writeTo(out);
      }
    };
  }

  private static void replace(Path file, Filler filler, boolean onlyIfChanged) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path temporary = null;
    try {
      temporary = begin(folder);
      filler.fill(temporary);
      if (!onlyIfChanged || !Files.isRegularFile(file) || Files.mismatch(temporary, file) >= 0) {
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw failure(file, e);
    } finally {
      if (temporary != null) {
        end(temporary);
      }
    }
  }

  /** Names the file that was meant, not the temporary one. */
  private static IOException failure(Path file, IOException cause) {
    String reason =
        cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
    return cause instanceof AccessDeniedException
        ? new AccessDeniedException(file.toString())
        : new FileSystemException(file.toString(), null, reason);
  }

  private static synchronized Path begin(Path folder) throws IOException {
    if (stopping) {
      throw new InterruptedIOException("the program was stopped");
    }
    Path temporary =
        Files.createFile(
            folder.resolve(".postgame-" + Long.toHexString(NAMES.nextLong()) + ".tmp"));
    UNFINISHED.add(temporary);
    return temporary;
  }

  private static synchronized void end(Path temporary) throws IOException {
    UNFINISHED.remove(temporary);
    Files.deleteIfExists(temporary);
  }

  private static synchronized void abandonAll() {
    stopping = true;
    UNFINISHED.forEach(temporary -> temporary.toFile().delete());
  }
}
