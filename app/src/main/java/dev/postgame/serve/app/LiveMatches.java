package dev.postgame.serve.app;

import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The matches under way, which are listed before the library's. Any thread may ask. */
public interface LiveMatches {
  LiveMatches NONE = List::of;

  /**
   * A match as it stands.
   *
   * @param storedKey that of an earlier version in the library, which it hides
   * @param address that of its page
   */
  record Current(String key, @Nullable String storedKey, Report report, String address) {}

  /** Returns them, the newest first. */
  List<Current> current() throws IOException;

  /** Returns the one that has this key or once had it, if it is under way. */
  default @Nullable Current find(String key) throws IOException {
    String stored = storedKeyOf(key);
    return current().stream()
        .filter(match -> match.key.equals(key) || stored.equals(match.storedKey))
        .findFirst()
        .orElse(null);
  }

  /** Returns the library's key of the match that had this one while it was live, or else this. */
  default String storedKeyOf(String key) throws IOException {
    return key;
  }

  /** Remembers the watch that a path is under. */
  default void watchAtEveryStart(Path path) throws IOException {}
}
