package dev.postgame.timeline;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import dev.postgame.engine.VarInts;
import java.util.ArrayList;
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
  private final VarInts out = new VarInts();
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
    out.put(mask);
    out.put(events.time(i) - lastTime);
    out.put(events.kind(i));
    putIf(mask & FILE, events.file(i));
    out.put(zigzag(events.line(i) - lastLine));
    out.put(events.actor(i) + 1L);
    putIf(mask & TARGET, events.target(i));
    putIf(mask & TEAM, events.team(i));
    putIf(mask & FLAGS, events.flags(i));
    putIf(mask & WEAPON, weapon == null ? 0 : constant(weapon));
    for (double number : numbers) {
      putNumber(number);
    }
    putIf(mask & ATTRIBUTES, attributes.size() / 2);
    attributes.forEach(keyOrValue -> out.put(constant(keyOrValue)));
    lastTime = events.time(i);
    lastLine = events.line(i);
  }

  /** Most events are moves, which need no look at the other fields. */
  private void writeBare(EventBatch events, int i) {
    out.put(
        (Double.isNaN(events.x(i)) ? 0 : 1)
            | (Double.isNaN(events.y(i)) ? 0 : 2)
            | (Double.isNaN(events.z(i)) ? 0 : 4));
    out.put(events.time(i) - lastTime);
    out.put(events.kind(i));
    out.put(zigzag(events.line(i) - lastLine));
    out.put(events.actor(i) + 1L);
    putNumber(events.x(i));
    putNumber(events.y(i));
    putNumber(events.z(i));
    lastTime = events.time(i);
    lastLine = events.line(i);
  }

  /** Returns the events written since the last call, as bytes that can be read alone. */
  byte[] take() {
    lastTime = 0;
    lastLine = 0;
    return out.take();
  }

  /** Adds the events from one number up to another to a batch, which is empty unless from 0. */
  void read(byte[] bytes, int from, int to, EventBatch events) {
    VarInts in = new VarInts(bytes);
    long time = 0;
    long line = 0;
    for (int i = 0; i < to; i++) {
      int mask = (int) in.next();
      time += in.next();
      int kind = (int) in.next();
      int file = getIf(in, mask & FILE, 0);
      line += unzigzag(in.next());
      events.add(time, kind, file, line).by((int) in.next() - 1);
      if ((mask & ~POSITION) == 0) {
        readPosition(in, mask, events);
      } else {
        readRest(in, mask, events);
      }
      if (i < from) {
        events.clear();
      }
    }
  }

  private static void readPosition(VarInts in, int mask, EventBatch events) {
    events.at(getNumber(in, mask, 0), getNumber(in, mask, 1), getNumber(in, mask, 2));
  }

  private void readRest(VarInts in, int mask, EventBatch events) {
    events
        .on(getIf(in, mask & TARGET, Roster.NONE))
        .forTeam(getIf(in, mask & TEAM, Roster.NONE))
        .flagged(getIf(in, mask & FLAGS, 0));
    events.with((mask & WEAPON) == 0 ? null : (String) constants.get((int) in.next()));
    readPosition(in, mask, events);
    events.of(getNumber(in, mask, 3)).leaving(getNumber(in, mask, 4));
    events.targetAt(getNumber(in, mask, 5), getNumber(in, mask, 6), getNumber(in, mask, 7));
    for (int left = getIf(in, mask & ATTRIBUTES, 0); left > 0; left--) {
      events.put((String) constants.get((int) in.next()), constants.get((int) in.next()));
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
    long scaled = (long) Math.rint(number * SCALE);
    if (Math.abs(number) < 1e12 && Double.compare(scaled / SCALE, number) == 0) {
      out.put(zigzag(scaled) << 1);
    } else {
      out.put(UNSCALED);
      out.put(Double.doubleToRawLongBits(number));
    }
  }

  private static double getNumber(VarInts in, int mask, int n) {
    if ((mask & (1 << n)) == 0) {
      return Double.NaN;
    }
    long value = in.next();
    return value == UNSCALED ? Double.longBitsToDouble(in.next()) : unzigzag(value >>> 1) / SCALE;
  }

  private void putIf(int present, int value) {
    if (present != 0) {
      out.put(value);
    }
  }

  private static int getIf(VarInts in, int present, int otherwise) {
    return present == 0 ? otherwise : (int) in.next();
  }

  private static long zigzag(long value) {
    return (value << 1) ^ (value >> 63);
  }

  private static long unzigzag(long value) {
    return (value >>> 1) ^ -(value & 1);
  }
}
