package dev.postgame.serve.live.follow;

import dev.postgame.Postgame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the logs under some paths. Each step analyzes the excerpts of those that have grown, as
 * any run does, and the games then cut the excerpts down to what the next step needs.
 */
public final class LogFollower {
  /** A match that has not changed for so long is taken to be over, whatever its log says. */
  public static final Duration QUIET = Duration.ofMinutes(2);

  /** A file that has not changed for so long is taken to have been written, or copied, whole. */
  public static final Duration SETTLED = Duration.ofSeconds(1);

  /** After so long, a last line with no line ending is tried. It counts if it ends the match. */
  private static final Duration UNENDED_LINE = Duration.ofSeconds(3);

  /** At the start, older logs are left unread until they grow. */
  private static final Duration MAY_GROW = Duration.ofDays(1);

  private static final Duration MAY_BE_JOINED = Duration.ofHours(2);

  /** More than this at once may be many matches, which a mere listing gets past sooner. */
  private static final long BACKLOG_BYTES = 2 << 20;

  /**
   * What a step found.
   *
   * @param files those that were read or lost. A match that they gave before, and is not among the
   *     ones found, is past or gone
   */
  public record Findings(List<FoundMatch> foundMatches, Set<WatchedFile> files) {}

  private final List<Path> roots;
  private final LongAdder bytesRead = new LongAdder();
  private final FilePoller poller;
  private final Set<WatchedFile> unread = new LinkedHashSet<>();
  private final Set<WatchedFile> unended = new LinkedHashSet<>();
  private boolean hasUnseenMatches;

  /** Notes the files that are there. Importing those is left to the caller. */
  public LogFollower(List<Path> roots, Predicate<Path> ignored, Instant now) throws IOException {
    this.roots = roots;
    this.poller = new FilePoller(roots, ignored, bytesRead::add);
    unread.addAll(poller.poll(now).changed());
    unread.removeIf(file -> isOlder(file, MAY_GROW, now));
  }

  public long bytesRead() {
    return bytesRead.sum();
  }

  public Findings step(Postgame postgame, Instant now) throws IOException {
    FilePoller.Changes changes = poller.poll(now);
    // A log that is followed needs an import only for what its matches may have left unsaid.
    changes
        .changed()
        .forEach(file -> file.importAt = now.plus(file.game == null ? SETTLED : QUIET));
    unread.addAll(changes.changed());
    unread.removeAll(changes.lost());
    unended.removeAll(changes.lost());
    Findings findings = new Findings(new ArrayList<>(), new HashSet<>(changes.lost()));
    if (unread.isEmpty()) {
      tryUnendedLines(postgame, now, findings);
    } else {
      read(postgame, now, findings);
    }
    return findings;
  }

  /** Returns whether some file has changes that only an import will take in, and is at rest. */
  public boolean needsImport(Instant now) {
    return hasUnseenMatches
        || poller.files().stream()
            .anyMatch(file -> file.importAt != null && !now.isBefore(file.importAt));
  }

  /** Notes that all files are being imported as they are. */
  public void importing() {
    hasUnseenMatches = false;
    poller.files().forEach(file -> file.importAt = null);
  }

  private void read(Postgame postgame, Instant now, Findings findings) throws IOException {
    Set<WatchedFile> changed = new LinkedHashSet<>();
    long grown = 0;
    for (WatchedFile file : unread) {
      grown += grow(file);
      if (file.content.hasLines()) {
        changed.add(file);
      }
    }
    boolean isNew = unread.stream().anyMatch(file -> file.importAt != null);
    unread.clear();
    if (grown > BACKLOG_BYTES) {
      List<WatchedFile> wereUnderWay =
          changed.stream().filter(file -> file.hasMatchUnderWay).toList();
      ExcerptReading listing = soundReading(postgame.withListingOnly(), changed, now);
      if (listing == null) {
        return;
      }
      hasUnseenMatches |= isNew && listing.hasMatchThatEnded();
      changed.removeIf(file -> !file.hasMatchUnderWay && !wereUnderWay.contains(file));
    }
    ExcerptReading reading =
        changed.isEmpty() ? null : soundReading(inFull(postgame), changed, now);
    if (reading != null) {
      findings.foundMatches.addAll(reading.foundMatches());
      findings.files.addAll(reading.read());
      for (WatchedFile file : changed) {
        if (file.importAt != null && (file.hasMatchUnderWay || reading.hasFailed(file))) {
          file.importAt = now.plus(file.hasMatchUnderWay ? QUIET : SETTLED);
        }
      }
      changed.stream().filter(file -> file.content.endsWithinALine()).forEach(unended::add);
    }
  }

  /** Returns null, and leaves the files to the next step, if one was replaced meanwhile. */
  private @Nullable ExcerptReading soundReading(
      Postgame postgame, Set<WatchedFile> files, Instant now) throws IOException {
    ExcerptReading reading = new ExcerptReading(files, joinable(now), false).run(postgame, roots);
    if (!reading.isSound()) {
      unread.addAll(files);
      return null;
    }
    reading.applyMarks();
    return reading;
  }

  private void tryUnendedLines(Postgame postgame, Instant now, Findings findings) {
    unended.removeIf(file -> !file.hasMatchUnderWay || !file.content.endsWithinALine());
    for (WatchedFile file : unended) {
      if (isOlder(file, UNENDED_LINE, now)) {
        unended.remove(file);
        ExcerptReading reading =
            new ExcerptReading(Set.of(file), joinable(now), true).run(inFull(postgame), roots);
        if (reading.isSound() && reading.foundMatches().stream().noneMatch(FoundMatch::underWay)) {
          findings.foundMatches.addAll(reading.foundMatches());
          findings.files.addAll(reading.read());
        }
        return;
      }
    }
  }

  private static long grow(WatchedFile file) {
    try {
      return file.content.grow(file.size());
    } catch (IOException goneOrForbidden) {
      // The next step misses it, or an import says why it cannot be read.
      return 0;
    }
  }

  private List<WatchedFile> joinable(Instant now) {
    return poller.files().stream()
        .filter(file -> file.joinable && !isOlder(file, MAY_BE_JOINED, now))
        .toList();
  }

  private static Postgame inFull(Postgame postgame) {
    return postgame.withVisuals().withTimelines();
  }

  private static boolean isOlder(WatchedFile file, Duration age, Instant now) {
    return !file.changedAt().plus(age).isAfter(now);
  }
}
