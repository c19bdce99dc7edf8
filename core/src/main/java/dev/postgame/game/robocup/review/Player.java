package dev.postgame.game.robocup.review;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.robocup.referee.Action;
import dev.postgame.game.robocup.referee.GameState;
import dev.postgame.game.robocup.referee.Jersey;
import dev.postgame.game.robocup.referee.Pose;
import dev.postgame.game.robocup.referee.RefereeLog;
import dev.postgame.game.robocup.referee.Side;
import dev.postgame.game.robocup.referee.Status;
import dev.postgame.game.robocup.referee.Step;
import dev.postgame.game.robocup.robot.Frame;
import dev.postgame.game.robocup.robot.RobotLog;
import dev.postgame.input.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened to the robot in one jersey, by the referee's log and by its own. */
final class Player {
  /** Robots send at least every 2 s, but a few packets in a row are often lost. */
  static final long SILENCE_MS = 10_000;

  /** Something that lasted, with the line or byte offset at which it began. */
  record Spell(Stretch stretch, String what, Source file, long line) {}

  /** The robot's place at a time; without a pose, it is off the pitch or does not know. */
  record Fix(long t, @Nullable Pose pose, Source file, long line) {}

  final Jersey jersey;
  final List<Status> statuses = new ArrayList<>();
  final List<Robot> robots = new ArrayList<>();
  final List<Step> calls = new ArrayList<>();
  final List<Spell> onPitch = new ArrayList<>();
  final List<Spell> penalised = new ArrayList<>();
  final List<Spell> silences = new ArrayList<>();
  final List<Spell> falls = new ArrayList<>();

  Player(Jersey jersey) {
    this.jersey = jersey;
  }

  /** Returns everyone who sent a message, was penalised or left a folder, in order of jersey. */
  static List<Player> all(@Nullable RefereeLog log, List<Robot> robots) {
    Map<Jersey, Player> players = new TreeMap<>();
    robots.forEach(robot -> players.computeIfAbsent(robot.jersey(), Player::new).robots.add(robot));
    if (log != null) {
      log.statuses()
          .forEach(
              status -> players.computeIfAbsent(status.jersey(), Player::new).statuses.add(status));
      log.steps()
          .forEach(
              step ->
                  called(step)
                      .forEach(
                          jersey -> players.computeIfAbsent(jersey, Player::new).calls.add(step)));
      players.values().forEach(player -> player.follow(log));
    }
    players.values().stream()
        .filter(player -> player.statuses.isEmpty())
        .forEach(player -> player.robots.forEach(robot -> player.follow(robot, log == null)));
    return List.copyOf(players.values());
  }

  /** A call against no one player falls on all whose penalty it changes. */
  static List<Jersey> called(Step step) {
    Side side = step.action().side();
    if (side == null || !step.action().is(Action.PENALIZE)) {
      return List.of();
    }
    GameState.TeamState after = step.after().team(side);
    IntStream changed =
        IntStream.rangeClosed(1, Jersey.HIGHEST)
            .filter(
                number ->
                    after.isPenalised(number)
                        && !after.penalty(number).equals(step.before().team(side).penalty(number)));
    return (step.action().player() > 0 ? IntStream.of(step.action().player()) : changed)
        .mapToObj(number -> new Jersey(side, number))
        .toList();
  }

  private void follow(RefereeLog log) {
    int number = jersey.number();
    onPitch.addAll(
        spells(
            log,
            state -> state.isUnderWay() && state.team(jersey.side()).isFree(number) ? "free" : ""));
    penalised.addAll(
        spells(
            log,
            state ->
                state.isUnderWay() && state.team(jersey.side()).isPenalised(number)
                    ? state.team(jersey.side()).penalty(number)
                    : ""));
    findFalls(log.file());
    if (!statuses.isEmpty()) {
      findSilences(log.file());
    }
  }

  /** Returns the stretches in which the states give the same word, other than an empty one. */
  private static List<Spell> spells(RefereeLog log, Function<GameState, String> word) {
    List<Spell> spells = new ArrayList<>();
    Step start = null;
    for (Step step : log.steps()) {
      String now = word.apply(step.after());
      if (start != null && !now.equals(word.apply(start.after()))) {
        spells.add(
            new Spell(
                new Stretch(start.t(), step.t()),
                word.apply(start.after()),
                log.file(),
                start.line()));
        start = null;
      }
      start = start == null && !now.isEmpty() ? step : start;
    }
    if (start != null) {
      spells.add(
          new Spell(
              new Stretch(start.t(), log.endMs()),
              word.apply(start.after()),
              log.file(),
              start.line()));
    }
    return spells;
  }

  private void findFalls(Source file) {
    for (int i = 0; i < statuses.size(); i++) {
      Status first = statuses.get(i);
      if (first.fallen() && (i == 0 || !statuses.get(i - 1).fallen())) {
        int last = i;
        while (last + 1 < statuses.size()
            && statuses.get(last).fallen()
            && statuses.get(last + 1).t() - statuses.get(last).t() <= SILENCE_MS) {
          last++;
        }
        falls.add(
            new Spell(new Stretch(first.t(), statuses.get(last).t()), "", file, first.line()));
      }
    }
  }

  private void findSilences(Source file) {
    int next = 0;
    for (Spell free : onPitch) {
      long heard = free.stretch.from();
      long line = free.line;
      for (; ; next++) {
        boolean more = next < statuses.size() && statuses.get(next).t() <= free.stretch.to();
        long t = more ? statuses.get(next).t() : free.stretch.to();
        if (t - heard > SILENCE_MS) {
          silences.add(new Spell(new Stretch(heard, t), "", file, line));
        }
        if (!more) {
          break;
        }
        line = t >= heard ? statuses.get(next).line() : line;
        heard = Math.max(heard, t);
      }
    }
  }

  /** Takes from a robot's own log what no status message tells. */
  private void follow(Robot robot, boolean withStates) {
    RobotLog game = robot.recording().game();
    if (game != null) {
      falls.addAll(spells(robot, game, frame -> Objects.equals(frame.lying(), true), ""));
      if (withStates) {
        onPitch.addAll(spells(robot, game, Frame::isUnderWay, "free"));
        penalised.addAll(
            spells(robot, game, frame -> frame.state().equals("penalized"), "penalized"));
      }
    }
  }

  private static List<Spell> spells(
      Robot robot, RobotLog game, Predicate<Frame> holds, String what) {
    List<Spell> spells = new ArrayList<>();
    Frame start = null;
    for (Frame change : game.changes()) {
      if (start != null && !holds.test(change)) {
        spells.add(
            new Spell(
                new Stretch(robot.timeOf(start), robot.timeOf(change)),
                what,
                game.file(),
                start.offset()));
      }
      start = !holds.test(change) ? null : start == null ? change : start;
    }
    if (start != null) {
      spells.add(
          new Spell(
              new Stretch(robot.timeOf(start), robot.logged().orElseThrow().to()),
              what,
              game.file(),
              start.offset()));
    }
    return spells;
  }

  boolean hasLog() {
    return robots.stream().anyMatch(robot -> robot.recording().game() != null);
  }

  /**
   * Returns the places that the robot told the referee, with no pose while it was off the pitch.
   */
  List<Fix> toldFixes(RefereeLog log) {
    return statuses.stream()
        .map(
            status ->
                new Fix(
                    status.t(),
                    isFree(log.stateAt(status.t())) ? status.pose() : null,
                    log.file(),
                    status.line()))
        .toList();
  }

  /** Returns the places in the robot's own logs, likewise. */
  List<Fix> loggedFixes(@Nullable RefereeLog log) {
    List<Fix> fixes = new ArrayList<>();
    for (Robot robot : robots) {
      RobotLog game = robot.recording().game();
      for (Frame frame : game == null ? List.<Frame>of() : game.samples()) {
        long t = robot.timeOf(frame);
        boolean free =
            frame.isUnderWay() && (log == null || t > log.endMs() || isFree(log.stateAt(t)));
        fixes.add(
            new Fix(t, free ? frame.pose() : null, requireNonNull(game).file(), frame.offset()));
      }
    }
    fixes.sort(Comparator.comparingLong(Fix::t));
    return fixes;
  }

  private boolean isFree(GameState state) {
    return state.isUnderWay() && state.team(jersey.side()).isFree(jersey.number());
  }

  static long length(List<Spell> spells, Stretch window) {
    return spells.stream().mapToLong(spell -> spell.stretch.overlap(window)).sum();
  }
}
