package dev.postgame.mapping.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.engine.LineOrigins;
import dev.postgame.input.InputFile;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.output.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** One match as a replay, made while it is read from the sorted events of all matches. */
public final class ConvertedReplay extends InputStream implements LineOrigins {
  // The columns of the events.
  private static final int MATCH = 1;
  private static final int FILE = 2;
  private static final int LINE = 3;
  private static final int TEXT = 4;

  private static final String START = "{\"t\":";
  private static final int FILE_SHIFT = 40;

  private final MatchHeaders.Header header;
  private final int number;
  private final ResultSet events;
  private final List<InputFile> files;
  private final String firstEvent;
  private final RunningScores scores = new RunningScores();

  /** Further lines of the last row. */
  private final Deque<String> waiting = new ArrayDeque<>();

  private boolean needsEnd;
  private boolean anyLeft = true;
  private boolean drained;
  private String last = "";
  private byte[] line = {};
  private int position;

  /** For each line so far, the number of its file above that of its line. */
  private long[] origins = new long[256];

  private int lines;
  private long added;

  /** The rows stand at the match's first event. */
  ConvertedReplay(
      MatchHeaders.Header header, ResultSet events, List<InputFile> files, boolean needsEnd)
      throws SQLException {
    this.header = header;
    this.number = events.getInt(MATCH);
    this.events = events;
    this.files = files;
    this.needsEnd = needsEnd;
    this.firstEvent = events.getString(TEXT);
    begin(Json.text(header.fields()) + "\n", origin(header.file(), header.line()));
  }

  public String id() {
    return header.id();
  }

  /** Returns how many of the events so far are no row of the logs, as an end that was added. */
  public long addedEvents() {
    return added;
  }

  /** Returns what stays the same when the match's log grows, or is read along with others. */
  public String anchor() {
    return Json.text(Arrays.asList(id(), header.fields().get("started_at"), firstEvent));
  }

  @Override
  public String file(long at) {
    return files.get((int) (originOf(at) >>> FILE_SHIFT)).name();
  }

  @Override
  public long line(long at) {
    return originOf(at) & ((1L << FILE_SHIFT) - 1);
  }

  @Override
  public int read() throws IOException {
    return position < line.length || nextLine() ? line[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int filled = 0;
    while (filled < length && (position < line.length || nextLine())) {
      int count = Math.min(length - filled, line.length - position);
      System.arraycopy(line, position, into, offset + filled, count);
      position += count;
      filled += count;
    }
    return filled == 0 && length > 0 ? -1 : filled;
  }

  /** Passes over what was not read, and returns whether another match follows. */
  boolean finish() throws IOException {
    transferTo(OutputStream.nullOutputStream());
    return anyLeft;
  }

  private boolean nextLine() {
    if (!waiting.isEmpty()) {
      added++;
      begin(waiting.removeFirst(), originOf(lines));
      return true;
    }
    try {
      if (!drained) {
        last = events.getString(TEXT);
        if (RunningScores.areIn(last)) {
          waiting.addAll(scores.lines(last));
          last = waiting.removeFirst();
        }
        begin(last, origin(events.getInt(FILE), events.getLong(LINE)));
        anyLeft = events.next();
        drained = !anyLeft || events.getInt(MATCH) != number;
        return true;
      }
    } catch (SQLException e) {
      throw new SqlFailure(e);
    }
    if (!needsEnd) {
      return false;
    }
    needsEnd = false;
    added++;
    String winner = header.winner() == null ? "" : ",\"winner\":" + Json.text(header.winner());
    String time = last.substring(START.length(), last.indexOf(','));
    begin(START + time + ",\"type\":\"match_end\"" + winner + "}\n", originOf(lines));
    return true;
  }

  private void begin(String text, long origin) {
    line = text.getBytes(UTF_8);
    position = 0;
    if (lines == origins.length) {
      origins = Arrays.copyOf(origins, lines * 2);
    }
    origins[lines++] = origin;
  }

  private long originOf(long at) {
    return origins[(int) Math.max(0, Math.min(at, lines) - 1)];
  }

  private static long origin(int file, long line) {
    return ((long) file << FILE_SHIFT) | line;
  }
}
