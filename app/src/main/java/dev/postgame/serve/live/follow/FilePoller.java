package dev.postgame.serve.live.follow;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Predicate;

/**
 * Finds the files that are new, changed or lost. It asks for their sizes and times, because a
 * system's notices of change miss network drives and, on Windows, a log that is held open.
 */
final class FilePoller {
  /** Files that changed so recently are looked at every time, and the others in a sweep. */
  private static final Duration RECENT = Duration.ofMinutes(10);

  /** A large folder is swept less often, so that it takes at most this share of the time. */
  private static final int SWEEP_SHARE = 20;

  private static final Duration SHORTEST_REST = Duration.ofMillis(200);

  record Changes(Set<WatchedFile> changed, Set<WatchedFile> lost) {}

  private final List<Path> roots;
  private final Predicate<Path> ignored;
  private final LongConsumer onRead;
  private final Map<Path, WatchedFile> files = new LinkedHashMap<>();
  private Instant nextSweep = Instant.MIN;

  FilePoller(List<Path> roots, Predicate<Path> ignored, LongConsumer onRead) {
    this.roots = roots;
    this.ignored = ignored;
    this.onRead = onRead;
  }

  Collection<WatchedFile> files() {
    return files.values();
  }

  Changes poll(Instant now) throws IOException {
    Changes changes = new Changes(new LinkedHashSet<>(), new LinkedHashSet<>());
    if (now.isBefore(nextSweep)) {
      for (WatchedFile file : List.copyOf(files.values())) {
        if (file.game != null && file.changedAt().plus(RECENT).isAfter(now)) {
          look(file.path(), now, changes);
        }
      }
    } else {
      long began = System.nanoTime();
      sweep(now, changes);
      nextSweep = now.plus(SHORTEST_REST).plusNanos((System.nanoTime() - began) * SWEEP_SHARE);
    }
    // A file that was rotated is to be found under its new name as it is lost under the old.
    if (!changes.lost.isEmpty()) {
      sweep(now, changes);
    }
    return changes;
  }

  private void sweep(Instant now, Changes changes) throws IOException {
    Set<Path> paths = new LinkedHashSet<>(files.keySet());
    for (Path root : roots) {
      Files.walkFileTree(
          root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Lister(paths));
    }
    paths.forEach(path -> look(path, now, changes));
  }

  /** On Windows the attributes from a folder's listing are stale, so each file is asked itself. */
  private void look(Path path, Instant now, Changes changes) {
    WatchedFile known = files.get(path);
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (known != null && !known.update(attributes, now) && !known.lost) {
        return;
      }
      if (known != null && !known.isIntact()) {
        lose(known, changes);
      }
      changes.changed.add(
          files.computeIfAbsent(path, unused -> new WatchedFile(path, attributes, now, onRead)));
    } catch (IOException goneOrLocked) {
      if (known != null) {
        lose(known, changes);
      }
    }
  }

  private void lose(WatchedFile file, Changes changes) {
    file.lost = true;
    files.remove(file.path());
    changes.changed.remove(file);
    changes.lost.add(file);
  }

  private final class Lister extends SimpleFileVisitor<Path> {
    private final Set<Path> paths;

    Lister(Set<Path> paths) {
      this.paths = paths;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return ignored.test(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    /** A link such as {@code latest.log} would show its file's match a second time. */
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (attributes.isRegularFile()
          && !ignored.test(file)
          && (roots.contains(file) || files.containsKey(file) || !isLinkWithin(file))) {
        paths.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    /** An import reports what cannot be read. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      return FileVisitResult.CONTINUE;
    }

    private boolean isLinkWithin(Path file) {
      try {
        return Files.isSymbolicLink(file) && roots.stream().anyMatch(file.toRealPath()::startsWith);
      } catch (IOException gone) {
        return true;
      }
    }
  }
}
