package dev.postgame.library.importing;

import dev.postgame.engine.Checksums;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Event;
import dev.postgame.output.json.Json;
import dev.postgame.table.EventFields;
import dev.postgame.table.StoredColumn;
import dev.postgame.timeline.EventStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** A match's events in order, each as its time and a hash, to be compared with another's. */
final class EventHashes {
  /** Of the events in the time that both matches cover. */
  static final double MOST_CORRECTED = 0.1;

  private static final int SLICE_EVENTS = 4096;
  private static final List<StoredColumn<Event>> FIELDS =
      EventFields.ALL.stream()
          .filter(field -> !List.of("file", "line").contains(field.name()))
          .toList();

  private final long[] times;
  private final long[] hashes;
  private final boolean hasEnd;

  private EventHashes(long[] times, long[] hashes, String lastType) {
    this.hasEnd = lastType.equals("match_end");
    this.times = times;
    this.hashes = hashes;
  }

  static EventHashes of(EventStore events) {
    long[] times = new long[Math.toIntExact(events.size())];
    long[] hashes = new long[times.length];
    String lastType = "";
    for (int i = 0; i < times.length; ) {
      for (Event event : events.slice(i, Math.min(times.length, (long) i + SLICE_EVENTS))) {
        for (StoredColumn<Event> field : FIELDS) {
          Object value = field.value().apply(event);
          hashes[i] = Checksums.next(hashes[i], value instanceof Map ? Json.text(value) : value);
        }
        times[i++] = event.t();
        lastType = event.type();
      }
    }
    return new EventHashes(times, hashes, lastType);
  }

  static EventHashes ofStored(Connection db, String key) throws SQLException {
    LongStream.Builder times = LongStream.builder();
    LongStream.Builder hashes = LongStream.builder();
    AtomicReference<String> lastType = new AtomicReference<>("");
    Sql.each(
        db,
        FIELDS.stream()
            .map(field -> Sql.name(field.name()))
            .collect(
                Collectors.joining(
                    ", ", "SELECT ", " FROM events WHERE match_key = ? ORDER BY seq")),
        row -> {
          long hash = 0;
          for (int column = 1; column <= FIELDS.size(); column++) {
            Object value = row.getObject(column);
            hash =
                Checksums.next(
                    hash, value == null || value instanceof Number ? value : value.toString());
          }
          times.add(row.getLong("t"));
          lastType.set(row.getString("type"));
          hashes.add(hash);
        },
        key);
    return new EventHashes(
        times.build().toArray(), hashes.build().toArray(), String.valueOf(lastType.get()));
  }

  int size() {
    return hashes.length;
  }

  EventSketch sketch() {
    return EventSketch.of(hashes);
  }

  /** Returns whether these are the first events of the other, which has more. */
  boolean begin(EventHashes other) {
    // A reader may add an end to a log that was cut off, at the time of its last event.
    boolean mayBeCut = hasEnd && size() > 1 && times[size() - 1] == times[size() - 2];
    int sure = mayBeCut ? size() - 1 : size();
    return size() < other.size() && Arrays.equals(hashes, 0, sure, other.hashes, 0, sure);
  }

  boolean equalInOrder(EventHashes other) {
    return Arrays.equals(hashes, other.hashes);
  }

  boolean areAllIn(EventHashes other) {
    return sharedWith(other) == size();
  }

  /** Returns whether nearly all events are equal, for as long as both matches go on. */
  boolean nearlyEqual(EventHashes other) {
    int compared = Math.max(size() - after(other), other.size() - other.after(this));
    return compared > 0 && compared - sharedWith(other) <= compared * MOST_CORRECTED;
  }

  /** Returns whether these go on after the other's end, and by more than the other's changes. */
  boolean outlast(EventHashes other) {
    return after(other) > other.size() - sharedWith(other);
  }

  private int after(EventHashes other) {
    long end = other.size() == 0 ? -1 : other.times[other.size() - 1];
    return (int) Arrays.stream(times).filter(time -> time > end).count();
  }

  private int sharedWith(EventHashes other) {
    long[] own = Arrays.stream(hashes).sorted().toArray();
    long[] theirs = Arrays.stream(other.hashes).sorted().toArray();
    int shared = 0;
    for (int i = 0, j = 0; i < own.length && j < theirs.length; ) {
      int order = Long.compare(own[i], theirs[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared;
  }
}
