package dev.postgame.serve.app;

import dev.postgame.model.Report;
import java.util.List;

/** The matches under way, which are listed before the library's. */
public interface LiveMatches {
  LiveMatches NONE = List::of;

  /**
   * A match as it stands. It hides a stored one with the same key.
   *
   * @param address that of its page
   */
  record Current(String key, Report report, String address) {}

  /** Returns them, the newest first. Any thread may ask. */
  List<Current> current();
}
