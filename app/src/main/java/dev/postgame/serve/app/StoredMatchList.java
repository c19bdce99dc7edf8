package dev.postgame.serve.app;

import dev.postgame.library.Library;
import dev.postgame.library.SharedLibrary;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The stored matches, the newest first. Many readers share one query until the next writing. */
public final class StoredMatchList {
  private static final String QUERY =
      """
      SELECT match_key AS key, c.id, c.game, c.started_at, c.map, c.winner
      FROM corrected_matches c JOIN (SELECT match_key, rowid AS place FROM matches) USING (match_key)
      ORDER BY c.started_at DESC NULLS LAST, place DESC""";

  private final Library library;
  private final AtomicLong writings = new AtomicLong();
  private long listedAt = -1;
  private List<Map<String, @Nullable Object>> matches = List.of();

  StoredMatchList(SharedLibrary shared) {
    library = shared.library();
    shared.afterWriting(writings::incrementAndGet);
  }

  /** Returns each as {@code /api/matches} lists it. */
  public synchronized List<Map<String, @Nullable Object>> get() throws IOException {
    long now = writings.get();
    if (listedAt != now) {
      matches = library.rows(QUERY);
      for (Map<String, @Nullable Object> match : matches) {
        match.put("live", false);
        match.put("page", SitePages.addressOf(String.valueOf(match.get("key"))));
      }
      listedAt = now;
    }
    return matches;
  }
}
