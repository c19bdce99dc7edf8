package dev.postgame.timeline;

import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Event;
import dev.postgame.model.PlayerState;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A match's events in packed chunks. The first question about a player or a state goes through them
 * once, to index them; from then on a look-up is a binary search and one chunk's worth of work.
 */
public final class EventStore implements MatchListener {
  private static final int LEAST_CHUNK_EVENTS = 512;

  /** With many players, chunks are longer, so that their snapshots stay a few bytes an event. */
  private static final int CHUNK_EVENTS_PER_PLAYER = 32;

  private static final int MOST_UNPACKED = 1 << 14;

  @SuppressWarnings("ArrayRecordComponent")
  private record Chunk(long firstIndex, int size, long firstTime, long lastTime, byte[] bytes) {}

  private final class Index {
    /** The players' state at each chunk's start. */
    final List<PlayerStates> before = new ArrayList<>();

    final PerPlayer<List<Chunk>> byPlayer = new PerPlayer<>(player -> new ArrayList<>());
    boolean anySpawn;

    Index() {
      PlayerStates states = new PlayerStates(match.roster());
      EventBatch events = new EventBatch();
      for (Chunk chunk : chunks) {
        before.add(states.copy());
        events.clear();
        codec.read(chunk.bytes, 0, chunk.size, events);
        for (int i = 0; i < events.size(); i++) {
          states.on(events, i);
          add(events.actor(i), chunk);
          add(events.target(i), chunk);
          anySpawn |= events.kind(i) == EventKinds.SPAWN;
        }
      }
    }

    private void add(int player, Chunk chunk) {
      if (player != Roster.NONE) {
        List<Chunk> own = byPlayer.get(player);
        if (own.isEmpty() || own.get(own.size() - 1).firstIndex != chunk.firstIndex) {
          own.add(chunk);
        }
      }
    }
  }

  private final OpenMatch match;
  private final EventCodec codec = new EventCodec();
  private final List<Chunk> chunks = new ArrayList<>();
  private @Nullable Index index;
  private long size;

  /** Of the events that are in no chunk yet: how many there are and may be, and their times. */
  private int unsealed;

  private int room;
  private long firstTime;
  private long lastTime;

  public EventStore(OpenMatch match) {
    this.match = match;
  }

  @Override
  public void on(EventBatch events, int i) {
    lastTime = events.time(i);
    if (unsealed == 0) {
      firstTime = lastTime;
      room = Math.max(LEAST_CHUNK_EVENTS, CHUNK_EVENTS_PER_PLAYER * match.roster().playerCount());
    }
    codec.write(events, i);
    size++;
    if (++unsealed == room) {
      seal();
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    seal();
  }

  /** Returns the names of the kinds of event that the match's game has. */
  public List<String> types() {
    return IntStream.range(0, match.kinds().size()).mapToObj(match.kinds()::name).toList();
  }

  /** Returns the players' ids by their numbers. */
  public List<String> players() {
    return IntStream.range(0, match.roster().playerCount()).mapToObj(match.roster()::id).toList();
  }

  /** Returns the files' names by their numbers. */
  public List<String> files() {
    return match.files();
  }

  public long size() {
    return size;
  }

  /** Returns the events from {@code from} to {@code to}, both included. */
  public Stream<Event> events(long from, long to) {
    return events(chunks, from, to, Roster.NONE);
  }

  /** Returns those of them in which the player acts or is acted on. */
  public Stream<Event> events(String playerId, long from, long to) {
    int player = match.roster().player(playerId);
    List<List<Chunk>> indexed = index().byPlayer.made();
    return player == Roster.NONE || player >= indexed.size()
        ? Stream.empty()
        : events(indexed.get(player), from, to, player);
  }

  /**
   * Returns the events with numbers from {@code start} up to {@code end}; the first is number 0.
   */
  public List<Event> slice(long start, long end) {
    List<Event> slice = new ArrayList<>((int) (end - start));
    EventBatch events = new EventBatch();
    for (long from = start; from < end; from += events.size()) {
      read(from, Math.min(end, from + MOST_UNPACKED), events);
      for (int i = 0; i < events.size(); i++) {
        slice.add(event(events, i));
      }
    }
    return slice;
  }

  /** Like {@link #slice}, but the events take the place of those in a batch. */
  public void read(long start, long end, EventBatch into) {
    into.clear();
    int first = BinarySearch.first(chunks, chunk -> chunk.firstIndex + chunk.size > start);
    for (Chunk chunk :
        chunks.subList(first, BinarySearch.first(chunks, later -> later.firstIndex >= end))) {
      codec.read(
          chunk.bytes,
          (int) Math.max(0, start - chunk.firstIndex),
          (int) Math.min(chunk.size, end - chunk.firstIndex),
          into);
    }
  }

  /** Returns one of the events that were read into a batch, as an object. */
  public Event event(EventBatch events, int i) {
    return match.event(events, i);
  }

  /** Returns every player's state once all the events up to and at this time have applied. */
  public List<PlayerState> stateAt(long time) {
    int begun = BinarySearch.first(chunks, chunk -> chunk.firstTime > time);
    PlayerStates then = new PlayerStates(match.roster());
    if (begun > 0) {
      then = index().before.get(begun - 1).copy();
      EventBatch events = unpack(chunks.get(begun - 1));
      for (int i = 0; i < events.size() && events.time(i) <= time; i++) {
        then.on(events, i);
      }
    }
    List<PlayerState> result = new ArrayList<>();
    Roster roster = match.roster();
    for (int player = 0; player < roster.playerCount(); player++) {
      LivePlayerState life = then.of(player);
      result.add(
          new PlayerState(
              roster.id(player),
              roster.name(player),
              roster.teamIdOrNull(life.team),
              index().anySpawn ? life.alive : null,
              Double.isNaN(life.health) ? null : life.health,
              OpenMatch.position(life.x, life.y, life.z)));
    }
    return result;
  }

  private Stream<Event> events(List<Chunk> among, long from, long to, int player) {
    int first = BinarySearch.first(among, chunk -> chunk.lastTime >= from);
    int end = Math.max(first, BinarySearch.first(among, chunk -> chunk.firstTime > to));
    return among.subList(first, end).stream()
        .flatMap(
            chunk -> {
              EventBatch events = unpack(chunk);
              return IntStream.range(0, events.size())
                  .filter(i -> events.time(i) >= from && events.time(i) <= to)
                  .filter(
                      i ->
                          player == Roster.NONE
                              || events.actor(i) == player
                              || events.target(i) == player)
                  .mapToObj(i -> match.event(events, i));
            });
  }

  private EventBatch unpack(Chunk chunk) {
    EventBatch events = new EventBatch(chunk.size);
    codec.read(chunk.bytes, 0, chunk.size, events);
    return events;
  }

  private synchronized Index index() {
    if (index == null) {
      index = new Index();
    }
    return index;
  }

  private void seal() {
    if (unsealed > 0) {
      chunks.add(new Chunk(size - unsealed, unsealed, firstTime, lastTime, codec.take()));
      unsealed = 0;
    }
  }
}
