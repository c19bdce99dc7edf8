package dev.postgame.library.importing;

import dev.postgame.library.store.Sql;
import dev.postgame.table.ShortHash;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Knows which stored matches are the same match as one that comes in, perhaps longer or shorter.
 */
final class VersionFinder {
  /**
   * A stored match.
   *
   * @param files how many were read together to give it
   * @param startMs of the epoch; 0 if unknown
   */
  record Stored(
      String key, String opening, long events, long files, long startMs, long durationMs) {
    static Stored of(IncomingMatch match) {
      Instant start = match.report().startedAt();
      return new Stored(
          match.key(),
          match.opening(),
          match.events().size(),
          match.files().size(),
          start == null ? 0 : start.toEpochMilli(),
          Objects.requireNonNullElse(match.report().durationMs(), 0L));
    }

    long sharedMs(Stored other) {
      return Math.min(startMs + durationMs, other.startMs + other.durationMs)
          - Math.max(startMs, other.startMs);
    }

    /** One may begin as the other ends, but one without length belongs to whatever it touches. */
    boolean overlaps(Stored other) {
      long shared = sharedMs(other);
      return shared > 0 || (shared == 0 && Math.min(durationMs, other.durationMs) == 0);
    }
  }

  private final Connection db;
  private final Appenders pending;
  private final Set<String> keys = new HashSet<>();
  private final Map<String, List<Stored>> byAnchor = new HashMap<>();

  VersionFinder(Connection db, Appenders pending) throws SQLException {
    this.db = db;
    this.pending = pending;
    keys.addAll(Sql.strings(db, "SELECT match_key FROM matches"));
    Sql.each(
        db,
        "SELECT anchor, match_key, opening, events, files, epoch_ms(started_at), duration_ms FROM anchors JOIN matches USING (match_key)",
        row ->
            add(
                row.getString(1),
                new Stored(
                    row.getString(2),
                    row.getString(3),
                    row.getLong(4),
                    row.getLong(5),
                    row.getLong(6),
                    row.getLong(7))));
  }

  boolean has(String key) {
    return keys.contains(key);
  }

  void add(IncomingMatch match) {
    keys.add(match.key());
    Stored stored = Stored.of(match);
    match.anchors().forEach(anchor -> add(anchor, stored));
  }

  void remove(String key) {
    keys.remove(key);
  }

  /**
   * Returns the stored versions of a match; {@code fromSameFiles} are the keys that its files gave
   * before they changed.
   */
  List<Stored> versionsOf(IncomingMatch match, Set<String> fromSameFiles) throws SQLException {
    Set<Stored> candidates = new LinkedHashSet<>();
    match.anchors().forEach(anchor -> candidates.addAll(byAnchor.getOrDefault(anchor, List.of())));
    List<Stored> versions = new ArrayList<>();
    for (Stored stored : candidates) {
      if (has(stored.key) && isProven(stored, match, fromSameFiles)) {
        versions.add(stored);
      }
    }
    return versions;
  }

  private boolean isProven(Stored stored, IncomingMatch match, Set<String> fromSameFiles)
      throws SQLException {
    return switch (match.match().identity().proof()) {
      case NONE -> true;
      case OVERLAP -> stored.overlaps(Stored.of(match));
      case SAME_START ->
          (fromSameFiles.contains(stored.key) && stored.opening.equals(match.opening()))
              || beginAlike(stored, match);
    };
  }

  /** Returns whether the shorter one's events are the first events of the longer one. */
  private boolean beginAlike(Stored stored, IncomingMatch match) throws SQLException {
    long shared = Math.min(stored.events, match.events().size());
    if (shared >= IncomingMatch.OPENING_EVENTS && !stored.opening.equals(match.opening())) {
      return false;
    }
    String incoming = IncomingMatch.digestOfFirst(match.events(), shared);
    if (stored.events <= IncomingMatch.OPENING_EVENTS && stored.events == shared) {
      return incoming.equals(stored.opening);
    }
    pending.flush();
    ShortHash digest = new ShortHash();
    Sql.each(
        db,
        "SELECT t, type, player, target, amount, x, y FROM events WHERE match_key = ? AND seq <= ? ORDER BY seq",
        row ->
            digest.addEvent(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                (Double) row.getObject(5),
                (Double) row.getObject(6),
                (Double) row.getObject(7)),
        stored.key,
        shared);
    return incoming.equals(digest.text());
  }

  private void add(String anchor, Stored stored) {
    byAnchor.computeIfAbsent(anchor, unused -> new ArrayList<>()).add(stored);
  }
}
