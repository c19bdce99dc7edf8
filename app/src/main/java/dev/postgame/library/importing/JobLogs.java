package dev.postgame.library.importing;

import dev.postgame.spi.LogFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that one job reads together, by their content. */
final class JobLogs {
  private final List<LogFile> files;
  private final FileContents known;
  private final Map<LogFile, FileContents.Scan> scans = new HashMap<>();
  private final Set<FileContent> beginnings = new HashSet<>();
  private final Set<Long> heads = new HashSet<>();

  /** A file that is new to the library is not read until a match names it: it may be a video. */
  JobLogs(List<LogFile> files, FileContents known) {
    this.files = files;
    this.known = known;
    for (LogFile file : files) {
      if (files.size() == 1 || known.knowsHeadOf(file)) {
        contentOf(file);
      }
    }
  }

  List<LogFile> files() {
    return files;
  }

  List<FileContent> contentsOf(List<LogFile> some) {
    return some.stream().map(this::contentOf).filter(Objects::nonNull).distinct().toList();
  }

  /** Returns the known contents that these files equal or have grown from. */
  Set<FileContent> beginnings() {
    return beginnings;
  }

  /** Returns whether all that a match came from is still here. */
  boolean hold(MatchVersion match) {
    return !match.logs().isEmpty() && beginnings.containsAll(match.logs());
  }

  boolean areUnchangedSince(MatchVersion match) {
    return match.logs().stream()
        .allMatch(log -> scans.values().stream().anyMatch(scan -> log.equals(scan.content())));
  }

  /** Returns whether a match came from a log that is not here at any length. */
  boolean lackALogOf(MatchVersion match) {
    return !match.logs().stream().map(FileContent::head).allMatch(heads::contains);
  }

  private @Nullable FileContent contentOf(LogFile file) {
    FileContents.Scan scan = scans.computeIfAbsent(file, known::scan);
    FileContent content = scan.content();
    beginnings.addAll(scan.beginnings());
    if (content != null) {
      heads.add(content.head());
    }
    return content;
  }
}
