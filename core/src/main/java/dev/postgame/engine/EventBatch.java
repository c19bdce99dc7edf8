package dev.postgame.engine;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Events in reusable columns. {@link #add} starts an event and the setters fill in that last one;
 * getters take an event's index. An absent number is NaN, and an absent player or team {@link
 * Roster#NONE}. It grows as needed, so a reader can also hold a whole match in one.
 */
public final class EventBatch {
  public static final int HEADSHOT = 1;

  /** The log only implies this event. */
  public static final int INFERRED = 2;

  /** A death that the game's scoreboard does not count. It still ends a life. */
  public static final int UNCOUNTED = 4;

  private int size;
  private long[] times = {};
  private long[] lines = {};
  private int[] kinds = {};
  private int[] actors = {};
  private double[] xs = {};
  private double[] ys = {};
  private double[] zs = {};

  /** Each event's place in {@link #details}; most have none of their own, and share the first. */
  private int[] detailNumbers = {};

  private RareFields[] details = {new RareFields()};
  private int detailsUsed = 1;

  public EventBatch() {}

  /** Makes a batch that has room for so many events before it must grow. */
  public EventBatch(int capacity) {
    grow(capacity);
  }

  /**
   * Starts an event that was read at this line, or byte offset, of the match's file with this
   * number.
   */
  public EventBatch add(long time, int kind, int file, long line) {
    return add(time, kind, file, line, Roster.NONE, Double.NaN, Double.NaN, Double.NaN);
  }

  /** As above, with its actor and position, which is all that a move has. */
  public EventBatch add(
      long time, int kind, int file, long line, int actor, double x, double y, double z) {
    if (size == times.length) {
      grow(Math.max(64, size * 2));
    }
    times[size] = time;
    kinds[size] = kind;
    lines[size] = line;
    actors[size] = actor;
    xs[size] = x;
    ys[size] = y;
    zs[size] = z;
    detailNumbers[size++] = 0;
    if (file != 0) {
      lastDetails().file = file;
    }
    return this;
  }

  /** Fills in the last event from another batch's, all but its time, kind, file and line. */
  public EventBatch copy(EventBatch from, int i) {
    by(from.actors[i]).at(from.xs[i], from.ys[i], from.zs[i]);
    if (from.detailNumbers[i] != 0) {
      lastDetails().copyAllButFile(from.details(i));
    }
    return this;
  }

  public EventBatch by(int actor) {
    actors[size - 1] = actor;
    return this;
  }

  public EventBatch on(int target) {
    lastDetails().target = target;
    return this;
  }

  /** Sets the team that scores, wins or is joined. */
  public EventBatch forTeam(int team) {
    lastDetails().team = team;
    return this;
  }

  /** Sets the damage, healing, points or other amount. */
  public EventBatch of(double amount) {
    lastDetails().amount = amount;
    return this;
  }

  /**
   * Sets the health afterwards: a hit's or heal's target's, a spawn's player's; a join's maximum.
   */
  public EventBatch leaving(double health) {
    lastDetails().health = health;
    return this;
  }

  public EventBatch with(@Nullable String weapon) {
    lastDetails().weapon = weapon;
    return this;
  }

  public EventBatch flagged(int flag) {
    lastDetails().flags |= flag;
    return this;
  }

  public EventBatch at(double x, double y, double z) {
    xs[size - 1] = x;
    ys[size - 1] = y;
    zs[size - 1] = z;
    return this;
  }

  public EventBatch targetAt(double x, double y, double z) {
    lastDetails().targetX = x;
    lastDetails().targetY = y;
    lastDetails().targetZ = z;
    return this;
  }

  /** Adds a sparse attribute: a string, number or boolean, or a list or map of them. */
  public EventBatch put(String key, Object value) {
    lastDetails().put(key, value);
    return this;
  }

  public int size() {
    return size;
  }

  public long time(int i) {
    return times[i];
  }

  public int kind(int i) {
    return kinds[i];
  }

  public int actor(int i) {
    return actors[i];
  }

  public int target(int i) {
    return details(i).target;
  }

  public int team(int i) {
    return details(i).team;
  }

  public int file(int i) {
    return details(i).file;
  }

  public long line(int i) {
    return lines[i];
  }

  public int flags(int i) {
    return details(i).flags;
  }

  public boolean is(int i, int flag) {
    return (details(i).flags & flag) != 0;
  }

  public double amount(int i) {
    return details(i).amount;
  }

  public double health(int i) {
    return details(i).health;
  }

  public double x(int i) {
    return xs[i];
  }

  public double y(int i) {
    return ys[i];
  }

  public double z(int i) {
    return zs[i];
  }

  public double targetX(int i) {
    return details(i).targetX;
  }

  public double targetY(int i) {
    return details(i).targetY;
  }

  public double targetZ(int i) {
    return details(i).targetZ;
  }

  public @Nullable String weapon(int i) {
    return details(i).weapon;
  }

  public @Nullable Object attribute(int i, String key) {
    return details(i).attribute(key);
  }

  public void forEachAttribute(int i, BiConsumer<String, Object> action) {
    details(i).forEachAttribute(action);
  }

  /** Returns whether the event surely has no more than a time, kind, actor and position. */
  public boolean isBare(int i) {
    return detailNumbers[i] == 0;
  }

  /** Returns whether the event as an object may have another attribute than its weapon. */
  public boolean hasAttributesBesideWeapon(int i) {
    return !isBare(i) && details(i).hasAttributesBesideWeapon();
  }

  /** Returns a checksum continued over these events, but not over their files and lines. */
  long checksum(long before) {
    long sum = before;
    for (int i = 0; i < size; i++) {
      sum = Checksums.next(sum, times[i], (long) kinds[i] << Integer.SIZE ^ actors[i]);
      if (!Double.isNaN(xs[i])) {
        sum =
            Checksums.next(
                sum, Double.doubleToRawLongBits(xs[i]), Double.doubleToRawLongBits(ys[i]));
      }
      sum = Double.isNaN(zs[i]) ? sum : Checksums.next(sum, zs[i]);
      sum = isBare(i) ? sum : details(i).checksum(sum);
    }
    return sum;
  }

  public void clear() {
    detailsUsed = 1;
    size = 0;
  }

  private RareFields details(int i) {
    return details[detailNumbers[i]];
  }

  private RareFields lastDetails() {
    if (detailNumbers[size - 1] == 0) {
      addDetails();
    }
    return details(size - 1);
  }

  private void addDetails() {
    if (detailsUsed == details.length) {
      details = Arrays.copyOf(details, detailsUsed * 2);
    }
    if (details[detailsUsed] == null) {
      details[detailsUsed] = new RareFields();
    }
    details[detailsUsed].clear();
    detailNumbers[size - 1] = detailsUsed++;
  }

  private void grow(int capacity) {
    times = Arrays.copyOf(times, capacity);
    lines = Arrays.copyOf(lines, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
    actors = Arrays.copyOf(actors, capacity);
    xs = Arrays.copyOf(xs, capacity);
    ys = Arrays.copyOf(ys, capacity);
    zs = Arrays.copyOf(zs, capacity);
    detailNumbers = Arrays.copyOf(detailNumbers, capacity);
  }
}
