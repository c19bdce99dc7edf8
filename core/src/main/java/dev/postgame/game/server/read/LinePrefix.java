package dev.postgame.game.server.read;

import dev.postgame.input.ByteSearch;

/**
 * Passes over what a collector, such as syslog or Docker, puts before every line. A speaker's name
 * or a quote makes a prefix longer than its neighbours', so a line repeated in chat is no event.
 */
final class LinePrefix {
  static final int LONGEST = 256;

  private static final int RUN_OF_A_NEW_KIND = 5;

  private final TimestampParser stamp;
  private int usualParts;
  private int lastParts;
  private long lines;
  private long run;

  LinePrefix(TimestampParser stamp) {
    this.stamp = stamp;
  }

  /** Reads the line's time, and returns where its body begins, or -1 if it has none. */
  int body(byte[] bytes, int from, int to) {
    int body = stamp.read(bytes, from, to);
    if (body >= 0) {
      learn(0);
      // A collector may write its own time just as the game does.
      return body < to && bytes[body] == 'L' ? Math.max(body, stamp.read(bytes, body, to)) : body;
    }
    int limit = Math.min(to, from + LONGEST);
    for (int slash = ByteSearch.indexOf(bytes, from + 3, limit, '/');
        slash >= 0;
        slash = ByteSearch.indexOf(bytes, slash + 1, limit, '/')) {
      int date = slash - 2;
      body = stamp.read(bytes, date, to);
      if (body >= 0) {
        learn(parts(bytes, from, date));
        return lastParts <= usualParts ? body : -1;
      }
    }
    return -1;
  }

  /** Forgets the kind, as a new file may have another. */
  void reset() {
    lines = 0;
  }

  /** The first lines set the kind, of which one may be cut off, and later a run of lines does. */
  private void learn(int parts) {
    run = parts == lastParts ? run + 1 : 1;
    lastParts = parts;
    if (lines++ == 0 || (lines == 2 && usualParts > 0) || run == RUN_OF_A_NEW_KIND) {
      usualParts = parts;
    }
  }

  /** A quote ends a part, and so does a colon before a space. */
  private static int parts(byte[] bytes, int from, int to) {
    int parts = 1;
    for (int at = from; at < to; at++) {
      parts += bytes[at] == '"' || (bytes[at] == ':' && bytes[at + 1] == ' ') ? 1 : 0;
    }
    return parts;
  }
}
