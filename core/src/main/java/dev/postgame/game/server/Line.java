package dev.postgame.game.server;

import static java.util.Objects.requireNonNull;

import dev.postgame.input.Bytes;
import dev.postgame.input.Interner;
import dev.postgame.input.Limits;
import dev.postgame.input.LineReader;
import dev.postgame.input.Text;
import org.jspecify.annotations.Nullable;

/**
 * A cursor that reads one line from left to right, so that nothing in a name or a chat message is
 * ever taken for an event. What is not there throws {@link Malformed}.
 */
final class Line {
  private static final int LONGEST_WORD = 128;
  private static final int LARGEST_INTEGER = 1_000_000;

  private final Stamp stamp = new Stamp();
  private final Interner<String> words = new Interner<>(word -> word);
  private final Interner<Tag> tags;
  private byte[] bytes = {};
  private int at;
  private int end;
  private long number;

  Line(People people) {
    this.tags = new Interner<>(people::parse);
  }

  /** Moves to the body of the reader's line, and returns whether it begins with a time. */
  boolean load(LineReader reader) {
    bytes = reader.bytes();
    at = reader.start();
    end = reader.end();
    number = reader.number();
    while (at < end && isBlank(bytes[at])) {
      at++;
    }
    while (at < end && isBlank(bytes[end - 1])) {
      end--;
    }
    int body = stamp.read(bytes, at, end);
    at = body < 0 ? at : body;
    return body >= 0;
  }

  long number() {
    return number;
  }

  long wallTime() {
    return stamp.millis();
  }

  boolean isDone() {
    return at == end;
  }

  /** Passes over this ASCII text if it comes next. */
  boolean take(String text) {
    boolean next = has(text, at);
    at += next ? text.length() : 0;
    return next;
  }

  boolean take(char character) {
    boolean next = isNext(character);
    at += next ? 1 : 0;
    return next;
  }

  void expect(char character) {
    if (!take(character)) {
      throw new Malformed("'" + character + "'");
    }
  }

  void expect(String text) {
    if (!take(text)) {
      throw new Malformed("'" + text.strip() + "'");
    }
  }

  /** Passes over everything up to and including this ASCII text, if it comes at all. */
  boolean seek(String text) {
    int found = find(text);
    at = found < 0 ? at : found + text.length();
    return found >= 0;
  }

  boolean contains(String text) {
    return find(text) >= 0;
  }

  /** Returns whether the line ends as a whole one does, in a quote or a bracket. */
  boolean isClosed() {
    return end > 0 && (bytes[end - 1] == '"' || bytes[end - 1] == ')');
  }

  void expectClosed() {
    if (!isClosed()) {
      throw new Malformed("its end");
    }
  }

  /**
   * Reads a quoted player if one comes next. A name may hold quotes: it ends at the first that
   * follows a slot and an account.
   */
  @Nullable Tag playerOrNull() {
    int limit = isNext('"') ? Math.min(end, at + Limits.NAME_CHARS) : at;
    for (int quote = Bytes.indexOf(bytes, at + 1, limit, '"');
        quote >= 0;
        quote = Bytes.indexOf(bytes, quote + 1, limit, '"')) {
      Tag tag = bytes[quote - 1] == '>' ? tags.get(bytes, at + 1, quote) : null;
      if (tag != null) {
        at = quote + 1;
        tag.person().name = tag.name();
        return tag;
      }
    }
    return null;
  }

  Tag player() {
    Tag tag = playerOrNull();
    if (tag == null) {
      throw new Malformed("a player");
    }
    return tag;
  }

  /** Checks a line that is no player's, and so should hold no part of one. */
  void expectNoPlayer() {
    if (contains("><") && !contains("\" = \"")) {
      throw new Malformed("a whole player");
    }
  }

  String quoted() {
    expect('"');
    return until('"');
  }

  /** Reads a short text, and passes over the character that ends it. */
  String until(char last) {
    int from = at;
    int to = Bytes.indexOf(bytes, from, Math.min(end, from + LONGEST_WORD), last);
    if (to < 0) {
      throw new Malformed("a closing " + last);
    }
    at = to + 1;
    return requireNonNull(words.get(bytes, from, to));
  }

  /** Reads the rest, up to the longest name. */
  String rest() {
    String text = Text.decode(bytes, at, Math.min(end, at + Limits.NAME_CHARS));
    at = end;
    return text;
  }

  /** As {@link #rest()}, for a text that many lines repeat. */
  <T> @Nullable T rest(Interner<T> meanings) {
    T meaning = meanings.get(bytes, at, Math.min(end, at + Limits.NAME_CHARS));
    at = end;
    return meaning;
  }

  /** As {@link #wholeNumber}, within a million either way, so that sums cannot overflow. */
  int integer() {
    return (int) Math.max(-LARGEST_INTEGER, Math.min(LARGEST_INTEGER, wholeNumber()));
  }

  /** Reads a number that is padded with spaces, and the comma or quote after it. */
  long cell() {
    while (at < end && bytes[at] == ' ') {
      at++;
    }
    long value = wholeNumber();
    if (!take(',')) {
      expect('"');
    }
    return value;
  }

  /** Reads a number, dropping any fraction. */
  private long wholeNumber() {
    boolean negative = take('-');
    int from = at;
    long value = 0;
    for (; isDigit(at); at++) {
      value = Math.min(Long.MAX_VALUE / 100, value * 10 + bytes[at] - '0');
    }
    if (at == from) {
      throw new Malformed("a number");
    }
    if (take('.')) {
      while (isDigit(at)) {
        at++;
      }
    }
    return negative ? -value : value;
  }

  /** Reads three numbers with spaces between them. */
  Point point() {
    int x = integer();
    expect(' ');
    int y = integer();
    expect(' ');
    return new Point(x, y, integer());
  }

  /**
   * Returns the value of a later {@code (key "value")}, or null. The cursor stays, since their
   * order varies.
   */
  @Nullable String text(String key) {
    int mark = at;
    String value = seekValue(key) ? until('"') : null;
    at = mark;
    return value;
  }

  /** As {@link #text}, for a number that must be there. */
  int integer(String key) {
    int mark = at;
    if (!seekValue(key)) {
      throw new Malformed("'" + key + "'");
    }
    int value = integer();
    expect('"');
    at = mark;
    return value;
  }

  /** As {@link #text}, for a position. */
  Point point(String key) {
    int mark = at;
    Point value = seekValue(key) ? point() : Point.UNKNOWN;
    at = mark;
    return value;
  }

  private boolean seekValue(String key) {
    for (int open = Bytes.indexOf(bytes, at, end, '(');
        open >= 0;
        open = Bytes.indexOf(bytes, open + 1, end, '(')) {
      int after = open + 1 + key.length();
      if (after + 1 < end && bytes[after] == ' ' && bytes[after + 1] == '"' && has(key, open + 1)) {
        at = after + 2;
        return true;
      }
    }
    return false;
  }

  private int find(String text) {
    int found = Bytes.indexOf(bytes, at, end, text.charAt(0));
    while (found >= 0 && !has(text, found)) {
      found = Bytes.indexOf(bytes, found + 1, end, text.charAt(0));
    }
    return found;
  }

  private boolean has(String text, int from) {
    if (from + text.length() > end) {
      return false;
    }
    int same = 0;
    while (bytes[from + same] == text.charAt(same)) {
      if (++same == text.length()) {
        return true;
      }
    }
    return false;
  }

  private boolean isNext(char character) {
    return at < end && bytes[at] == character;
  }

  private boolean isDigit(int index) {
    return index < end && bytes[index] >= '0' && bytes[index] <= '9';
  }

  /** Control characters count: a log sent over UDP ends each line with a NUL. */
  private static boolean isBlank(byte character) {
    return character >= 0 && character <= ' ';
  }
}
