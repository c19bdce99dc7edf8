package dev.postgame.serve.folder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Held by the one app that runs on a library. The system frees it when that is killed, so the note
 * of its address is believed only while it is held.
 */
public final class AppLock implements AutoCloseable {
  private final Path note;
  private final FileChannel channel;

  private AppLock(Path note, FileChannel channel) {
    this.note = note;
    this.channel = channel;
  }

  /** Returns null if an app has it. */
  public static @Nullable AppLock take(AppFolder folder) throws IOException {
    Files.createDirectories(folder.records());
    FileChannel channel =
        FileChannel.open(
            folder.records().resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        Files.deleteIfExists(noteIn(folder));
        return new AppLock(noteIn(folder), channel);
      }
    } catch (OverlappingFileLockException heldByThisProgram) {
      // That is an app like any other.
    }
    channel.close();
    return null;
  }

  /** Returns the app that runs on a library, if there is one and it is ready. */
  public static Optional<RunningApp> holder(AppFolder folder) throws IOException {
    if (!Files.exists(noteIn(folder))) {
      return Optional.empty();
    }
    try (AppLock free = take(folder)) {
      List<String> lines = free == null ? Files.readAllLines(noteIn(folder)) : List.of();
      return lines.size() == 2
          ? Optional.of(new RunningApp(folder.library(), URI.create(lines.get(0)), lines.get(1)))
          : Optional.empty();
    } catch (FileSystemException justQuitOrAnotherUsers) {
      return Optional.empty();
    }
  }

  private static Path noteIn(AppFolder folder) {
    return folder.records().resolve("address");
  }

  /** Tells this user's other commands, and nobody else, where the app is. */
  public void publish(URI address, String ownerKey) throws IOException {
    // A temporary file can be read by its owner alone.
    Path fresh = Files.createTempFile(requireNonNull(note.getParent()), "address", ".tmp");
    Files.write(fresh, List.of(address.toString(), ownerKey));
    Files.move(fresh, note, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Sends no more commands to an app that is quitting. */
  public void withdraw() throws IOException {
    Files.deleteIfExists(note);
  }

  @Override
  public void close() throws IOException {
    try (FileChannel unused = channel) {
      withdraw();
    }
  }
}
