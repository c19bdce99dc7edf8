package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.library.store.Sql;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.table.ShortHash;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Passes a match's lasting id to its replacement. Where a fight is cut up or several are joined,
 * the largest overlap has it.
 */
final class MatchUids {
  /** A match that this import has replaced, and which match has its id so far. */
  private record Inheritance(MatchVersion replaced, String uid, String heir, long sharedMs) {}

  private final Connection db;
  private final Appenders pending;
  private final Map<String, String> byKey = new HashMap<>();
  private final Set<String> used = new HashSet<>();
  private final Map<String, Set<String>> replacedByAnchor = new HashMap<>();
  private final Map<String, Inheritance> inheritances = new HashMap<>();

  MatchUids(Connection db, Appenders pending) throws SQLException {
    this.db = db;
    this.pending = pending;
    Sql.each(
        db,
        "SELECT match_key, match_uid FROM matches",
        row -> byKey.put(row.getString(1), row.getString(2)));
    used.addAll(byKey.values());
  }

  String of(String key) {
    return byKey.getOrDefault(key, key);
  }

  /** Returns the id of a match that takes the place of these, of which there may be none. */
  String assign(IncomingMatch match, List<MatchVersion> replaced) throws SQLException {
    MatchVersion own = match.version();
    for (MatchVersion stored : replaced) {
      inheritances.put(stored.key(), new Inheritance(stored, of(stored.key()), "", Long.MIN_VALUE));
    }
    Set<String> candidates =
        replaced.stream().map(MatchVersion::key).collect(Collectors.toCollection(TreeSet::new));
    if (match.match().identity().proof() == MatchIdentity.Proof.OVERLAP) {
      own.anchors()
          .forEach(
              anchor ->
                  replacedByAnchor
                      .computeIfAbsent(anchor, unused -> new HashSet<>())
                      .addAll(candidates));
      own.anchors().stream()
          .flatMap(anchor -> requireNonNull(replacedByAnchor.get(anchor)).stream())
          .filter(key -> inheritance(key).replaced.overlaps(own))
          .forEach(candidates::add);
    }
    Optional<Inheritance> best =
        candidates.stream()
            .map(this::inheritance)
            .filter(each -> each.replaced.sharedMs(own) > each.sharedMs)
            .max(Comparator.comparingLong(each -> each.replaced.sharedMs(own)));
    String uid = best.isEmpty() ? fresh(match.key()) : best.get().uid;
    if (best.isPresent()) {
      disinherit(best.get().heir);
      inheritances.put(
          best.get().replaced.key(),
          new Inheritance(
              best.get().replaced, uid, match.key(), best.get().replaced.sharedMs(own)));
    }
    byKey.put(match.key(), uid);
    return uid;
  }

  private void disinherit(String key) throws SQLException {
    if (!key.isEmpty()) {
      byKey.put(key, fresh(key));
      pending.flush();
      Sql.run(db, "UPDATE matches SET match_uid = ? WHERE match_key = ?", of(key), key);
    }
  }

  /** The key itself, unless a match that once had it has passed it on. */
  private String fresh(String key) {
    return used.add(key) ? key : fresh(new ShortHash().add(key).text());
  }

  private Inheritance inheritance(String key) {
    return requireNonNull(inheritances.get(key));
  }
}
