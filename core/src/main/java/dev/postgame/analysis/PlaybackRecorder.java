package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Event;
import dev.postgame.model.Playback;
import dev.postgame.model.Playback.Step;
import dev.postgame.model.Playback.Waypoint;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Records the playback: positions, health, shots, kills and the game's own events. */
public final class PlaybackRecorder implements MatchListener {
  private static final int WAYPOINTS = 60_000;
  private static final int HEALTH_POINTS = 10_000;
  private static final int ACTIONS = 12_000;
  private static final long FIRST_STEP_MS = 200;

  /** With a longer silence than this between two positions, the way between them is unknown. */
  private static final long LONGEST_GLIDE_MS = 2500;

  private final class PlayerPath {
    final List<Waypoint> waypoints = new ArrayList<>();
    final SeriesRecorder health = new SeriesRecorder(HEALTH_POINTS / match.roster().playerCount());
    long keptAt = Long.MIN_VALUE / 2;
    long seenAt;
    boolean onMap;
    boolean broken;
  }

  private final OpenMatch match;
  private final PlayerStates states;
  private final PerPlayer<PlayerPath> paths;
  private final List<Event> actions = new ArrayList<>();
  private long stepMs = FIRST_STEP_MS;
  private int waypoints;
  private boolean anyMove;
  private boolean anyHealthChange;
  private boolean actionsCut;

  private PlaybackRecorder(OpenMatch match, PlayerStates states) {
    this.match = match;
    this.states = states;
    this.paths = new PerPlayer<>(player -> new PlayerPath());
  }

  /** Attaches a playback to a match, if it is wanted and its report has an arena. */
  public static void attach(OpenMatch match, PlayerStates states) {
    if (match.report().arena() != null && match.settings().wantsVisuals()) {
      match.listen(new PlaybackRecorder(match, states));
    }
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.MOVE) {
      anyMove = true;
      seen(events.actor(i), events.time(i), events.x(i), events.y(i));
    } else {
      onOther(events, i);
    }
  }

  private void onOther(EventBatch events, int i) {
    int kind = events.kind(i);
    long time = events.time(i);
    anyHealthChange |= kind >= EventKinds.HIT && kind <= EventKinds.KILL;
    if (kind == EventKinds.SPAWN) {
      leave(events.actor(i), time);
    }
    seen(events.actor(i), time, events.x(i), events.y(i));
    seen(events.target(i), time, events.targetX(i), events.targetY(i));
    switch (kind) {
      case EventKinds.SPAWN -> noteHealth(events.actor(i), time);
      case EventKinds.HIT, EventKinds.HEAL -> noteHealth(events.target(i), time);
      case EventKinds.KILL -> {
        if (events.target(i) != Roster.NONE) {
          noteHealth(events.target(i), time);
          leave(events.target(i), time);
        }
      }
      case EventKinds.LEAVE -> leave(events.actor(i), time);
      case EventKinds.ROUND_START ->
          IntStream.range(0, paths.made().size()).forEach(player -> leave(player, time));
      default -> {}
    }
    if (kind == EventKinds.SHOT
        || kind == EventKinds.HIT
        || kind == EventKinds.KILL
        || OwnTypes.includes(match, kind)) {
      keepAction(events, i);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    List<Playback.Track> tracks = new ArrayList<>();
    for (int player = 0; player < paths.made().size(); player++) {
      PlayerPath path = paths.get(player);
      if (!path.waypoints.isEmpty()) {
        tracks.add(
            new Playback.Track(
                match.roster().id(player),
                List.copyOf(path.waypoints),
                anyHealthChange ? path.health.points() : List.of()));
      }
    }
    if (tracks.isEmpty()) {
      return;
    }
    report
        .visuals()
        .playback(new Playback(tracks, List.copyOf(actions), stepMs > FIRST_STEP_MS || actionsCut));
    if (stepMs > FIRST_STEP_MS) {
      report
          .visuals()
          .note("The playback is thinned to one position every " + stepMs / 1000.0 + " s.");
    }
    if (actionsCut) {
      report
          .visuals()
          .note(
              "The playback shows events only up to "
                  + Times.clock(actions.get(actions.size() - 1).t())
                  + ".");
    }
  }

  /** Other events give way to kills once three quarters of the room are used. */
  private void keepAction(EventBatch events, int i) {
    if (actions.size() < (events.kind(i) == EventKinds.KILL ? ACTIONS : ACTIONS * 3 / 4)) {
      actions.add(match.event(events, i));
    } else {
      actionsCut = true;
    }
  }

  private void noteHealth(int player, long time) {
    paths.get(player).health.add(time, states.of(player).health());
  }

  private void seen(int player, long time, double x, double y) {
    if (player == Roster.NONE || Double.isNaN(x)) {
      return;
    }
    PlayerPath path = paths.get(player);
    if (!path.onMap && !states.of(player).isAlive()) {
      return;
    }
    path.broken |= !anyMove || time - path.seenAt > LONGEST_GLIDE_MS;
    path.seenAt = time;
    boolean detailed = stepMs <= LONGEST_GLIDE_MS;
    if (time - path.keptAt >= stepMs
        || (detailed && (!path.onMap || !states.of(player).isAlive()))) {
      keep(
          path,
          new Waypoint(
              time, x, y, path.broken || !path.onMap || !detailed ? Step.SEEN : Step.MOVED));
    }
  }

  private void leave(int player, long time) {
    PlayerPath path = paths.get(player);
    if (path.onMap) {
      Waypoint last = path.waypoints.get(path.waypoints.size() - 1);
      keep(path, new Waypoint(time, last.x(), last.y(), Step.GONE));
    }
  }

  private void keep(PlayerPath path, Waypoint waypoint) {
    path.waypoints.add(waypoint);
    path.onMap = waypoint.step() != Step.GONE;
    path.keptAt = path.onMap ? waypoint.t() : path.keptAt;
    path.broken = false;
    waypoints++;
    while (waypoints > WAYPOINTS) {
      stepMs *= 2;
      waypoints = paths.made().stream().mapToInt(this::thin).sum();
    }
  }

  /** Keeps a position a step, and each departure from a kept one. Returns how many are left. */
  private int thin(PlayerPath path) {
    List<Waypoint> kept = new ArrayList<>();
    long keptAt = Long.MIN_VALUE / 2;
    boolean onMap = false;
    boolean broken = false;
    for (Waypoint waypoint : path.waypoints) {
      broken |= waypoint.step() != Step.MOVED || stepMs > LONGEST_GLIDE_MS;
      if (waypoint.step() == Step.GONE) {
        if (onMap) {
          kept.add(waypoint);
        }
        onMap = false;
      } else if (waypoint.t() - keptAt >= stepMs) {
        kept.add(
            broken ? new Waypoint(waypoint.t(), waypoint.x(), waypoint.y(), Step.SEEN) : waypoint);
        keptAt = waypoint.t();
        onMap = true;
        broken = false;
      }
    }
    path.waypoints.clear();
    path.waypoints.addAll(kept);
    path.onMap &= onMap;
    return kept.size();
  }
}
