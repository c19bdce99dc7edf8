package dev.postgame.library;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Knows which stored matches are the same match as one that comes in, perhaps longer or shorter.
 */
final class Kinship {
  /** A stored match. */
  record Stored(String key, String opening, long events) {}

  private final Connection db;
  private final Appenders pending;
  private final Set<String> keys = new HashSet<>();
  private final Map<String, List<Stored>> byAnchor = new HashMap<>();

  Kinship(Connection db, Appenders pending) throws SQLException {
    this.db = db;
    this.pending = pending;
    keys.addAll(Sql.strings(db, "SELECT match_key FROM matches"));
    Sql.each(
        db,
        "SELECT anchor, match_key, opening, events FROM anchors",
        row ->
            add(row.getString(1), new Stored(row.getString(2), row.getString(3), row.getLong(4))));
  }

  boolean has(String key) {
    return keys.contains(key);
  }

  void add(Incoming match) {
    keys.add(match.key());
    match
        .anchors()
        .forEach(
            anchor -> add(anchor, new Stored(match.key(), match.opening(), match.events().size())));
  }

  void remove(String key) {
    keys.remove(key);
  }

  /**
   * Returns the stored versions of a match; {@code fromSameFiles} are the keys that its files gave
   * before they changed.
   */
  List<Stored> versionsOf(Incoming match, Set<String> fromSameFiles) throws SQLException {
    Set<Stored> candidates = new LinkedHashSet<>();
    match.anchors().forEach(anchor -> candidates.addAll(byAnchor.getOrDefault(anchor, List.of())));
    List<Stored> versions = new ArrayList<>();
    for (Stored stored : candidates) {
      boolean corrected =
          fromSameFiles.contains(stored.key) && stored.opening.equals(match.opening());
      if (has(stored.key)
          && (!match.match().identity().byEvents() || corrected || beginAlike(stored, match))) {
        versions.add(stored);
      }
    }
    return versions;
  }

  /** Returns whether the shorter one's events are the first events of the longer one. */
  private boolean beginAlike(Stored stored, Incoming match) throws SQLException {
    long shared = Math.min(stored.events, match.events().size());
    if (shared >= Incoming.OPENING_EVENTS && !stored.opening.equals(match.opening())) {
      return false;
    }
    String incoming = Incoming.digestOfFirst(match.events(), shared);
    if (stored.events <= Incoming.OPENING_EVENTS && stored.events == shared) {
      return incoming.equals(stored.opening);
    }
    pending.flush();
    Digest digest = new Digest();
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
