package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Match;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.engine.RunSettings;
import dev.postgame.model.Arena;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Setting;
import dev.postgame.timeline.LivePlayerState;
import dev.postgame.timeline.PlayerStates;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Gathers where players were, shot, killed and died. */
public final class HeatmapRecorder implements MatchListener {
  public static final List<String> KINDS = List.of("presence", "shots", "kills", "deaths");

  private static final Setting<Long> FROM =
      Setting.time("heatmap-from", "Leave what is earlier out of the heatmaps.");
  private static final Setting<Long> TO =
      Setting.time("heatmap-to", "Leave what is later out of the heatmaps.");
  private static final Setting<List<Double>> HEIGHTS =
      new Setting<>(
          "heatmap-heights",
          "LOW,HIGH",
          "Keep only positions with a z in this range, to separate floors.",
          text -> Setting.numbers(text, 2));
  public static final List<Setting<?>> SETTINGS = List.of(FROM, TO, HEIGHTS);

  /** A stay is spread over the time slices that it spans, but over so many at most. */
  private static final int MOST_PARTS_OF_A_STAY = 64;

  /** The time since which a player has been at their last position. */
  private static final class Stay {
    long since;
  }

  private final Match match;
  private final PlayerStates states;
  private final Arena arena;
  private final Set<String> wanted;
  private final boolean wantsPresence;
  private final long from;
  private final long to;
  private final double low;
  private final double high;
  private final HeatGrid presence;
  private final HeatGrid shots;
  private final HeatGrid kills;
  private final HeatGrid deaths;
  private final PerPlayer<Stay> stays = new PerPlayer<>(player -> new Stay());
  private boolean anyMove;

  private HeatmapRecorder(Match match, PlayerStates states, Arena arena) {
    RunSettings settings = match.settings();
    List<Double> heights =
        settings.get(HEIGHTS).orElse(List.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    this.match = match;
    this.states = states;
    this.arena = arena;
    this.wanted = settings.heatmaps();
    this.wantsPresence = wanted.contains("presence");
    this.from = settings.get(FROM).orElse(0L);
    this.to = settings.get(TO).orElse(Long.MAX_VALUE);
    this.low = Collections.min(heights);
    this.high = Collections.max(heights);
    this.presence = new HeatGrid(arena);
    this.shots = new HeatGrid(arena);
    this.kills = new HeatGrid(arena);
    this.deaths = new HeatGrid(arena);
  }

  /** Attaches heatmaps to a match, if they are wanted and its report has an arena. */
  public static void attach(Match match, PlayerStates states) {
    Arena arena = match.report().arena();
    if (arena != null
        && match.settings().wantsVisuals()
        && !match.settings().heatmaps().isEmpty()) {
      match.listen(new HeatmapRecorder(match, states, arena));
    }
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.kind(i) == EventKinds.MOVE) {
      anyMove = true;
      endStay(events.actor(i), events.time(i));
    } else {
      onOther(events, i);
    }
  }

  private void onOther(EventBatch events, int i) {
    int kind = events.kind(i);
    long time = events.time(i);
    int actor = events.actor(i);
    int target = events.target(i);
    if (!Double.isNaN(events.x(i)) || kind == EventKinds.SPAWN || kind == EventKinds.LEAVE) {
      endStay(actor, time);
    }
    if (!Double.isNaN(events.targetX(i)) || kind == EventKinds.KILL) {
      endStay(target, time);
    }
    switch (kind) {
      case EventKinds.SHOT -> count(shots, actor, time, events.x(i), events.y(i), events.z(i));
      case EventKinds.KILL -> {
        if (states.areOpponents(actor, target)) {
          count(kills, actor, time, events.x(i), events.y(i), events.z(i));
        }
        count(deaths, target, time, events.targetX(i), events.targetY(i), events.targetZ(i));
      }
      case EventKinds.ROUND_START -> endAllStays(time);
      default -> {}
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    endAllStays(endMs);
    if (anyMove) {
      add(report, presence, "presence", "Presence", "seconds");
    } else if (wantsPresence) {
      report
          .problems()
          .note(
              null,
              0,
              "no-presence",
              "there is no presence heatmap, because the log has no move events to tell where time was spent");
    }
    add(report, shots, "shots", "Shots", "shots");
    add(report, kills, "kills", "Kills", "kills");
    add(report, deaths, "deaths", "Deaths", "deaths");
    if (from > 0 || to < Long.MAX_VALUE) {
      report
          .visuals()
          .note(
              "Heatmaps cover only "
                  + Times.clock(from)
                  + " to "
                  + Times.clock(Math.min(to, endMs))
                  + ".");
    }
    if (Double.isFinite(low)) {
      report
          .visuals()
          .note(
              "Heatmaps cover only heights from "
                  + low
                  + " to "
                  + high
                  + ", and positions with no height.");
    }
  }

  private void add(ReportBuilder report, HeatGrid grid, String kind, String title, String unit) {
    if (wanted.contains(kind) && !grid.isEmpty()) {
      report.visuals().add(grid.build(kind, title, unit, match.roster()));
    }
  }

  /** Counts at the event's position, or else where the player was last seen. */
  private void count(HeatGrid grid, int player, long time, double x, double y, double z) {
    LivePlayerState life = states.of(player);
    boolean stated = !Double.isNaN(x);
    double atX = stated ? x : life.x();
    double atY = stated ? y : life.y();
    if (time >= from && time <= to && isShown(atX, atY, stated ? z : life.z())) {
      grid.add(player, life.team(), time, atX, atY, 1);
    }
  }

  private void endAllStays(long time) {
    for (int player = 0; player < stays.made().size(); player++) {
      endStay(player, time);
    }
  }

  private void endStay(int player, long time) {
    if (player == Roster.NONE || !wantsPresence) {
      return;
    }
    Stay stay = stays.get(player);
    LivePlayerState life = states.of(player);
    long start = Math.max(from, stay.since);
    long end = Math.min(to, time);
    stay.since = time;
    if (life.isAlive() && isShown(life.x(), life.y(), life.z())) {
      long leastPart = (end - start) / MOST_PARTS_OF_A_STAY;
      while (start < end) {
        long partEnd = Math.min(end, presence.sliceEnd(start + leastPart));
        presence.add(player, life.team(), start, life.x(), life.y(), (partEnd - start) / 1000.0);
        start = partEnd;
      }
    }
  }

  private boolean isShown(double x, double y, double z) {
    return arena.contains(x, y) && !(z < low || z > high);
  }
}
