package dev.postgame.serve.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.postgame.library.Library;
import dev.postgame.output.json.Json;
import dev.postgame.report.Locations;
import dev.postgame.serve.live.MatchTracker.Unstored;
import dev.postgame.serve.live.follow.WatchedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Leads from the key that a match had while it was live to the one that the library has for it. */
final class StoredLinks {
  /**
   * The same content, or else what an import made of the same files. A file's earlier content may
   * have had a match of the same id. The overlap is that of {@link MatchState#isSameMatchAs}.
   */
  private static final String VERSION =
      """
      SELECT match_key, match_uid FROM matches
      WHERE match_key IN ($1, $2) OR (
        game = $3
        AND match_key IN (SELECT match_key FROM files WHERE list_contains($4::JSON::VARCHAR[], path) AND modified_ns >= $5)
        AND ((id = $6 AND coalesce(epoch_ms(started_at), 0) = $7)
          OR ($8 AND epoch_ms(started_at) < $7 + greatest(1, $9) AND $7 < epoch_ms(started_at) + greatest(1, duration_ms))))
      ORDER BY match_key = $1 DESC, id = $6 DESC, rowid DESC LIMIT 1""";

  private final Library library;
  private final Path file;

  /** A match's uid lasts when an import replaces it. */
  private final Map<String, String> uids = new ConcurrentHashMap<>();

  StoredLinks(Library library, Path file) throws IOException {
    this.library = library;
    this.file = file;
    for (String line :
        Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.<String>of()) {
      String[] pair = line.split(" ");
      if (pair.length == 2) {
        uids.put(pair[0], pair[1]);
      }
    }
  }

  /** Returns the key that a link leads to, or else the link itself. */
  String follow(String link) throws IOException {
    String uid = uids.get(link);
    String key =
        uid == null
            ? null
            : first(
                "match_key",
                library.rows("SELECT match_key FROM matches WHERE match_uid = ?", uid));
    return key == null ? link : key;
  }

  /** Returns the key of the library's version of a match, if it has one. */
  @Nullable String keyOf(Unstored match) throws IOException {
    String key = first("match_key", versionOf(match));
    return key != null || !uids.containsKey(match.link()) ? key : follow(match.link());
  }

  /** Has a match's link lead to the library's version from now on, if there is one. */
  synchronized void remember(Unstored match) throws IOException {
    String uid = first("match_uid", versionOf(match));
    if (uid != null && !uid.equals(uids.put(match.link(), uid))) {
      Files.createDirectories(file.getParent());
      Files.write(file, List.of(match.link() + " " + uid), CREATE, APPEND);
    }
  }

  private List<Map<String, @Nullable Object>> versionOf(Unstored match) throws IOException {
    MatchState state = match.state();
    List<WatchedFile> files = state.files();
    return library.rows(
        VERSION,
        state.key(),
        match.firstKey(),
        state.game(),
        Json.text(Json.each(files, each -> Locations.of(each.path()))),
        files.stream()
            .mapToLong(each -> each.firstModified().to(TimeUnit.NANOSECONDS))
            .min()
            .orElse(0),
        state.id(),
        state.start() == null ? 0 : state.start().toEpochMilli(),
        state.isKnownByTime(),
        state.durationMs());
  }

  private static @Nullable String first(String column, List<Map<String, @Nullable Object>> rows) {
    return rows.isEmpty() ? null : (String) rows.get(0).get(column);
  }
}
