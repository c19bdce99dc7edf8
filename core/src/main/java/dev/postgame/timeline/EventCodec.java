package dev.postgame.timeline;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import dev.postgame.engine.VarInts;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs events into bytes, and back, without loss. An event is a mask of the fields that it has,
 * then those fields as variable-length integers.
 */
final class EventCodec {
  private static final int NUMBERS = 8;
  private static final int POSITION = 0b111;
  private static final int TARGET = 1 << NUMBERS;
  private static final int TEAM = TARGET << 1;
  private static final int WEAPON = TEAM << 1;
  private static final int FLAGS = WEAPON << 1;
  private static final int FILE = FLAGS << 1;
  private static final int ATTRIBUTES = FILE << 1;

  /** Most logged numbers have three decimals at most, and so are short as whole thousandths. */
  private static final double SCALE = 1000;

  private static final long UNSCALED = 1;

  private final List<Object> constants = new ArrayList<>();
  private final Map<Object, Integer> constantNumbers = new HashMap<>();
  private final double[] numbers = new double[NUMBERS];
  private final List<Object> attributes = new ArrayList<>();
  private ByteBuffer out = ByteBuffer.allocate(1 << 14);
  private long lastTime;
  private long lastLine;

  void write(EventBatch events, int i) {
    if (events.isBare(i)) {
      writeBare(events, i);
      return;
    }
    numbers[0] = events.x(i);
    numbers[1] = events.y(i);
    numbers[2] = events.z(i);
    numbers[3] = events.amount(i);
    numbers[4] = events.health(i);
    numbers[5] = events.targetX(i);
    numbers[6] = events.targetY(i);
    numbers[7] = events.targetZ(i);
    attributes.clear();
    events.forEachAttribute(i, (key, value) -> Collections.addAll(attributes, key, value));
    String weapon = events.weapon(i);
    int mask =
        (events.target(i) == Roster.NONE ? 0 : TARGET)
            | (events.team(i) == Roster.NONE ? 0 : TEAM)
            | (weapon == null ? 0 : WEAPON)
            | (events.flags(i) == 0 ? 0 : FLAGS)
            | (events.file(i) == 0 ? 0 : FILE)
            | (attributes.isEmpty() ? 0 : ATTRIBUTES);
    for (int n = 0; n < NUMBERS; n++) {
      mask |= Double.isNaN(numbers[n]) ? 0 : 1 << n;
    }
    put(mask);
    put(events.time(i) - lastTime);
    put(events.kind(i));
    putIf(mask & FILE, events.file(i));
    put(zigzag(events.line(i) - lastLine));
    put(events.actor(i) + 1L);
    putIf(mask & TARGET, events.target(i));
    putIf(mask & TEAM, events.team(i));
    putIf(mask & FLAGS, events.flags(i));
    putIf(mask & WEAPON, weapon == null ? 0 : constant(weapon));
    for (double number : numbers) {
      putNumber(number);
    }
    putIf(mask & ATTRIBUTES, attributes.size() / 2);
    attributes.forEach(keyOrValue -> put(constant(keyOrValue)));
    lastTime = events.time(i);
    lastLine = events.line(i);
  }

  /** Most events are moves, which need no look at the other fields. */
  private void writeBare(EventBatch events, int i) {
    put(
        (Double.isNaN(events.x(i)) ? 0 : 1)
            | (Double.isNaN(events.y(i)) ? 0 : 2)
            | (Double.isNaN(events.z(i)) ? 0 : 4));
    put(events.time(i) - lastTime);
    put(events.kind(i));
    put(zigzag(events.line(i) - lastLine));
    put(events.actor(i) + 1L);
    putNumber(events.x(i));
    putNumber(events.y(i));
    putNumber(events.z(i));
    lastTime = events.time(i);
    lastLine = events.line(i);
  }

  /** Returns the events written since the last call, as bytes that can be read alone. */
  byte[] take() {
    byte[] bytes = Arrays.copyOf(out.array(), out.position());
    out.clear();
    lastTime = 0;
    lastLine = 0;
    return bytes;
  }

  EventBatch read(byte[] bytes, int count) {
    EventBatch events = new EventBatch(count);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    long time = 0;
    long line = 0;
    while (in.hasRemaining()) {
      int mask = (int) VarInts.get(in);
      time += VarInts.get(in);
      int kind = (int) VarInts.get(in);
      int file = getIf(in, mask & FILE, 0);
      line += unzigzag(VarInts.get(in));
      events.add(time, kind, file, line).by((int) VarInts.get(in) - 1);
      if ((mask & ~POSITION) == 0) {
        readPosition(in, mask, events);
      } else {
        readRest(in, mask, events);
      }
    }
    return events;
  }

  private static void readPosition(ByteBuffer in, int mask, EventBatch events) {
    events.at(getNumber(in, mask, 0), getNumber(in, mask, 1), getNumber(in, mask, 2));
  }

  private void readRest(ByteBuffer in, int mask, EventBatch events) {
    events
        .on(getIf(in, mask & TARGET, Roster.NONE))
        .forTeam(getIf(in, mask & TEAM, Roster.NONE))
        .flagged(getIf(in, mask & FLAGS, 0));
    events.with((mask & WEAPON) == 0 ? null : (String) constants.get((int) VarInts.get(in)));
    readPosition(in, mask, events);
    events.of(getNumber(in, mask, 3)).leaving(getNumber(in, mask, 4));
    events.targetAt(getNumber(in, mask, 5), getNumber(in, mask, 6), getNumber(in, mask, 7));
    for (int left = getIf(in, mask & ATTRIBUTES, 0); left > 0; left--) {
      events.put(
          (String) constants.get((int) VarInts.get(in)), constants.get((int) VarInts.get(in)));
    }
  }

  private int constant(Object value) {
    return constantNumbers.computeIfAbsent(
        value,
        added -> {
          constants.add(added);
          return constants.size() - 1;
        });
  }

  private void putNumber(double number) {
    if (Double.isNaN(number)) {
      return;
    }
    long scaled = Math.round(number * SCALE);
    if (Math.abs(number) < 1e12 && Double.compare(scaled / SCALE, number) == 0) {
      put(zigzag(scaled) << 1);
    } else {
      put(UNSCALED);
      out.putDouble(number);
    }
  }

  private static double getNumber(ByteBuffer in, int mask, int n) {
    if ((mask & (1 << n)) == 0) {
      return Double.NaN;
    }
    long value = VarInts.get(in);
    return value == UNSCALED ? in.getDouble() : unzigzag(value >>> 1) / SCALE;
  }

  private void putIf(int present, int value) {
    if (present != 0) {
      put(value);
    }
  }

  private static int getIf(ByteBuffer in, int present, int otherwise) {
    return present == 0 ? otherwise : (int) VarInts.get(in);
  }

  private void put(long value) {
    out = VarInts.put(out, value);
  }

  private static long zigzag(long value) {
    return (value << 1) ^ (value >> 63);
  }

  private static long unzigzag(long value) {
    return (value >>> 1) ^ -(value & 1);
  }
}
