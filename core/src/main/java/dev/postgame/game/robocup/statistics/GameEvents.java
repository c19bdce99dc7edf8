package dev.postgame.game.robocup.statistics;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Gathers the events of all of a game's logs, and adds them to the match in order of time. */
final class GameEvents {
  private static final long MEASURE_EVERY_MS = 5000;
  private static final long STAY_MS = 2000;

  private static final long SIGHTING_EVERY_MS = 3000;

  /** A robot and the ball that it sees, on the pitch as it is drawn. */
  private record Sighting(int player, Pose pose, JerseyHistory.TimedPose fix) {}

  private record PendingEvent(
      long t, int kind, int file, long line, Consumer<EventBatch> filling) {}

  private final OpenMatch match;
  private final JoinedGame joined;
  private final List<PendingEvent> pending = new ArrayList<>();
  private final IdentityHashMap<InputFile, Integer> files = new IdentityHashMap<>();

  private final TreeSet<Long> goals = new TreeSet<>();
  private final Map<Long, Sighting> nearestToBall = new TreeMap<>();
  private final BallTrack ball;
  private long offPitch;

  GameEvents(OpenMatch match, JoinedGame joined) {
    this.match = match;
    this.joined = joined;
    this.ball =
        new BallTrack(joined.pitch(), Objects.requireNonNullElse(match.report().durationMs(), 0L));
  }

  void add() {
    RefereeLog log = joined.log();
    if (log != null) {
      log.steps().forEach(step -> addStep(step, log));
      log.steps().stream()
          .filter(step -> step.action().is(RefereeAction.GOAL))
          .forEach(step -> goals.add(step.t()));
    }
    for (int player = 0; player < joined.players().size(); player++) {
      addPlayer(player, joined.players().get(player));
    }
    nearestToBall
        .values()
        .forEach(
            seen ->
                add(
                    seen.fix.t(),
                    "nearest_to_ball",
                    seen.fix.file(),
                    seen.fix.line(),
                    event ->
                        place(event, seen.player, seen.pose)
                            .of(Math.rint(seen.pose.ballDistance() * 100) / 100)
                            .put("unit", "m")
                            .flagged(EventBatch.INFERRED)));
    if (match.settings().wantsVisuals()) {
      ball.draw(match.report().visuals());
    }
    pending.sort(Comparator.comparingLong(PendingEvent::t));
    pending.forEach(
        next -> next.filling.accept(match.add(next.t, next.kind, next.file, next.line)));
    if (offPitch > 0) {
      match
          .problems()
          .note(
              null,
              0,
              "off-map",
              offPitch
                  + " poses lie more than a metre outside the "
                  + joined.pitch().title()
                  + " and are not drawn; --pitch sets another size");
    }
  }

  private void addStep(RefereeStep step, RefereeLog log) {
    RefereeAction action = step.action();
    TeamSide side = action.side();
    boolean shootout = step.before().isShootout();
    String kind =
        switch (action.type()) {
          case RefereeAction.PENALIZE -> "penalty";
          case RefereeAction.GOAL -> shootout ? "shootout_goal" : "goal";
          // An unknown action must not become a kind, which might mean something else to an
          // analysis.
          default -> action.isKnown() ? CamelCase.snake(action.type()) : "unknown";
        };
    List<Integer> players =
        action.is(RefereeAction.PENALIZE)
            ? JerseyHistory.called(step).stream()
                .map(jersey -> joined.numberOf(side, jersey.number()))
                .toList()
            : List.of();
    for (int player :
        players.isEmpty() ? List.of(joined.numberOf(side, action.player())) : players) {
      add(
          step.t(),
          kind,
          log.file(),
          step.line(),
          event -> {
            event
                .by(player)
                .on(joined.numberOf(side, action.replaced()))
                .forTeam(side == null ? Roster.NONE : match.roster().team(side.id()));
            if (!action.detail().isEmpty()) {
              event.put(
                  action.is(RefereeAction.PENALIZE) ? "call" : "set_play",
                  CamelCase.snake(action.detail()));
            }
            if (!action.isKnown()) {
              event.put("action", action.type());
            }
            if (shootout) {
              event.put("shootout", true);
            }
            if (!action.is(RefereeAction.TEAM_MESSAGE)) {
              event.put("clock", log.clockAt(step.t()));
            }
          });
    }
  }

  private void addPlayer(int number, JerseyHistory player) {
    addSpells(number, "fall", player.falls());
    addSpells(number, "penalised", player.penalised());
    addSpells(number, "silence", player.silences());
    RefereeLog log = joined.log();
    List<JerseyHistory.TimedPose> fixes = new ArrayList<>(player.loggedFixes(log));
    TreeSet<Long> logged =
        fixes.stream()
            .filter(fix -> fix.pose() != null)
            .map(JerseyHistory.TimedPose::t)
            .collect(Collectors.toCollection(TreeSet::new));
    for (JerseyHistory.TimedPose told :
        log == null ? List.<JerseyHistory.TimedPose>of() : player.toldFixes(log)) {
      add(told.t(), "status", told.file(), told.line(), event -> event.by(number));
      // The robot's own log is the denser source, so messages only fill its gaps.
      if (logged.subSet(told.t() - STAY_MS, told.t() + STAY_MS).isEmpty()) {
        fixes.add(told);
      }
    }
    fixes.sort(Comparator.comparingLong(JerseyHistory.TimedPose::t));
    addTrack(number, player.jersey().side(), fixes);
    player
        .robots()
        .forEach(
            robot ->
                robot.recording().logs().forEach(each -> addMeasurements(number, robot, each)));
  }

  private void addSpells(int player, String kind, List<JerseyHistory.Episode> spells) {
    for (JerseyHistory.Episode spell : spells) {
      add(
          spell.stretch().from(),
          kind,
          spell.file(),
          spell.line(),
          event -> {
            event.by(player).of((double) spell.stretch().length()).put("unit", "ms");
            if (!spell.what().isEmpty()) {
              event.put("penalty", CamelCase.snake(spell.what()));
            }
          });
    }
  }

  /** Each team's poses point at the goal that it attacks, so the away team's are turned round. */
  private void addTrack(int player, TeamSide side, List<JerseyHistory.TimedPose> fixes) {

    JerseyHistory.TimedPose last = null;
    for (JerseyHistory.TimedPose fix : fixes) {
      Pose pose = fix.pose();
      boolean drawn = pose != null && joined.pitch().holds(pose);
      offPitch += pose != null && !drawn ? 1 : 0;
      if (last != null && (!drawn || fix.t() - last.t() > JerseyHistory.SILENCE_MS)) {
        addImplied(Math.min(fix.t(), last.t() + STAY_MS), "leave", player, last);
        last = null;
      }
      if (pose != null && drawn) {
        if (last == null) {
          addImplied(fix.t(), "spawn", player, fix);
        }
        Pose shown = side.pick(pose, pose.turned());
        add(fix.t(), "move", fix.file(), fix.line(), event -> place(event, player, shown));
        ball.add(fix.t(), shown);
        noteSighting(new Sighting(player, shown, fix));
        last = fix;
      }
    }
    if (last != null) {
      addImplied(last.t(), "leave", player, last);
    }
  }

  private static EventBatch place(EventBatch event, int player, Pose pose) {
    event.by(player).at(pose.x(), pose.y(), Double.NaN);
    return Double.isNaN(pose.ballDistance())
        ? event
        : event.targetAt(pose.ballX(), pose.ballY(), Double.NaN);
  }

  /** No log names a scorer, so a goal's recap tells who was nearest to the ball in the run-up. */
  private void noteSighting(Sighting seen) {
    Long goal = goals.higher(seen.fix.t());
    if (goal != null
        && goal - seen.fix.t() <= GameMoments.RECAP_MS
        && !Double.isNaN(seen.pose.ballDistance())) {
      nearestToBall.merge(
          seen.fix.t() / SIGHTING_EVERY_MS,
          seen,
          (old, next) -> next.pose.ballDistance() < old.pose.ballDistance() ? next : old);
    }
  }

  private void addImplied(long t, String kind, int player, JerseyHistory.TimedPose cause) {
    add(
        t,
        kind,
        cause.file(),
        cause.line(),
        event -> event.by(player).flagged(EventBatch.INFERRED));
  }

  private void addMeasurements(int player, AlignedRecording robot, RobotLog log) {
    long due = 0;
    List<RobotFrame> samples = log.samples();
    for (RobotFrame frame : samples) {
      long t = robot.timeOf(frame);
      if (t >= due || frame.t() == samples.get(samples.size() - 1).t()) {
        due = t + MEASURE_EVERY_MS;
        BiConsumer<String, Double> measure =
            (kind, value) -> {
              if (!value.isNaN()) {
                add(
                    t,
                    kind,
                    log.file(),
                    frame.offset(),
                    event -> event.by(player).of(Math.round(value * 100) / 100.0));
              }
            };
        measure.accept(RobotCharts.BATTERY, frame.battery() * 100);
        measure.accept(
            RobotCharts.LEG_HEAT, RobotLog.higher(frame.leftLegHeat(), frame.rightLegHeat()));
        measure.accept(RobotCharts.JOINT_HEAT, frame.jointHeat());
      }
    }
  }

  private void add(long t, String kind, InputFile file, long line, Consumer<EventBatch> filling) {
    pending.add(
        new PendingEvent(
            t,
            match.kinds().declare(kind),
            files.computeIfAbsent(file, unused -> match.file(file.name())),
            line,
            filling));
  }
}
