package dev.postgame.mapping.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.engine.LineOrigins;
import dev.postgame.input.InputFile;
import dev.postgame.output.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One match as a replay, read from the sorted events of all matches. */
public final class ConvertedReplay extends InputStream implements LineOrigins {
  private final MatchHeaders.Header header;
  private final int number;
  private final SortedLines events;
  private final List<InputFile> files;
  private final String firstEvent;
  private final RunningScores scores = new RunningScores();

  /** Further lines of the last row. */
  private final Deque<String> waiting = new ArrayDeque<>();

  private byte[] line = {};
  private int position;
  private int lines;

  /** One thread may look up a line while another reads on. */
  private volatile long[] origins = new long[256];

  /** The events stand at the match's first. */
  ConvertedReplay(MatchHeaders.Header header, SortedLines events, List<InputFile> files) {
    this.header = header;
    this.number = events.match();
    this.events = events;
    this.files = files;
    this.firstEvent = new String(events.bytes(), UTF_8);
    begin((Json.text(header.fields()) + "\n").getBytes(UTF_8), events.origin());
  }

  public String id() {
    return header.id();
  }

  /**
   * Returns what stays the same when the match's log grows, is renamed, or is read along with
   * others.
   */
  public String anchor(boolean withId) {
    return Json.text(
        Arrays.asList(withId ? id() : null, header.fields().get("started_at"), firstEvent));
  }

  /** Before any is read, adds the tag that keeps two games' replays from adding up. */
  public void tagWith(String game) {
    Map<Object, Object> tags = new LinkedHashMap<>(Map.of("game", game));
    tags.putAll((Map<?, ?>) header.fields().getOrDefault("tags", Map.of()));
    Map<String, Object> fields = new LinkedHashMap<>(header.fields());
    fields.put("tags", tags);
    line = (Json.text(fields) + "\n").getBytes(UTF_8);
  }

  /** Returns the names of all the files that tell of the match. */
  public List<String> fileNames() {
    return header.files().stream().map(file -> files.get(file).name()).toList();
  }

  /** Once all is read, returns how many events no rule made, such as an end that the logs lack. */
  public long addedEvents() {
    return lines - 1 - header.events();
  }

  @Override
  public String file(long at) {
    return files.get((int) (originOf(at) >>> SortedLines.FILE_SHIFT)).name();
  }

  @Override
  public long line(long at) {
    return originOf(at) & ((1L << SortedLines.FILE_SHIFT) - 1);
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

  private boolean nextLine() throws IOException {
    if (!waiting.isEmpty()) {
      begin(waiting.removeFirst().getBytes(UTF_8), originOf(lines));
      return true;
    }
    if (!events.anyLeft() || events.match() != number) {
      return false;
    }
    byte[] next = events.bytes();
    if (RunningScores.areIn(next)) {
      waiting.addAll(scores.lines(new String(next, UTF_8)));
      next = waiting.removeFirst().getBytes(UTF_8);
    }
    begin(next, events.origin());
    events.next();
    return true;
  }

  private void begin(byte[] next, long origin) {
    line = next;
    position = 0;
    if (lines == origins.length) {
      origins = Arrays.copyOf(origins, lines * 2);
    }
    origins[lines++] = origin;
  }

  private long originOf(long at) {
    return origins[(int) Math.max(0, Math.min(at, lines) - 1)];
  }
}
