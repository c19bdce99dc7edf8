package dev.postgame.game.eve.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.input.ByteSearch;
import dev.postgame.input.LineReader;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** The lines of a game or chat log, with the time of those that begin an entry. */
public final class EveLineReader implements Closeable {
  private static final String STAMP = "0000.00.00 00:00:00";
  private static final long COMBAT = ByteSearch.word("(combat)".getBytes(UTF_8), 0);
  private static final long NOTIFY = ByteSearch.word("(notify)".getBytes(UTF_8), 0);

  /** Chat logs put one before every message. */
  private static final byte[] BOM = "\uFEFF".getBytes(UTF_8);

  private final LineReader lines;

  /** That of {@link #second}, which in a fight many lines in a row have. */
  private final byte[] lastStamp = "1970.01.01 00:00:00".getBytes(UTF_8);

  private int start;
  private int body;
  private long second;
  private int date = -1;
  private long dateSecond;

  public EveLineReader(LineReader lines) {
    this.lines = lines;
  }

  public boolean next() throws IOException {
    if (!lines.next()) {
      return false;
    }
    start = skipBlanks(lines.start());
    body = readStamp();
    return true;
  }

  /** Returns false for a header's line, and for one that continues an entry. */
  public boolean isEntry() {
    return body >= 0;
  }

  /** Returns the entry's time, in seconds of the epoch. */
  public long second() {
    return second;
  }

  public long number() {
    return lines.number();
  }

  boolean isTerminated() {
    return lines.isTerminated();
  }

  public boolean isCombat() {
    return isOfKind(COMBAT);
  }

  boolean isNotify() {
    return isOfKind(NOTIFY);
  }

  /** Returns an entry's text after the time, or the whole of any other line. */
  public String text() {
    return TextDecoder.decode(bytes(), isEntry() ? body : start, end()).strip();
  }

  byte[] bytes() {
    return lines.bytes();
  }

  /** Returns where a combat or notify entry's message begins in {@link #bytes}. */
  int messageStart() {
    return skipBlanks(body + Long.BYTES);
  }

  int end() {
    return lines.end();
  }

  /** Warns of a line that is no entry only because its time is damaged. */
  public void checkStamp(String file, ProblemLog problems) {
    String text = text();
    boolean stamped =
        text.startsWith("[") && text.length() > 2 && Character.isDigit(text.charAt(2));
    if (stamped || text.contains("(combat)") || (text.startsWith("[ ") && text.contains(" ] "))) {
      problems.warning(
          file,
          number(),
          "bad-time",
          "the line's time cannot be read, so it is left out: " + Problem.quote(text));
    }
  }

  private boolean isOfKind(long word) {
    return isEntry() && body + Long.BYTES <= end() && ByteSearch.word(bytes(), body) == word;
  }

  private int readStamp() {
    byte[] bytes = bytes();
    if (start == end() || bytes[start] != '[') {
      return -1;
    }
    int at = skipBlanks(start + 1);
    int close = skipBlanks(at + STAMP.length());
    if (close >= end() || bytes[close] != ']') {
      return -1;
    }
    if (!has(at, lastStamp) && !readTime(at)) {
      return -1;
    }
    return skipBlanks(close + 1);
  }

  private boolean readTime(int at) {
    byte[] bytes = bytes();
    for (int i = 0; i < STAMP.length(); i++) {
      byte found = bytes[at + i];
      if (STAMP.charAt(i) == '0' ? found < '0' || found > '9' : found != STAMP.charAt(i)) {
        return false;
      }
    }
    int hour = pair(at + 11);
    int minute = pair(at + 14);
    int seconds = pair(at + 17);
    if (hour > 23
        || minute > 59
        || seconds > 59
        || !readDate(pair(at) * 100 + pair(at + 2), pair(at + 5), pair(at + 8))) {
      return false;
    }
    second = dateSecond + hour * 3600L + minute * 60L + seconds;
    System.arraycopy(bytes, at, lastStamp, 0, lastStamp.length);
    return true;
  }

  private boolean readDate(int year, int month, int day) {
    int key = (year * 100 + month) * 100 + day;
    if (key != date) {
      if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
        return false;
      }
      date = key;
      dateSecond = LocalDate.of(year, month, day).toEpochDay() * 86_400;
    }
    return true;
  }

  private int pair(int at) {
    return (bytes()[at] - '0') * 10 + bytes()[at + 1] - '0';
  }

  private int skipBlanks(int from) {
    int at = from;
    while (at < end()) {
      if (bytes()[at] == ' ' || bytes()[at] == '\t') {
        at++;
      } else if (bytes()[at] == BOM[0] && has(at, BOM)) {
        at += BOM.length;
      } else {
        break;
      }
    }
    return at;
  }

  private boolean has(int at, byte[] word) {
    return at + word.length <= end() && ByteSearch.isAt(word, bytes(), at);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
