package dev.postgame.site;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Makes runs that write into one folder take turns, so that none forgets another's matches. */
final class FolderLock {
  private final FileChannel channel;

  FolderLock(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      channel.lock();
    } catch (OverlappingFileLockException e) {
      channel.close();
      throw new FileSystemException(
          file.toString(), null, "this program is already writing into the folder");
    } catch (IOException noLocksOnThisDrive) {
      // Some network drives have none, and one run at a time is the usual case.
    }
  }

  void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
