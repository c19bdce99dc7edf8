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
import org.jspecify.annotations.Nullable;

/**
 * Remembers which sets of files were read to the end, and what matches they gave, so that they are
 * not read again. Whole sets are remembered, since one file may serve several jobs.
 */
final class ImportedFiles {
  private record Seen(String path, long size, long modified) {}

  private final Appenders out;
  private final String flags;
  private final Map<String, Set<String>> keysBySignature = new HashMap<>();
  private final Map<String, Map<String, Long>> sizesByKey = new HashMap<>();
  private final Map<Seen, String> games = new HashMap<>();
  private final Map<String, Set<String>> keysByPath = new HashMap<>();

  /**
   * {@code flags} is all else that results depend on: with other flags, files are read again. So
   * are those of a match that has since been stored with another {@code analysis}.
   */
  ImportedFiles(Connection db, Appenders out, String flags, String analysis) throws SQLException {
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
          games.put(new Seen(row.getString(1), row.getLong(2), row.getLong(3)), row.getString(4));
          keysByPath
              .computeIfAbsent(row.getString(1), unused -> new HashSet<>())
              .add(row.getString(5));
          sizesByKey
              .computeIfAbsent(row.getString(5), unused -> new HashMap<>())
              .put(row.getString(1), row.getLong(2));
        });
  }

  @Nullable String gameOf(LogFile file) {
    return games.get(new Seen(file.location(), file.size(), file.modified()));
  }

  /** Returns the matches that these files gave, or null if they were never read as they are now. */
  @Nullable Set<String> keysOf(List<LogFile> files) {
    return files.stream().anyMatch(ImportedFiles::isStream)
        ? null
        : keysBySignature.get(signature(files));
  }

  /** Returns the matches that earlier imports had from exactly these paths. */
  Set<String> earlierKeysOf(List<LogFile> files) {
    Set<String> keys = new HashSet<>();
    files.stream()
        .filter(file -> !isStream(file))
        .forEach(file -> keys.addAll(keysByPath.getOrDefault(file.location(), Set.of())));
    return keys;
  }

  /** Returns whether these include every file of a stored match, none shorter than it was. */
  boolean cover(List<LogFile> files, String key) {
    Map<String, Long> then = sizesByKey.getOrDefault(key, Map.of());
    return !then.isEmpty()
        && then.size()
            == files.stream()
                .filter(
                    file ->
                        !isStream(file)
                            && file.size() >= then.getOrDefault(file.location(), Long.MAX_VALUE))
                .count();
  }

  void remember(List<LogFile> files, Set<String> keys) throws SQLException {
    String signature = signature(files);
    if (files.stream().anyMatch(ImportedFiles::isStream)
        || keysBySignature.putIfAbsent(signature, Set.copyOf(keys)) != null) {
      return;
    }
    for (String key : keys.isEmpty() ? Collections.<String>singleton(null) : keys) {
      out.row("readings", signature, key);
    }
  }

  /** Lists a file as one of a match's, unless it is already. */
  void list(LogFile file, String key) throws SQLException {
    if (keysByPath.computeIfAbsent(file.location(), unused -> new HashSet<>()).add(key)) {
      out.row(
          "files",
          key,
          file.name(),
          file.location(),
          file.size() < 0 ? null : file.size(),
          isStream(file) ? null : file.modified());
    }
  }

  private String signature(List<LogFile> files) {
    ShortHash digest = new ShortHash().add(flags);
    files.forEach(file -> digest.add(file.location()).add(file.size()).add(file.modified()));
    return digest.text();
  }

  /** A folder has no time either, but has the size 0. */
  private static boolean isStream(LogFile file) {
    return file.modified() == 0 && file.size() != 0;
  }
}
