package dev.postgame.serve.intake;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.table.ShortHash;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.Counters;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was dropped or posted, each upload in a folder of its own. One that is still arriving
 * lies elsewhere, so that half of one is never read.
 */
final class Uploads {
  static final long MOST_BYTES = 2_000_000_000L;
  private static final int MOST_NAMES = 3;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final Pattern ID = Pattern.compile("[\\w-]{1,40}");

  private final Path kept;
  private final Path arriving;

  Uploads(AppFolder folder) throws IOException {
    kept = Files.createDirectories(folder.uploads());
    arriving = Files.createDirectories(folder.records().resolve("arriving"));
    PathUtils.cleanDirectory(arriving);
  }

  Path top() {
    return kept;
  }

  /** Returns the id of a new upload. */
  String begin() throws IOException {
    String id =
        LocalDate.now(ZoneId.systemDefault()) + "-" + UUID.randomUUID().toString().substring(0, 8);
    Files.createDirectory(arriving.resolve(id));
    return id;
  }

  /** Writes a request's body to the disk as a file of an upload that was begun. */
  Path receive(String id, String name, Context request) throws IOException {
    Path file = Exchange.within(folder(arriving, id), name);
    if (request.req().getContentLengthLong() > MOST_BYTES) {
      throw tooLarge();
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      if (IOUtils.copyLarge(
              request.bodyInputStream(), out, 0, MOST_BYTES + 1, new byte[BUFFER_BYTES])
          > MOST_BYTES) {
        throw tooLarge();
      }
      out.getFD().sync();
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(file);
      throw e;
    }
    return file;
  }

  /** Ends the arriving of an upload, if it has not ended yet, and returns its folder. */
  synchronized Path keep(String id) throws IOException {
    if (ID.matcher(id).matches() && Files.isDirectory(arriving.resolve(id))) {
      Files.move(arriving.resolve(id), kept.resolve(id));
    }
    return folder(kept, id);
  }

  /** Keeps a request's body as an upload of one file. Posting the same again takes no more room. */
  Path keepAlone(String name, Context request) throws IOException {
    String id = begin();
    try {
      Path file = receive(id, name, request);
      Path relative = arriving.resolve(id).relativize(file);
      Path folder = kept.resolve(hash(name, file));
      synchronized (this) {
        if (!Files.exists(folder.resolve(relative))) {
          Files.createDirectories(requireNonNull(folder.resolve(relative).getParent()));
          Files.move(file, folder.resolve(relative));
        }
      }
      return folder.resolve(relative);
    } finally {
      PathUtils.deleteDirectory(arriving.resolve(id));
    }
  }

  /** Keeps a copy of a folder under this id, unless there is one. */
  synchronized Path keepCopy(Path folder, String id) throws IOException {
    if (!Files.exists(kept.resolve(id))) {
      PathUtils.copyDirectory(folder, arriving.resolve(id), StandardCopyOption.REPLACE_EXISTING);
    }
    return keep(id);
  }

  synchronized void delete(String id) throws IOException {
    PathUtils.deleteDirectory(keep(id));
  }

  /** Returns how many there are, and tells of the latest. */
  synchronized Map<String, @Nullable Object> describe(int most) throws IOException {
    List<File> all =
        Stream.of(requireNonNullElse(kept.toFile().listFiles(File::isDirectory), new File[0]))
            .filter(folder -> ID.matcher(folder.getName()).matches())
            .toList();
    Map<File, Long> times =
        all.stream().collect(Collectors.toMap(folder -> folder, File::lastModified));
    List<Object> latest = new ArrayList<>();
    for (File folder :
        all.stream()
            .sorted(Comparator.comparing(times::get, Comparator.reverseOrder()))
            .limit(most)
            .toList()) {
      Counters.PathCounters size = PathUtils.countDirectory(folder.toPath());
      latest.add(
          object(
              "id", folder.getName(),
              "names",
                  Stream.of(requireNonNullElse(folder.list(), new String[0]))
                      .sorted()
                      .limit(MOST_NAMES)
                      .toList(),
              "files", size.getFileCounter().get(),
              "bytes", size.getByteCounter().get(),
              "time", times.get(folder)));
    }
    return object("count", all.size(), "latest", latest);
  }

  private static Path folder(Path top, String id) {
    if (!ID.matcher(id).matches() || !Files.isDirectory(top.resolve(id))) {
      throw Refusal.notFound("there is no such upload");
    }
    return top.resolve(id);
  }

  private static String hash(String name, Path file) throws IOException {
    ShortHash hash = new ShortHash().add(name);
    try (InputStream in = Files.newInputStream(file)) {
      for (byte[] some = in.readNBytes(BUFFER_BYTES);
          some.length > 0;
          some = in.readNBytes(BUFFER_BYTES)) {
        hash.add(some);
      }
    }
    return hash.text();
  }

  private static Refusal tooLarge() {
    return new Refusal(
        HttpStatus.CONTENT_TOO_LARGE,
        "an uploaded file may have "
            + MOST_BYTES / 1_000_000_000
            + " GB at most; compress it, or start Postgame with its path");
  }
}
