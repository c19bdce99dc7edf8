package dev.postgame.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes events as JSON Lines, and stops one short of the count asked for, to leave room for the
 * match's end.
 */
final class ReplayWriter {
  private static final int FLUSH_CHARS = 1 << 16;

  private final OutputStream out;
  private final long events;
  private final FaultInjector faults;
  private final StringBuilder text = new StringBuilder();
  private int lineStart;
  private long written;
  private long lastTime;

  ReplayWriter(OutputStream out, long events, FaultInjector faults) {
    this.out = out;
    this.events = events;
    this.faults = faults;
  }

  long written() {
    return written;
  }

  long lastTime() {
    return lastTime;
  }

  boolean isFull() {
    return written >= events - 1;
  }

  /** Writes a line that is never damaged or counted. */
  void whole(String line) {
    text.append(line).append('\n');
  }

  ReplayWriter event(long time, String type) {
    lineStart = text.length();
    lastTime = isFull() ? lastTime : time;
    text.append("{\"t\":").append(time);
    return put("type", type);
  }

  /** Adds a string, which needs no escapes. */
  ReplayWriter put(String key, String value) {
    key(key).append('"').append(value).append('"');
    return this;
  }

  ReplayWriter put(String key, int value) {
    key(key).append(value);
    return this;
  }

  ReplayWriter flag(String key, boolean set) {
    if (set) {
      key(key).append("true");
    }
    return this;
  }

  ReplayWriter by(Bot bot) {
    return put("player", bot.id);
  }

  ReplayWriter at(Bot bot) {
    return tenths("x", bot.x).tenths("y", bot.y);
  }

  ReplayWriter targetAt(Bot bot) {
    return tenths("target_x", bot.x).tenths("target_y", bot.y);
  }

  void end() throws IOException {
    if (isFull()) {
      text.setLength(lineStart);
      return;
    }
    text.append("}\n");
    written++;
    faults.strike(text, lineStart);
    if (text.length() >= FLUSH_CHARS) {
      flush();
    }
  }

  void flush() throws IOException {
    out.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }

  private ReplayWriter tenths(String key, double value) {
    long tenths = Math.round(value * 10);
    key(key).append(tenths / 10).append('.').append(tenths % 10);
    return this;
  }

  private StringBuilder key(String key) {
    return text.append(",\"").append(key).append("\":");
  }
}
