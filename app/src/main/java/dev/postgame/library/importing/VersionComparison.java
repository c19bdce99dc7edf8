package dev.postgame.library.importing;

import dev.postgame.library.importing.StoredVersions.Stored;
import dev.postgame.spi.MatchIdentity.Proof;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what stored matches are to one that comes in, by the rule in docs/library.md. */
final class VersionComparison {
  /** What a stored match is to the incoming one. */
  enum Verdict {
    /** The same match, of which the incoming one is a fuller or newer version. */
    OUTDATED,
    /** The same match, with a few events that the incoming one changes. */
    CORRECTED,
    /** The same match, in a fuller version. */
    FULLER,
    /** Alike, but not shown to be the same. */
    DOUBTFUL,
    OTHER
  }

  interface StoredEvents {
    EventHashes of(String key) throws SQLException;
  }

  /** Without an anchor in common, fewer equal events may be chance. */
  private static final int LEAST_EQUAL_EVENTS = 10;

  /** Each costs a query. */
  private static final int MOST_FETCHED = 4;

  private record Likely(Stored stored, int agreement) {}

  private final IncomingMatch match;
  private final MatchVersion own;
  private final StoredEvents storedEvents;
  private final Predicate<Stored> isFromTheseLogs;
  private final Map<Verdict, List<Stored>> verdicts = new EnumMap<>(Verdict.class);
  private @Nullable EventHashes ownEvents;
  private @Nullable EventSketch ownSketch;

  /** The predicate tells which stored matches came from the same logs, grown or not. */
  VersionComparison(
      IncomingMatch match, StoredEvents storedEvents, Predicate<Stored> isFromTheseLogs) {
    this.match = match;
    this.own = match.version();
    this.storedEvents = storedEvents;
    this.isFromTheseLogs = isFromTheseLogs;
  }

  void judge(Collection<Stored> candidates) throws SQLException {
    List<Likely> likely = new ArrayList<>();
    for (Stored stored : candidates) {
      Verdict verdict = byLogs(stored);
      int agreement = verdict == null ? agreement(stored) : -1;
      if (agreement >= 0) {
        likely.add(new Likely(stored, agreement));
      } else {
        give(stored, verdict == null ? byAnchor(stored.version) : verdict);
      }
    }
    likely.sort(Comparator.comparingInt(Likely::agreement).reversed());
    for (int i = 0; i < likely.size(); i++) {
      Stored stored = likely.get(i).stored();
      Verdict verdict = i < MOST_FETCHED ? byEvents(stored.version) : null;
      give(stored, verdict == null ? byAnchor(stored.version) : verdict);
    }
  }

  List<Stored> thatAre(Verdict verdict) {
    return verdicts.getOrDefault(verdict, List.of());
  }

  /** Returns the incoming match's sketch, if one was needed. */
  @Nullable EventSketch sketchIfMade() {
    return ownSketch;
  }

  private void give(Stored stored, Verdict verdict) {
    verdicts.computeIfAbsent(verdict, unused -> new ArrayList<>()).add(stored);
  }

  /** Returns null if the events must decide. */
  private @Nullable Verdict byLogs(Stored stored) {
    MatchVersion other = stored.version;
    if (isProvenBy(Proof.OVERLAP, other) && own.startMs() != null && other.startMs() != null) {
      return !other.overlaps(own)
          ? Verdict.OTHER
          : isFromTheseLogs.test(stored) ? Verdict.OUTDATED : byMergedLogs(other);
    }
    if (isProvenBy(Proof.NONE, other)) {
      boolean sameLogs = isFromTheseLogs.test(stored);
      return hadMoreFiles(other, sameLogs) ? Verdict.FULLER : sameLogs ? Verdict.OUTDATED : null;
    }
    if (other.supersedes(own)) {
      return Verdict.FULLER;
    }
    // An id tells the matches of one file apart. They may rightly have other events than before: a
    // server restores a round, or a flag is changed.
    return own.supersedes(other) || (other.id().equals(own.id()) && isFromTheseLogs.test(stored))
        ? Verdict.OUTDATED
        : null;
  }

  /** A file may add to a match without adding events, as a video or a robot's log does. */
  private boolean hadMoreFiles(MatchVersion other, boolean sameLogs) {
    if (hasMoreLogs(other, own) && !own.superseded().containsAll(other.superseded())) {
      return true;
    }
    return other.files() > own.files()
        && other.events() >= own.events()
        && (sameLogs || other.isFromSchema1() || hasMoreLogs(other, own));
  }

  /** If each of two overlapping matches has a log that the other lacks, neither can go. */
  private Verdict byMergedLogs(MatchVersion other) {
    if (other.isFromSchema1()) {
      return other.files() > own.files() || isLonger(other) ? Verdict.FULLER : Verdict.OUTDATED;
    }
    Set<Long> heads = other.logs().stream().map(FileContent::head).collect(Collectors.toSet());
    boolean bringsALog = !own.logs().stream().map(FileContent::head).allMatch(heads::contains);
    if (match.job().lackALogOf(other)) {
      return bringsALog ? Verdict.DOUBTFUL : Verdict.FULLER;
    }
    return !bringsALog && other.events() > own.events() ? Verdict.FULLER : Verdict.OUTDATED;
  }

  private @Nullable Verdict byEvents(MatchVersion other) throws SQLException {
    EventHashes ours = ownEvents();
    EventHashes theirs = storedEvents.of(other.key());
    boolean anchored = sharesAnchor(other);
    if (anchored || Math.min(ours.size(), theirs.size()) >= LEAST_EQUAL_EVENTS) {
      if (ours.begin(theirs) || (anchored && hasMoreLogs(other, own) && ours.areAllIn(theirs))) {
        return Verdict.FULLER;
      }
      if (theirs.begin(ours)) {
        return Verdict.OUTDATED;
      }
    }
    // An earlier release kept fewer kinds of event.
    if (anchored
        && (other.isFromSchema1() || hasMoreLogs(own, other) || ours.equalInOrder(theirs))
        && theirs.areAllIn(ours)) {
      return Verdict.OUTDATED;
    }
    if (!hasSameLineUp(other) || !ours.nearlyEqual(theirs)) {
      return null;
    }
    return theirs.outlast(ours)
        ? Verdict.FULLER
        : ours.outlast(theirs) ? Verdict.OUTDATED : Verdict.CORRECTED;
  }

  /** Decides where the events have shown nothing. */
  private Verdict byAnchor(MatchVersion other) {
    if (isProvenBy(Proof.NONE, other)) {
      return isLonger(other) ? Verdict.FULLER : Verdict.OUTDATED;
    }
    return other.id().equals(own.id()) || hasSameLineUp(other) ? Verdict.DOUBTFUL : Verdict.OTHER;
  }

  /** Returns -1 if their events cannot be alike enough, and else more the likelier they are. */
  private int agreement(Stored stored) throws SQLException {
    if (ownSketch == null) {
      ownSketch = ownEvents().sketch();
    }
    EventSketch ours = ownSketch;
    EventSketch theirs = stored.sketch;
    if (theirs == null) {
      theirs = storedEvents.of(stored.version.key()).sketch();
      stored.sketch = theirs;
    }
    double lacked = hasSameLineUp(stored.version) ? EventHashes.MOST_CORRECTED : 0;
    return stored.version.events() <= own.events()
        ? theirs.agreement(ours, lacked)
        : ours.agreement(theirs, lacked);
  }

  private EventHashes ownEvents() {
    if (ownEvents == null) {
      ownEvents = EventHashes.of(match.events());
    }
    return ownEvents;
  }

  private boolean isProvenBy(Proof proof, MatchVersion other) {
    return match.match().identity().proof() == proof && sharesAnchor(other);
  }

  private boolean sharesAnchor(MatchVersion other) {
    return !Collections.disjoint(own.anchors(), other.anchors());
  }

  /** Returns whether they have the same stated start, map and roster. */
  private boolean hasSameLineUp(MatchVersion other) {
    return own.startMs() != null
        && own.setting().equals(other.setting())
        && (own.roster().equals(other.roster()) || sharesAnchor(other));
  }

  private boolean isLonger(MatchVersion other) {
    return other.durationMs() == own.durationMs()
        ? other.events() > own.events()
        : other.durationMs() > own.durationMs();
  }

  private static boolean hasMoreLogs(MatchVersion first, MatchVersion second) {
    return first.logs().size() > second.logs().size() && !second.logs().isEmpty();
  }
}
