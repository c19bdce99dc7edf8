package dev.postgame.serve.live;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.MatchResult;
import dev.postgame.model.Report;
import dev.postgame.serve.live.follow.FoundMatch;
import dev.postgame.serve.live.follow.WatchedFile;
import dev.postgame.spi.MatchIdentity;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Enough of a match at one time to know it again in a later reading, or in the library.
 *
 * @param remarks what may change beside its key, such as its problems
 */
record MatchState(
    String key,
    String game,
    String id,
    @Nullable Instant start,
    long durationMs,
    MatchIdentity identity,
    List<WatchedFile> files,
    boolean underWay,
    List<Object> remarks) {

  static MatchState of(FoundMatch found) {
    MatchResult result = found.result();
    Report report = result.report();
    return new MatchState(
        result.key(),
        report.game(),
        report.id(),
        report.startedAt(),
        requireNonNullElse(report.durationMs(), 0L),
        result.identity(),
        found.files(),
        found.underWay(),
        List.of(report.events(), report.problems().counts()));
  }

  /** An EVE fight gets another id as it turns out to be a match, and any as its log is renamed. */
  boolean isSameMatchAs(MatchState other) {
    if (!game.equals(other.game)) {
      return false;
    }
    if (Collections.disjoint(files, other.files)) {
      return key.equals(other.key)
          || (identity.proof() == MatchIdentity.Proof.NONE
              && !Collections.disjoint(identity.anchors(), other.identity.anchors()));
    }
    return id.equals(other.id) || (isKnownByTime() && overlaps(other));
  }

  boolean isKnownByTime() {
    return identity.proof() == MatchIdentity.Proof.OVERLAP;
  }

  /** A fight has no length until its second second. */
  private boolean overlaps(MatchState other) {
    return start != null
        && other.start != null
        && start.isBefore(other.start.plusMillis(Math.max(1, other.durationMs)))
        && other.start.isBefore(start.plusMillis(Math.max(1, durationMs)));
  }
}
