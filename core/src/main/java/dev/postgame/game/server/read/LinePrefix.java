package dev.postgame.game.server.read;

import dev.postgame.input.ByteSearch;

/**
 * Passes over what a collector, such as syslog or Docker, puts before every line. A prefix must
 * have as many words as its neighbours, so that a line quoted in the console's chat is no event.
 */
final class LinePrefix {
  static final int LONGEST = 256;

  private final TimestampParser stamp;
  private int usualWords = -1;
  private int lastWords = -1;
  private boolean settled;

  LinePrefix(TimestampParser stamp) {
    this.stamp = stamp;
  }

  /** Reads the line's time, and returns where its body begins, or -1 if it has none. */
  int body(byte[] bytes, int from, int to) {
    int body = stamp.read(bytes, from, to);
    if (body >= 0) {
      learn(0);
      return body;
    }
    int limit = Math.min(to, from + LONGEST);
    for (int slash = ByteSearch.indexOf(bytes, from + 3, limit, '/');
        slash >= 0;
        slash = ByteSearch.indexOf(bytes, slash + 1, limit, '/')) {
      int date = slash - 2;
      body = stamp.read(bytes, date, to);
      if (body >= 0) {
        learn(words(bytes, from, date));
        return lastWords == usualWords ? body : -1;
      }
    }
    return -1;
  }

  /** Two lines in a row set the kind, as does the first, and the next if the first is cut off. */
  private void learn(int words) {
    if (!settled || words == lastWords) {
      settled = words == 0 || usualWords >= 0;
      usualWords = words;
    }
    lastWords = words;
  }

  /** Padding and punctuation make no word. */
  private static int words(byte[] bytes, int from, int to) {
    int words = 0;
    boolean inWord = false;
    for (int at = from; at < to; at++) {
      if (!inWord && Character.isLetterOrDigit(bytes[at])) {
        words++;
        inWord = true;
      }
      inWord &= bytes[at] != ' ' && bytes[at] != '\t';
    }
    return words;
  }
}
