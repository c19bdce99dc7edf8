package dev.postgame.input;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds every file under the paths given, in a fixed order, through folders, links and archives.
 */
public final class FileWalker {
  /** What a visitor wants done with an entry, going by its path alone. */
  public enum Step {
    /** Go into the folder, or read the start of the file. */
    OPEN,
    /** Leave it closed: the visitor has dealt with it. */
    LEAVE
  }

  /** Is told of what the walk meets. */
  public interface Visitor {
    Step meet(InputFile entry);

    /** Receives each opened file that is not an archive. */
    void file(InputFile file, FileHead head) throws IOException;

    void problem(Problem problem);
  }

  private final TemporaryCopies copies;
  private final Visitor visitor;
  private final @Nullable List<Excerpt> excerpts;
  private final Set<Path> visited = new HashSet<>();

  public FileWalker(TemporaryCopies copies, Visitor visitor) {
    this(copies, visitor, null);
  }

  /** With excerpts, it meets only those and the folders above them, and lists no folder. */
  public FileWalker(TemporaryCopies copies, Visitor visitor, @Nullable List<Excerpt> excerpts) {
    this.excerpts = excerpts;
    this.copies = copies;
    this.visitor = visitor;
  }

  public void walk(Path root) {
    Path absolute = root.toAbsolutePath().normalize();
    String name =
        absolute.getFileName() == null || !Files.exists(root)
            ? root.toString()
            : absolute.getFileName().toString();
    InputFile.Place place =
        new InputFile.Place(
            root.toString(), name, absolute.toString().replace(File.separatorChar, '/'), true);
    if (excerpts == null) {
      walk(root, place);
    } else {
      walk(
          root,
          place,
          excerpts.stream()
              .filter(excerpt -> excerpt.path().startsWith(root) && visited.add(excerpt.path()))
              .toList());
    }
  }

  private void walk(Path path, InputFile.Place place, List<Excerpt> within) {
    if (within.size() == 1 && within.get(0).path().equals(path)) {
      guarded(place, () -> file(new InputFile(place, within.get(0)), 0, new AtomicLong()));
    } else if (!within.isEmpty()
        && visitor.meet(new InputFile(place, 0, 0, null, path)) == Step.OPEN) {
      within.stream()
          .collect(
              groupingBy(
                  excerpt -> excerpt.path().getName(path.getNameCount()).toString(),
                  TreeMap::new,
                  toList()))
          .forEach((name, below) -> walk(path.resolve(name), place.child(name), below));
    }
  }

  /** Takes a file or folder as if it lay at another location. */
  public void walkCopy(Path copy, String given, String location) {
    String name = location.substring(location.lastIndexOf('/') + 1);
    walk(copy, new InputFile.Place(given, name, location, true));
  }

  /** Takes a stream, which is left open, as a file with the given name. */
  public void walk(InputStream stream, String name) {
    InputFile.Place place = new InputFile.Place(name, name, name, true);
    guarded(
        place,
        () ->
            stream(
                new FilterInputStream(stream) {
                  @Override
                  public void close() {}
                },
                place));
  }

  private void stream(InputStream stream, InputFile.Place place) throws IOException {
    BufferedInputStream in = new BufferedInputStream(Compression.unpack(stream, place.name()));
    in.mark(FileHead.SIZE);
    FileHead head = FileHead.read(in);
    in.reset();
    opened(new InputFile(place, -1, 0, () -> in, null), head, 0, new AtomicLong());
  }

  private void walk(Path path, InputFile.Place place) {
    guarded(
        place,
        () -> {
          BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
          if (attributes.isOther()) {
            special(path, place);
          } else if (!visited.add(path.toRealPath())) {
            passOver(place, "it was already read under another path");
          } else if (attributes.isDirectory()) {
            folder(path, place);
          } else {
            long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
            file(
                new InputFile(
                    place, attributes.size(), modified, () -> Files.newInputStream(path), path),
                0,
                new AtomicLong());
          }
        });
  }

  private void special(Path path, InputFile.Place place) throws IOException {
    if (place.named()) {
      InputStream pipe = new FileInputStream(path.toFile());
      copies.closeLater(pipe);
      stream(pipe, place);
    } else {
      passOver(place, "it is not a regular file");
    }
  }

  private void folder(Path path, InputFile.Place place) throws IOException {
    if (visitor.meet(new InputFile(place, 0, 0, null, path)) == Step.LEAVE) {
      return;
    }
    List<Path> children;
    try (Stream<Path> listing = Files.list(path)) {
      children = listing.sorted(Comparator.comparing(Path::toString)).toList();
    }
    for (Path child : children) {
      InputFile.Place childPlace = place.child(String.valueOf(child.getFileName()));
      if (Files.exists(child) || !Files.isSymbolicLink(child)) {
        walk(child, childPlace);
      } else {
        passOver(childPlace, "it is a link that leads nowhere");
      }
    }
  }

  private void file(InputFile file, int depth, AtomicLong unpacked) throws IOException {
    if (visitor.meet(file) == Step.OPEN) {
      opened(file, FileHead.of(file), depth, unpacked);
    }
  }

  private void opened(InputFile file, FileHead head, int depth, AtomicLong unpacked)
      throws IOException {
    ArchiveEntries.Format format = ArchiveEntries.formatOf(head);
    // Workbooks and Java programs are zips too.
    if (format == null
        || UnsupportedFormats.describe(head) != null
        || file.extension().equals("jar")) {
      visitor.file(file, head);
      return;
    }
    if (depth == InputLimits.ARCHIVE_DEPTH) {
      throw InputException.limit(
          file.name(), 0, "archives are nested more than " + InputLimits.ARCHIVE_DEPTH + " deep");
    }
    String closed = null;
    for (InputFile entry :
        new ArchiveEntries(file, unpacked, visitor::problem).read(format, copies)) {
      if (closed != null && entry.name().startsWith(closed)) {
        continue;
      }
      if (!entry.isFolder()) {
        guarded(entry.place(), () -> file(entry, depth + 1, unpacked));
      } else if (visitor.meet(entry) == Step.LEAVE) {
        closed = entry.name() + "/";
      }
    }
  }

  private void passOver(InputFile.Place place, String reason) {
    visitor.problem(IoFailures.passedOver(place.name(), reason));
  }

  private interface Visit {
    void run() throws IOException;
  }

  /** One entry that cannot be read fails alone. */
  private void guarded(InputFile.Place place, Visit visit) {
    try {
      visit.run();
    } catch (IOException e) {
      visitor.problem(IoFailures.unreadable(place.name(), e));
    } catch (InputException e) {
      visitor.problem(e.problem(place.name(), 0));
    }
  }
}
