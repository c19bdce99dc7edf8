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

  private int size;
  private long[] times = {};
  private long[] lines = {};
  private int[] kinds = {};
  private int[] actors = {};
  private int[] targets = {};
  private int[] teams = {};
  private int[] files = {};
  private int[] flags = {};
  private double[] amounts = {};
  private double[] healths = {};
  private double[] xs = {};
  private double[] ys = {};
  private double[] zs = {};
  private double[] targetXs = {};
  private double[] targetYs = {};
  private double[] targetZs = {};
  private @Nullable String[] weapons = {};
  private final Attributes attributes = new Attributes();

  /**
   * Starts an event that was read at this line, or byte offset, of the match's file with this
   * number.
   */
  public EventBatch add(long time, int kind, int file, long line) {
    if (size == times.length) {
      grow();
    }
    times[size] = time;
    kinds[size] = kind;
    files[size] = file;
    lines[size] = line;
    size++;
    return this;
  }

  /** Fills in the last event from another batch's, all but its time, kind, file and line. */
  public EventBatch copy(EventBatch from, int i) {
    by(from.actors[i]).on(from.targets[i]).forTeam(from.teams[i]).flagged(from.flags[i]);
    of(from.amounts[i]).leaving(from.healths[i]).with(from.weapons[i]);
    at(from.xs[i], from.ys[i], from.zs[i])
        .targetAt(from.targetXs[i], from.targetYs[i], from.targetZs[i]);
    from.forEachAttribute(i, this::put);
    return this;
  }

  public EventBatch by(int actor) {
    actors[size - 1] = actor;
    return this;
  }

  public EventBatch on(int target) {
    targets[size - 1] = target;
    return this;
  }

  /** Sets the team that scores, wins or is joined. */
  public EventBatch forTeam(int team) {
    teams[size - 1] = team;
    return this;
  }

  /** Sets the damage, healing, points or other amount. */
  public EventBatch of(double amount) {
    amounts[size - 1] = amount;
    return this;
  }

  /**
   * Sets the health afterwards: a hit's or heal's target's, a spawn's player's; a join's maximum.
   */
  public EventBatch leaving(double health) {
    healths[size - 1] = health;
    return this;
  }

  public EventBatch with(@Nullable String weapon) {
    weapons[size - 1] = weapon;
    return this;
  }

  public EventBatch flagged(int flag) {
    flags[size - 1] |= flag;
    return this;
  }

  public EventBatch at(double x, double y, double z) {
    xs[size - 1] = x;
    ys[size - 1] = y;
    zs[size - 1] = z;
    return this;
  }

  public EventBatch targetAt(double x, double y, double z) {
    targetXs[size - 1] = x;
    targetYs[size - 1] = y;
    targetZs[size - 1] = z;
    return this;
  }

  /** Adds a sparse attribute: a string, number or boolean, or a list of players' ids. */
  public EventBatch put(String key, Object value) {
    attributes.add(size - 1, key, value);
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
    return targets[i];
  }

  public int team(int i) {
    return teams[i];
  }

  public int file(int i) {
    return files[i];
  }

  public long line(int i) {
    return lines[i];
  }

  public int flags(int i) {
    return flags[i];
  }

  public boolean is(int i, int flag) {
    return (flags[i] & flag) != 0;
  }

  public double amount(int i) {
    return amounts[i];
  }

  public double health(int i) {
    return healths[i];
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
    return targetXs[i];
  }

  public double targetY(int i) {
    return targetYs[i];
  }

  public double targetZ(int i) {
    return targetZs[i];
  }

  public @Nullable String weapon(int i) {
    return weapons[i];
  }

  public @Nullable Object attribute(int i, String key) {
    return attributes.get(i, key);
  }

  public void forEachAttribute(int i, BiConsumer<String, Object> action) {
    attributes.forEach(i, action);
  }

  public void clear() {
    blank(0, size);
    attributes.clear();
    size = 0;
  }

  private void blank(int from, int to) {
    for (int[] column : new int[][] {actors, targets, teams}) {
      Arrays.fill(column, from, to, Roster.NONE);
    }
    for (double[] column :
        new double[][] {amounts, healths, xs, ys, zs, targetXs, targetYs, targetZs}) {
      Arrays.fill(column, from, to, Double.NaN);
    }
    Arrays.fill(flags, from, to, 0);
    Arrays.fill(weapons, from, to, null);
  }

  private void grow() {
    int capacity = Math.max(64, size * 2);
    times = Arrays.copyOf(times, capacity);
    lines = Arrays.copyOf(lines, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
    actors = Arrays.copyOf(actors, capacity);
    targets = Arrays.copyOf(targets, capacity);
    teams = Arrays.copyOf(teams, capacity);
    files = Arrays.copyOf(files, capacity);
    flags = Arrays.copyOf(flags, capacity);
    amounts = Arrays.copyOf(amounts, capacity);
    healths = Arrays.copyOf(healths, capacity);
    xs = Arrays.copyOf(xs, capacity);
    ys = Arrays.copyOf(ys, capacity);
    zs = Arrays.copyOf(zs, capacity);
    targetXs = Arrays.copyOf(targetXs, capacity);
    targetYs = Arrays.copyOf(targetYs, capacity);
    targetZs = Arrays.copyOf(targetZs, capacity);
    weapons = Arrays.copyOf(weapons, capacity);
    blank(size, capacity);
  }
}
