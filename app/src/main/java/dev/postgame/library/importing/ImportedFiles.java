package dev.postgame.library.importing;

import dev.postgame.library.store.Sql;
import dev.postgame.spi.LogFile;
import dev.postgame.table.ShortHash;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which sets of files were read to the end, and what matches they gave, so that they are
 * not read again. Whole sets are remembered, since one file may serve several jobs.
 */
final class ImportedFiles {
  private record Seen(String path, long size, long modified) {
    Seen(LogFile file) {
      this(file.location(), file.size(), file.modified());
    }
  }

  private final Connection db;
  private final Appenders out;
  private final String flags;
  private final Map<String, Set<String>> keysBySignature = new HashMap<>();
  private final Map<String, Map<String, Seen>> filesByKey = new HashMap<>();
  private final Map<Seen, String> games = new HashMap<>();
  private final Map<String, @Nullable String> successors = new HashMap<>();

  /** By this import. It must still read them: several jobs may have the same files. */
  private final Map<String, Set<@Nullable String>> written = new HashMap<>();

  /**
   * {@code flags} is all else that results depend on: with other flags, files are read again. So
   * are those of a match that has since been stored with another {@code analysis}.
   */
  ImportedFiles(Connection db, Appenders out, String flags, String analysis) throws SQLException {
    this.db = db;
    this.out = out;
    this.flags = flags;

    Sql.each(
        db,
        "SELECT signature, match_key FROM readings WHERE signature NOT IN (SELECT signature FROM readings JOIN matches USING (match_key) WHERE analysis::VARCHAR IS DISTINCT FROM ?)",
        row -> {
          Set<String> keys =
              keysBySignature.computeIfAbsent(row.getString(1), unused -> new HashSet<>());
          Optional.ofNullable(row.getString(2)).ifPresent(keys::add);
        },
        analysis);
    Sql.each(
        db,
        "SELECT path, size, modified_ns, game, match_key FROM files JOIN matches USING (match_key)",
        row -> {
          Seen file = new Seen(row.getString(1), row.getLong(2), row.getLong(3));
          games.put(file, row.getString(4));
          filesByKey
              .computeIfAbsent(row.getString(5), unused -> new HashMap<>(2))
              .put(file.path(), file);
        });
  }

  @Nullable String gameOf(LogFile file) {
    return games.get(new Seen(file));
  }

  /** Returns the matches that these files gave, or null if they were never read as they are now. */
  @Nullable Set<String> keysOf(List<LogFile> files) {
    return files.stream().anyMatch(ImportedFiles::isStream)
        ? null
        : keysBySignature.get(signature(files));
  }

  /** Returns whether these include every file of a stored match, as it was then. */
  boolean areUnchanged(List<LogFile> files, String key) {
    Set<Seen> now = files.stream().map(Seen::new).collect(Collectors.toSet());
    return filesByKey.containsKey(key) && now.containsAll(filesByKey.get(key).values());
  }

  void remember(List<LogFile> files, Set<String> keys) throws SQLException {
    if (files.stream().anyMatch(ImportedFiles::isStream)) {
      return;
    }
    String signature = signature(files);
    Set<@Nullable String> known = written.computeIfAbsent(signature, unused -> new HashSet<>());
    for (String key : keys.isEmpty() ? Collections.<String>singleton(null) : keys) {
      if (known.add(current(key))) {
        out.row("readings", signature, current(key));
      }
    }
  }

  /** Lists files as a match's, unless they are already. */
  void list(List<LogFile> files, String key) throws SQLException {
    Map<String, Seen> listed = filesByKey.computeIfAbsent(key, unused -> new HashMap<>(2));
    for (LogFile file : files) {
      if (listed.putIfAbsent(file.location(), new Seen(file)) == null) {
        out.row(
            "files",
            key,
            file.name(),
            file.location(),
            file.size() < 0 ? null : file.size(),
            isStream(file) ? null : file.modified());
      }
    }
  }

  /** Notes that the files which gave a match now stand for another, or for none. */
  void replace(String key, @Nullable String successor) {
    successors.put(key, successor);
    filesByKey.remove(key);
  }

  /** Notes that a match is in the library, even if it was replaced before. */
  void restore(String key) {
    successors.remove(key);
  }

  void pointToSuccessors(Set<String> replaced) throws SQLException {
    Sql.run(
        db,
        "UPDATE readings SET match_key = successor FROM (VALUES "
            + replaced.stream()
                .map(
                    key ->
                        "("
                            + Sql.literal(key)
                            + ", "
                            + Optional.ofNullable(current(key)).map(Sql::literal).orElse("NULL")
                            + ")")
                .collect(Collectors.joining(", "))
            + ") AS replaced(key, successor) WHERE match_key = key");
  }

  private @Nullable String current(@Nullable String key) {
    return successors.containsKey(key) ? current(successors.get(key)) : key;
  }

  private String signature(List<LogFile> files) {
    ShortHash digest = new ShortHash().add(flags);
    files.forEach(file -> digest.add(file.location()).add(file.size()).add(file.modified()));
    return digest.text();
  }

  /** A folder has no time either, but has the size 0. */
  static boolean isStream(LogFile file) {
    return file.modified() == 0 && file.size() != 0;
  }
}
