package dev.postgame.engine;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A match that is being read. Its game fills in the roster, attaches listeners, adds events in
 * order of time, and finishes it.
 */
public final class OpenMatch {
  private static final int BATCH_SIZE = 512;

  private final RunSettings settings;
  private final ReportBuilder report;
  private final Consumer<OpenMatch> onFinish;
  private final Roster roster;
  private final EventKinds kinds = new EventKinds();
  private final List<String> files = new ArrayList<>();
  private final Map<String, Integer> fileNumbers = new HashMap<>();
  private final List<MatchListener> listeners = new ArrayList<>();
  private final EventBatch batch = new EventBatch();
  private MatchListener[][] listenersByKind = {};
  private final MatchListener[][] ofMovesByPhase = {{}, {}, {}};
  private MatchIdentity identity = MatchIdentity.CONTENT_ONLY;
  private final @Nullable Event[] shared = new Event[BATCH_SIZE];
  private boolean anyShared;
  private long lastTime;
  private long checksum;
  private boolean ended;

  public OpenMatch(ReportBuilder report, RunSettings settings, Consumer<OpenMatch> onFinish) {
    this.settings = settings;
    this.roster = new Roster(settings.teamAliases());
    this.report = report;
    this.onFinish = onFinish;
  }

  public RunSettings settings() {
    return settings;
  }

  public Roster roster() {
    return roster;
  }

  public EventKinds kinds() {
    return kinds;
  }

  public ReportBuilder report() {
    return report;
  }

  public ProblemLog problems() {
    return report.problems();
  }

  public MatchIdentity identity() {
    return identity;
  }

  public void identify(MatchIdentity identity) {
    this.identity = identity;
  }

  /** Returns a checksum of all the events, once the pass has ended. */
  public long eventChecksum() {
    long sum = checksum;
    for (int kind = 0; kind < kinds.size(); kind++) {
      sum = Checksums.next(sum, kinds.name(kind));
    }
    return sum;
  }

  /** Lists a file as one of the match's, and returns the number by which events name it. */
  public int file(String name) {
    Integer number = fileNumbers.get(name);
    if (number == null) {
      number = files.size();
      fileNumbers.put(name, number);
      files.add(name);
      report.file(name);
    }
    return number;
  }

  /** Returns the files by their numbers. */
  public List<String> files() {
    return Collections.unmodifiableList(files);
  }

  /**
   * Attaches a listener. Each event, and the end, goes to them phase by phase, and within one in
   * the order of attaching.
   */
  public <T extends MatchListener> T listen(T listener) {
    listeners.add(
        BinarySearch.first(listeners, other -> other.phase().compareTo(listener.phase()) > 0),
        listener);
    listenersByKind = new MatchListener[0][];
    return listener;
  }

  /**
   * Adds an event, to be filled in through the batch returned. Its time is at least the last one's,
   * and at least 0.
   */
  public EventBatch add(long time, int kind, int file, long line) {
    return batchAt(time).add(time, kind, file, line);
  }

  /** Like {@link #add}, for a move whose position is that of an event in another batch. */
  public void addMove(long time, int file, long line, int player, EventBatch from, int i) {
    batchAt(time).add(time, EventKinds.MOVE, file, line, player, from.x(i), from.y(i), from.z(i));
  }

  private EventBatch batchAt(long time) {
    if (time < lastTime) {
      throw outOfOrder(time);
    }
    if (batch.size() == BATCH_SIZE) {
      flush();
    }
    lastTime = time;
    return batch;
  }

  private IllegalStateException outOfOrder(long time) {
    return new IllegalStateException(
        "an event at " + time + " ms was added after one at " + lastTime + " ms");
  }

  /** Returns a batch's event as an object that can be kept. */
  public Event event(EventBatch events, int i) {
    if (events != batch) {
      return newEvent(events, i);
    }
    // Several listeners may keep the same event, and then share it.
    Event event = shared[i];
    if (event == null) {
      event = newEvent(events, i);
      shared[i] = event;
      anyShared = true;
    }
    return event;
  }

  private Event newEvent(EventBatch events, int i) {
    return new Event(
        events.time(i),
        kinds.name(events.kind(i)),
        roster.idOrNull(events.actor(i)),
        roster.idOrNull(events.target(i)),
        Double.isNaN(events.amount(i)) ? null : events.amount(i),
        position(events.x(i), events.y(i), events.z(i)),
        position(events.targetX(i), events.targetY(i), events.targetZ(i)),
        events.isBare(i) ? Map.of() : attributes(events, i),
        files.get(events.file(i)),
        events.line(i));
  }

  private Map<String, Object> attributes(EventBatch events, int i) {
    Map<String, Object> attributes = new LinkedHashMap<>();
    String weapon = events.weapon(i);
    if (weapon != null) {
      attributes.put("weapon", weapon);
    }
    if (events.team(i) != Roster.NONE) {
      attributes.put("team", roster.teamId(events.team(i)));
    }
    if (!Double.isNaN(events.health(i))) {
      attributes.put(events.kind(i) == EventKinds.JOIN ? "max_health" : "health", events.health(i));
    }
    if (events.is(i, EventBatch.HEADSHOT)) {
      attributes.put("headshot", true);
    }
    events.forEachAttribute(i, attributes::put);
    if (events.is(i, EventBatch.INFERRED)) {
      attributes.put("inferred", true);
    }
    return attributes.size() < 2 ? Map.copyOf(attributes) : Collections.unmodifiableMap(attributes);
  }

  /** Returns the position, or null if {@code x} is NaN. */
  public static @Nullable Position position(double x, double y, double z) {
    return Double.isNaN(x) ? null : new Position(x, y, Double.isNaN(z) ? null : z);
  }

  /**
   * Ends the pass at the report's duration, or else at the last event, and lets the listeners add
   * their results. A game calls it if it has more to add after them.
   */
  public void end() {
    if (!ended) {
      ended = true;
      flush();
      Long duration = report.durationMs();
      long endMs = duration == null ? lastTime : Math.max(duration, lastTime);
      listeners.forEach(listener -> listener.finish(endMs, report));
      // A stored timeline keeps its match, and need not keep the analyses.
      listeners.clear();
      Arrays.fill(ofMovesByPhase, new MatchListener[0]);
      listenersByKind = new MatchListener[0][];
    }
  }

  /** Ends the pass and hands over the report. */
  public void finish() {
    end();
    Map<String, String> aliased = roster.aliasedTeams();
    if (!aliased.isEmpty()) {
      report.detail(TeamAliases.DETAIL, "Teams in the log", aliased);
    }
    onFinish.accept(this);
  }

  private void flush() {
    if (listenersByKind.length < kinds.size()) {
      listenersByKind = new MatchListener[kinds.size()][];
      Arrays.setAll(
          listenersByKind,
          kind ->
              listeners.stream()
                  .filter(listener -> listener.wants(kind))
                  .toArray(MatchListener[]::new));
      Arrays.setAll(ofMovesByPhase, phase -> ofMoves(MatchListener.Phase.values()[phase]));
    }
    for (int i = passMoves(0); i < batch.size(); i = passMoves(i + 1)) {
      for (MatchListener listener : listenersByKind[batch.kind(i)]) {
        listener.on(batch, i);
      }
    }
    checksum = batch.checksum(checksum);
    batch.clear();
    if (anyShared) {
      Arrays.fill(shared, null);
      anyShared = false;
    }
  }

  private MatchListener[] ofMoves(MatchListener.Phase phase) {
    return Arrays.stream(listenersByKind[EventKinds.MOVE])
        .filter(listener -> listener.phase() == phase)
        .toArray(MatchListener[]::new);
  }

  /**
   * Passes on the moves from this event on, and returns the first other. Most events are moves and
   * few listeners of a phase want them, so a call of their own can be inlined.
   */
  private int passMoves(int from) {
    int i = from;
    for (; i < batch.size() && batch.kind(i) == EventKinds.MOVE; i++) {
      for (MatchListener listener : ofMovesByPhase[0]) {
        listener.on(batch, i);
      }
      for (MatchListener listener : ofMovesByPhase[1]) {
        listener.on(batch, i);
      }
      for (MatchListener listener : ofMovesByPhase[2]) {
        listener.on(batch, i);
      }
    }
    return i;
  }
}
