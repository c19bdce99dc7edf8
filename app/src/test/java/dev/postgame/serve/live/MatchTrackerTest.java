package dev.postgame.serve.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.serve.live.Evening.Entry;
import dev.postgame.serve.live.MatchTracker.Unstored;
import dev.postgame.serve.live.follow.LogFollower;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTrackerTest {
  @TempDir Path folder;

  private final MatchTracker tracker = new MatchTracker();
  private Instant now = Instant.now();
  private LogFollower follower;

  private void follow() throws IOException {
    follower = new LogFollower(List.of(folder), path -> false, now);
  }

  /** Returns the live matches. */
  private List<Unstored> after(Duration time, List<Entry> added) throws IOException {
    Evening.append(folder, added);
    now = now.plus(time);
    tracker.update(follower.step(Postgame.create(), now), now);
    return tracker.unstored(now).stream().filter(Unstored::live).toList();
  }

  @Test
  void aQuietMatchIsStoredAndHasItsKeyAgainIfItGoesOn() throws IOException {
    List<Entry> log = Evening.REPLAY.hours(0, 1);
    follow();
    String link = after(Duration.ofMinutes(1), log.subList(0, 30)).get(0).link();
    after(Duration.ofSeconds(30), List.of());
    assertThat(tracker.hasLiveMatchThatEnded(now)).isFalse();

    Unstored quiet = after(LogFollower.QUIET, List.of()).get(0);
    assertThat(tracker.hasLiveMatchThatEnded(now)).isTrue();
    tracker.stored(quiet, now);
    assertThat(after(Duration.ofHours(1), List.of())).isEmpty();

    assertThat(after(Duration.ofMinutes(1), log.subList(30, 40)))
        .extracting(Unstored::link)
        .containsExactly(link);
  }

  @Test
  void anUnfinishedMatchInAnOldLogIsNotLive() throws IOException {
    Evening.append(folder, Evening.REPLAY.hours(0, 1).subList(0, 30));
    Files.setLastModifiedTime(
        folder.resolve("evening.jsonl"), FileTime.from(now.minus(Duration.ofHours(1))));
    follow();
    assertThat(after(Duration.ZERO, List.of())).isEmpty();
    assertThat(tracker.unstored(now)).hasSize(1);
  }

  @Test
  void anEveFightKeepsItsKeyAsItTurnsOutToBeAMatch() throws IOException {
    List<Entry> logs = Evening.EVE.hours(0, 1);
    Set<String> ids = new LinkedHashSet<>();
    Set<String> links = new LinkedHashSet<>();
    follow();
    for (int first = 0; !tracker.hasLiveMatchThatEnded(now); first += 20) {
      for (Unstored match : after(Duration.ofMinutes(1), logs.subList(first, first + 20))) {
        if (match.state().id().contains("-1900")) {
          ids.add(match.state().id());
          links.add(match.link());
        }
      }
    }
    assertThat(ids).containsExactly("fight-20260314-190008", "match-20260314-190000");
    assertThat(links).hasSize(1);
  }
}
