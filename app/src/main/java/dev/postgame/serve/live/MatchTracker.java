package dev.postgame.serve.live;

import dev.postgame.serve.live.follow.FoundMatch;
import dev.postgame.serve.live.follow.LogFollower;
import dev.postgame.serve.live.follow.WatchedFile;
import dev.postgame.table.ShortHash;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Knows each match from one reading to the next. One is live from when it is seen under way until
 * its end is in the library, so that it is never missing from the list.
 */
final class MatchTracker {
  /**
   * A match that the library may not have as it is.
   *
   * @param link its key for as long as it is live, and for good
   * @param firstKey the library may have it under this, from before it was watched
   */
  record Unstored(
      String link,
      String firstKey,
      Instant firstSeen,
      MatchState state,
      FoundMatch found,
      boolean live,
      boolean playing) {}

  private static final class Tracked {
    final String link = new ShortHash().add(UUID.randomUUID().toString()).text();
    final String firstKey;
    final Instant firstSeen;
    MatchState state;
    Instant changedAt;

    /** Null once it is stored. */
    @Nullable FoundMatch found;

    boolean live;

    /** Whether the last reading of its files no longer gave it. */
    boolean missing;

    Tracked(MatchState state, Instant now) {
      this.state = state;
      this.firstKey = state.key();
      this.firstSeen = now;
      this.changedAt = now;
    }

    boolean isPlaying(Instant now) {
      return state.underWay() && !missing && changedAt.plus(LogFollower.QUIET).isAfter(now);
    }
  }

  private final List<Tracked> matches = new ArrayList<>();

  /** Returns whether a live match has changed. */
  synchronized boolean update(LogFollower.Findings findings, Instant now) {
    List<Tracked> expected = new ArrayList<>(matches);
    expected.removeIf(
        match ->
            Collections.disjoint(match.state.files(), findings.files())
                || (match.missing && !match.state.underWay()));
    boolean changed = false;
    for (FoundMatch found : findings.foundMatches()) {
      MatchState state = MatchState.of(found);
      Tracked match =
          expected.stream()
              .filter(each -> each.state.isSameMatchAs(state))
              .findFirst()
              .orElse(null);
      if (match == null || !match.state.equals(state) || match.missing) {
        if (match == null) {
          match = new Tracked(state, now);
          matches.add(match);
        }
        match.state = state;
        match.found = found;
        match.missing = false;
        match.changedAt =
            state.files().stream()
                .map(WatchedFile::changedAt)
                .max(Comparator.naturalOrder())
                .orElse(now);
        match.live |= match.isPlaying(now);
        changed |= match.live;
      }
      expected.remove(match);
    }
    for (Tracked match : expected) {
      match.missing = true;
      changed |= match.live;
    }
    // A restarted game takes up the link of its abandoned start, as it does the id.
    matches.removeIf(
        match ->
            match.missing
                && match.found == null
                && (!match.state.underWay()
                    || match.changedAt.plus(LogFollower.QUIET).isBefore(now)));
    return changed;
  }

  /** Leaves what has been seen and is not live to an import that is under way. */
  synchronized void forgetEnded() {
    matches.stream().filter(match -> !match.live).forEach(match -> match.found = null);
  }

  synchronized List<Unstored> unstored(Instant now) {
    List<Unstored> unstored = new ArrayList<>();
    for (Tracked match : matches) {
      if (match.found != null) {
        unstored.add(
            new Unstored(
                match.link,
                match.firstKey,
                match.firstSeen,
                match.state,
                match.found,
                match.live,
                match.isPlaying(now)));
      }
    }
    return unstored;
  }

  synchronized boolean hasLiveMatchThatEnded(Instant now) {
    return matches.stream().anyMatch(match -> match.live && !match.isPlaying(now));
  }

  /** Lines that follow a match's end may change it, so this waits until they have stopped. */
  synchronized boolean hasSettledMatchToStore(Instant now) {
    return matches.stream()
        .anyMatch(
            match ->
                match.found != null
                    && !match.isPlaying(now)
                    && match.changedAt.plus(LogFollower.SETTLED).isBefore(now));
  }

  /** Notes that the library has a match as it was. It may have changed since. */
  synchronized void stored(Unstored was, Instant now) {
    for (Tracked match : matches) {
      if (match.link.equals(was.link) && !match.isPlaying(now)) {
        boolean same = was.state.equals(match.state);
        match.found = same ? null : match.found;
        // Lines after the end may add to its problems for a long time, and those can follow.
        match.live &= !same && (was.state.underWay() || !was.state.key().equals(match.state.key()));
      }
    }
  }
}
