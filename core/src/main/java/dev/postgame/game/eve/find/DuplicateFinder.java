package dev.postgame.game.eve.find;

import dev.postgame.game.eve.model.EveTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells when several logs report one event. Lines of one log are always separate events, so a thing
 * happened as often as the log that saw it most says.
 *
 * @param <K> what two lines must agree in
 * @param <E> an event
 */
public final class DuplicateFinder<K, E> {

  private static final int SWEEP_SECONDS = 10;

  private record Seen<E>(long second, E event) {}

  private static final class Track<E> {
    final List<Seen<E>> events = new ArrayList<>(2);

    /** For each witness, the first event that it may yet report. */
    final Map<Object, Integer> next = new HashMap<>(4);
  }

  private final Map<K, Track<E>> tracks = new HashMap<>();
  private long nextSweep = Long.MIN_VALUE;

  /** Takes lines in order of time. Returns the earlier event that this one repeats, or null. */
  public @Nullable E repeatOf(K key, Object witness, long second, E event) {
    long oldest = second - EveTime.SKEW_SECONDS;
    if (second >= nextSweep) {
      tracks
          .values()
          .removeIf(track -> track.events.get(track.events.size() - 1).second() < oldest);
      nextSweep = second + SWEEP_SECONDS;
    }
    Track<E> track = tracks.computeIfAbsent(key, unused -> new Track<>());
    int at = track.next.getOrDefault(witness, 0);
    while (at < track.events.size() && track.events.get(at).second() < oldest) {
      at++;
    }
    track.next.put(witness, at + 1);
    if (at < track.events.size()) {
      return track.events.get(at).event();
    }
    track.events.add(new Seen<>(second, event));
    return null;
  }
}
