package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.engine.RunSettings;
import dev.postgame.maps.Floor;
import dev.postgame.maps.MapFolder;
import dev.postgame.maps.MapLayout;
import dev.postgame.model.Arena;
import dev.postgame.model.Problem;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Setting;
import dev.postgame.timeline.LivePlayerState;
import dev.postgame.timeline.PlayerStates;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Gathers where players were, shot, killed and died, and where each of the game's own types of
 * event happened.
 */
public final class HeatmapRecorder implements MatchListener {
  /** Stands for each of the game's own types. */
  private static final String ALL_OWN = OwnTypes.PREFIX + "*";

  public static final List<String> KINDS = List.of("presence", "shots", "kills", "deaths", ALL_OWN);

  private static final String NO_PRESENCE =
      "no presence heatmap, because the log has no move events to tell where time was spent";

  private static final int MOST_OWN = 32;

  private static final Setting<Long> FROM =
      Setting.time("heatmap-from", "Leave what is earlier out of the heatmaps.");
  private static final Setting<Long> TO =
      Setting.time("heatmap-to", "Leave what is later out of the heatmaps.");
  private static final Setting<List<Double>> HEIGHTS =
      new Setting<>(
          "heatmap-heights",
          "LOW,HIGH",
          "Keep only positions with a z in this range, to separate floors.",
          text -> RunSettings.numbers(text, 2));
  public static final List<Setting<?>> SETTINGS = List.of(FROM, TO, HEIGHTS, MapFolder.SETTING);

  /** A stay is spread over the time slices that it spans, but over so many at most. */
  private static final int MOST_PARTS_OF_A_STAY = 64;

  /** The time since which a player has been at their last position. */
  private static final class Stay {
    long since;
  }

  private final OpenMatch match;
  private final PlayerStates states;
  private final Arena arena;
  private final Set<String> wanted;
  private final boolean wantsPresence;
  private final long from;
  private final long to;
  private final double low;
  private final double high;
  private final FlooredHeat presence;
  private final FlooredHeat shots;
  private final FlooredHeat kills;
  private final FlooredHeat deaths;
  private final PerPlayer<Stay> stays = new PerPlayer<>(player -> new Stay());
  private final List<Floor> floors;
  private final SortedMap<String, FlooredHeat> own = new TreeMap<>();
  private boolean anyMove;

  private HeatmapRecorder(OpenMatch match, PlayerStates states, Arena arena) {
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
    this.floors =
        settings
            .get(MapFolder.SETTING)
            .map(maps -> maps.layoutOf(match.report().map()))
            .orElse(MapLayout.NONE)
            .floors();
    this.presence = new FlooredHeat("presence", "Presence", "seconds", arena, floors);
    this.shots = new FlooredHeat("shots", "Shots", "shots", arena, floors);
    this.kills = new FlooredHeat("kills", "Kills", "kills", arena, floors);
    this.deaths = new FlooredHeat("deaths", "Deaths", "deaths", arena, floors);
  }

  /** Attaches heatmaps to a match, if they are wanted and its report has an arena. */
  public static void attach(OpenMatch match, PlayerStates states) {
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
        if (target == Roster.NONE || states.areOpponents(actor, target)) {
          count(kills, actor, time, events.x(i), events.y(i), events.z(i));
        }
        count(deaths, target, time, events.targetX(i), events.targetY(i), events.targetZ(i));
      }
      case EventKinds.ROUND_START -> endAllStays(time);
      default -> countOwn(events, i);
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    endAllStays(endMs);
    if (anyMove) {
      add(report, presence);
    } else if (wanted.containsAll(KINDS)) {
      // Nobody asked for it by name, so the match's problems stay as they are without visuals.
      report.visuals().note("There is " + NO_PRESENCE + ".");
    } else if (wantsPresence) {
      report.problems().note(null, 0, "no-presence", "there is " + NO_PRESENCE);
    }
    Stream.of(shots, kills, deaths).forEach(heat -> add(report, heat));
    own.values().forEach(heat -> heat.build(match.roster()).forEach(report.visuals()::add));
    wanted.stream()
        .filter(kind -> !KINDS.contains(kind) && !own.containsKey(kind))
        .sorted()
        .forEach(
            kind ->
                report
                    .problems()
                    .note(
                        null,
                        0,
                        "no-heatmap",
                        "there is no heatmap of "
                            + Problem.quote(kind)
                            + ", because no event of that type has a position"));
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

  private void add(ReportBuilder report, FlooredHeat heat) {
    if (wanted.contains(heat.kind())) {
      heat.build(match.roster()).forEach(report.visuals()::add);
    }
  }

  private void countOwn(EventBatch events, int i) {
    int player = events.actor(i);
    String type = match.kinds().name(events.kind(i));
    boolean placed =
        !Double.isNaN(events.x(i))
            || (player != Roster.NONE && !Double.isNaN(states.of(player).x()));
    if (!placed
        || !OwnTypes.includes(match, events.kind(i))
        || !(wanted.contains(ALL_OWN) || wanted.contains(type))) {
      return;
    }
    if (own.size() == MOST_OWN && !own.containsKey(type)) {
      match
          .report()
          .visuals()
          .note(
              "Only the first "
                  + MOST_OWN
                  + " of the game's own types have a heatmap; --heatmaps chooses others.");
      return;
    }
    count(
        own.computeIfAbsent(
            type, unused -> new FlooredHeat(type, OwnTypes.title(type), "events", arena, floors)),
        player,
        events.time(i),
        events.x(i),
        events.y(i),
        events.z(i));
  }

  /** Counts at the event's position, or else where the player was last seen. */
  private void count(FlooredHeat heat, int player, long time, double x, double y, double z) {
    if (Double.isNaN(x) && player != Roster.NONE) {
      LivePlayerState life = states.of(player);
      countAt(heat, player, time, life.x(), life.y(), life.z());
    } else {
      countAt(heat, player, time, x, y, z);
    }
  }

  private void countAt(FlooredHeat heat, int player, long time, double x, double y, double z) {
    if (time >= from && time <= to && isShown(x, y, z)) {
      heat.add(
          player, player == Roster.NONE ? Roster.NONE : states.of(player).team(), time, x, y, z, 1);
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
        presence.add(
            player, life.team(), start, life.x(), life.y(), life.z(), (partEnd - start) / 1000.0);
        start = partEnd;
      }
    }
  }

  private boolean isShown(double x, double y, double z) {
    return arena.contains(x, y) && !(z < low || z > high);
  }
}
