package dev.postgame.spark.logs;

import dev.postgame.LogInput;
import dev.postgame.engine.JobThreads;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.spark.store.Store;
import dev.postgame.spark.store.TemporaryFolder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Some logs on this machine's disk, laid out as in their store, so that archives, DuckDB and every
 * game read them as always. A local file is only linked to.
 */
public final class LocalCopies implements Closeable {
  /** Enough to tell a file's game, also in bzip2's largest block. */
  private static final long HEAD_BYTES = 1 << 20;

  /** A store takes longer to answer than to send a small file. */
  private static final int DOWNLOADS = 8;

  private final TemporaryFolder folder = TemporaryFolder.create();
  private final Store store;
  private final List<ListedFile> files;
  private final boolean whole;
  private final List<Problem> failures;

  private LocalCopies(Store store, List<ListedFile> files, boolean whole) throws IOException {
    this.store = store;
    this.files = files;
    this.whole = whole;
    try (JobThreads workers = new JobThreads(DOWNLOADS)) {
      this.failures = workers.map(files, this::fetch).stream().flatMap(Optional::stream).toList();
    }
  }

  public static LocalCopies of(Store store, List<ListedFile> files) throws IOException {
    return new LocalCopies(store, files, true);
  }

  /** Has only the beginning of each file that is no archive. */
  static LocalCopies ofHeads(Store store, List<ListedFile> files) throws IOException {
    return new LocalCopies(store, files, false);
  }

  public List<LogInput> inputs() {
    return files.stream()
        .map(ListedFile::given)
        .distinct()
        .filter(given -> Files.exists(copyOf(given)))
        .sorted(Comparator.comparingInt(GivenPath::number))
        .map(given -> LogInput.ofCopy(copyOf(given), given.text(), given.location()))
        .toList();
  }

  /** Returns an error for each file that could not be had. */
  public List<Problem> failures() {
    return failures;
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }

  private Path copyOf(GivenPath given) {
    return folder.path().resolve(String.valueOf(given.number()));
  }

  private Optional<Problem> fetch(ListedFile file) {
    try {
      Path copy = copyOf(file.given()).resolve(file.isGiven() ? "" : file.name());
      Files.createDirectories(file.kind() == ListedFile.Kind.FILE ? copy.getParent() : copy);
      if (file.kind() == ListedFile.Kind.FILE && Store.isLocal(file.path())) {
        Files.createSymbolicLink(copy, Path.of(file.location()).toRealPath());
      } else if (file.kind() == ListedFile.Kind.FILE) {
        download(file, copy);
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(IoFailures.unreadable(file.name(), e));
    } catch (InvalidPathException e) {
      return Optional.of(IoFailures.unreadable(file.name(), new IOException(e.getReason(), e)));
    }
  }

  private void download(ListedFile file, Path copy) throws IOException {
    try (InputStream in =
        BoundedInputStream.builder()
            .setInputStream(store.of(file.path()).open(file.path()))
            .setMaxCount(whole || file.isArchive() ? Long.MAX_VALUE : HEAD_BYTES)
            .get()) {
      Files.copy(in, copy);
    } catch (IOException e) {
      // Half of a log would pass for a shorter match.
      Files.deleteIfExists(copy);
      throw e;
    }
    Files.setLastModifiedTime(copy, FileTime.fromMillis(file.modified()));
  }
}
