package dev.postgame.game.server.read;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.server.model.LogFiles;
import dev.postgame.input.ByteCache;
import dev.postgame.input.ByteSearch;
import dev.postgame.input.LineReader;
import dev.postgame.input.TextDecoder;
import dev.postgame.spi.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A cursor that reads one line from left to right, so that nothing in a name or a chat message is
 * ever taken for an event. What is not there throws {@link MalformedLineException}.
 */
public final class LineCursor {
  private static final int LONGEST_WORD = 128;
  private static final char ESCAPE = '\u001b';
  private static final int LONGEST_COLOUR_CODE = 12;
  private static final int LARGEST_INTEGER = 1_000_000;

  private final TimestampParser stamp = new TimestampParser();
  private final LinePrefix prefix = new LinePrefix(stamp);
  private final ByteCache<String> words = new ByteCache<>(word -> word);
  private final ByteCache<PlayerMention> mentions;
  private byte[] bytes = {};
  private int at;
  private int end;
  private long number;

  LineCursor(PlayerIndex people) {
    this.mentions = new ByteCache<>(people::parse);
  }

  /** Moves to the body of the reader's line, and returns whether it begins with a time. */
  boolean load(LineReader reader, int file) {
    bytes = reader.bytes();
    at = reader.start();
    end = reader.end();
    number = LogFiles.place(file, reader.number());
    if (reader.number() == 1) {
      prefix.reset();
    }
    trim();
    int body = prefix.body(bytes, at, end);
    at = body < 0 ? at : body;
    return body >= 0;
  }

  /** Drops blanks, and a terminal's colour codes such as {@code ESC[0m}, from both ends. */
  private void trim() {
    while (at < end && isBlank(bytes[at])) {
      int last =
          bytes[at] == ESCAPE
              ? ByteSearch.indexOf(bytes, at, Math.min(end, at + LONGEST_COLOUR_CODE), 'm')
              : at;
      at = Math.max(at, last) + 1;
    }
    dropTrailingBlanks();
    if (at < end && bytes[end - 1] == 'm') {
      int escape = ByteSearch.indexOf(bytes, Math.max(at, end - LONGEST_COLOUR_CODE), end, ESCAPE);
      end = escape < 0 ? end : escape;
      dropTrailingBlanks();
    }
  }

  private void dropTrailingBlanks() {
    while (at < end && isBlank(bytes[end - 1])) {
      end--;
    }
  }

  /** Returns the line's {@link LogFiles#place place}. */
  public long number() {
    return number;
  }

  public long wallTime() {
    return stamp.millis();
  }

  boolean isDone() {
    return at == end;
  }

  /** Passes over this ASCII text if it comes next. */
  public boolean take(String text) {
    boolean next = has(text, at);
    at += next ? text.length() : 0;
    return next;
  }

  public boolean take(char character) {
    boolean next = isNext(character);
    at += next ? 1 : 0;
    return next;
  }

  public void expect(char character) {
    if (!take(character)) {
      throw new MalformedLineException("'" + character + "'");
    }
  }

  public void expect(String text) {
    if (!take(text)) {
      throw new MalformedLineException("'" + text.strip() + "'");
    }
  }

  /** Passes over everything up to and including this ASCII text, if it comes at all. */
  public boolean seek(String text) {
    int found = find(text);
    at = found < 0 ? at : found + text.length();
    return found >= 0;
  }

  public boolean contains(String text) {
    return find(text) >= 0;
  }

  /** Returns whether the line ends as a whole one does, in a quote or a bracket. */
  private boolean isClosed() {
    return end > 0 && (bytes[end - 1] == '"' || bytes[end - 1] == ')');
  }

  public void expectClosed() {
    if (!isClosed()) {
      throw new MalformedLineException("its end");
    }
  }

  /**
   * Reads a quoted player if one comes next. A name may hold quotes: it ends at the first that
   * follows a slot and an account.
   */
  @Nullable PlayerMention playerOrNull() {
    int limit = isNext('"') ? Math.min(end, at + Limits.NAME_CHARS) : at;
    for (int quote = ByteSearch.indexOf(bytes, at + 1, limit, '"');
        quote >= 0;
        quote = ByteSearch.indexOf(bytes, quote + 1, limit, '"')) {
      PlayerMention mention = bytes[quote - 1] == '>' ? mentions.get(bytes, at + 1, quote) : null;
      if (mention != null) {
        at = quote + 1;
        if (!mention.doubtful()) {
          mention.person().name = mention.name();
        }
        return mention;
      }
    }
    return null;
  }

  public PlayerMention player() {
    PlayerMention mention = playerOrNull();
    if (mention == null) {
      throw new MalformedLineException("a player");
    }
    return mention;
  }

  /** Checks a line that is no player's, and so should hold no part of one. */
  public void expectNoPlayer() {
    if (contains("><") && !contains("\" = \"")) {
      throw new MalformedLineException("a whole player");
    }
  }

  public String quoted() {
    expect('"');
    return until('"');
  }

  /** Reads a short text, and passes over the character that ends it. */
  public String until(char last) {
    int from = at;
    int to = ByteSearch.indexOf(bytes, from, Math.min(end, from + LONGEST_WORD), last);
    if (to < 0) {
      throw new MalformedLineException("a closing " + last);
    }
    at = to + 1;
    return requireNonNull(words.get(bytes, from, to));
  }

  /** Reads the rest, up to the longest name. */
  public String rest() {
    String text = TextDecoder.decode(bytes, at, Math.min(end, at + Limits.NAME_CHARS));
    at = end;
    return text;
  }

  /** As {@link #rest()}, for a text that many lines repeat. */
  public <T> @Nullable T rest(ByteCache<T> meanings) {
    T meaning = meanings.get(bytes, at, Math.min(end, at + Limits.NAME_CHARS));
    at = end;
    return meaning;
  }

  /** As {@link #wholeNumber}, within a million either way, so that sums cannot overflow. */
  public int integer() {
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
      throw new MalformedLineException("a number");
    }
    if (take('.')) {
      while (isDigit(at)) {
        at++;
      }
    }
    return negative ? -value : value;
  }

  /** Reads three numbers with spaces between them. */
  public LoggedPosition point() {
    int x = integer();
    expect(' ');
    int y = integer();
    expect(' ');
    return new LoggedPosition(x, y, integer());
  }

  /**
   * Returns the value of a later {@code (key "value")}, or null. The cursor stays, since their
   * order varies.
   */
  public @Nullable String text(String key) {
    int mark = at;
    String value = seekValue(key) ? until('"') : null;
    at = mark;
    return value;
  }

  /** As {@link #text}, for a number that must be there. */
  public int integer(String key) {
    int mark = at;
    if (!seekValue(key)) {
      throw new MalformedLineException("'" + key + "'");
    }
    int value = integer();
    expect('"');
    at = mark;
    return value;
  }

  /** As {@link #text}, for a position. */
  public LoggedPosition point(String key) {
    int mark = at;
    LoggedPosition value = seekValue(key) ? point() : LoggedPosition.UNKNOWN;
    at = mark;
    return value;
  }

  private boolean seekValue(String key) {
    for (int open = ByteSearch.indexOf(bytes, at, end, '(');
        open >= 0;
        open = ByteSearch.indexOf(bytes, open + 1, end, '(')) {
      int after = open + 1 + key.length();
      if (after + 1 < end && bytes[after] == ' ' && bytes[after + 1] == '"' && has(key, open + 1)) {
        at = after + 2;
        return true;
      }
    }
    return false;
  }

  private int find(String text) {
    int found = ByteSearch.indexOf(bytes, at, end, text.charAt(0));
    while (found >= 0 && !has(text, found)) {
      found = ByteSearch.indexOf(bytes, found + 1, end, text.charAt(0));
    }
    return found;
  }

  /** Texts that are tried in turn tend to begin alike, so the end is compared first. */
  private boolean has(String text, int from) {
    int left = text.length();
    if (from + left > end) {
      return false;
    }
    while (left > 0 && bytes[from + left - 1] == text.charAt(left - 1)) {
      left--;
    }
    return left == 0;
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
