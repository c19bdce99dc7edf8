package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JerseyHistory.Episode;
import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.StatusMessage;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.AlignedRecording;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import dev.postgame.input.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows each jersey through the referee's log and the robots' own. */
public final class JerseyHistoryBuilder {

  private final Jersey jersey;
  private final List<StatusMessage> statuses = new ArrayList<>();
  private final List<AlignedRecording> robots = new ArrayList<>();
  private final List<RefereeStep> calls = new ArrayList<>();
  private final List<Episode> onPitch = new ArrayList<>();
  private final List<Episode> penalised = new ArrayList<>();
  private final List<Episode> silences = new ArrayList<>();
  private final List<Episode> falls = new ArrayList<>();

  private JerseyHistoryBuilder(Jersey jersey) {
    this.jersey = jersey;
  }

  /** Returns everyone who sent a message, was penalised or left a folder, in order of jersey. */
  public static List<JerseyHistory> all(@Nullable RefereeLog log, List<AlignedRecording> robots) {
    Map<Jersey, JerseyHistoryBuilder> players = new TreeMap<>();
    robots.forEach(
        robot ->
            players.computeIfAbsent(robot.jersey(), JerseyHistoryBuilder::new).robots.add(robot));
    if (log != null) {
      log.statuses()
          .forEach(
              status ->
                  players
                      .computeIfAbsent(status.jersey(), JerseyHistoryBuilder::new)
                      .statuses
                      .add(status));
      log.steps()
          .forEach(
              step ->
                  JerseyHistory.called(step)
                      .forEach(
                          jersey ->
                              players
                                  .computeIfAbsent(jersey, JerseyHistoryBuilder::new)
                                  .calls
                                  .add(step)));
      players.values().forEach(player -> player.follow(log));
    }
    players
        .values()
        .forEach(player -> player.robots.forEach(robot -> player.follow(robot, log == null)));
    return players.values().stream().map(JerseyHistoryBuilder::build).toList();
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

  /** Takes the falls from a robot's own log, and its states too if no referee's log has them. */
  private void follow(AlignedRecording robot, boolean withStates) {
    RobotLog game = robot.recording().game();
    if (game != null) {
      falls.addAll(spells(robot, game, frame -> Objects.equals(frame.lying(), true), ""));
      if (withStates) {
        onPitch.addAll(spells(robot, game, RobotFrame::isUnderWay, "free"));
        penalised.addAll(
            spells(robot, game, frame -> frame.state().equals("penalized"), "penalized"));
      }
    }
  }

  /** Returns the stretches in which the states give the same word, other than an empty one. */
  private static List<Episode> spells(RefereeLog log, Function<GameState, String> word) {
    List<Episode> spells = new ArrayList<>();
    RefereeStep start = null;
    for (RefereeStep step : log.steps()) {
      String now = word.apply(step.after());
      if (start != null && !now.equals(word.apply(start.after()))) {
        spells.add(
            new Episode(
                new TimeRange(start.t(), step.t()),
                word.apply(start.after()),
                log.file(),
                start.line()));
        start = null;
      }
      start = start == null && !now.isEmpty() ? step : start;
    }
    if (start != null) {
      spells.add(
          new Episode(
              new TimeRange(start.t(), log.endMs()),
              word.apply(start.after()),
              log.file(),
              start.line()));
    }
    return spells;
  }

  private static List<Episode> spells(
      AlignedRecording robot, RobotLog game, Predicate<RobotFrame> holds, String what) {
    List<Episode> spells = new ArrayList<>();
    RobotFrame start = null;
    for (RobotFrame change : game.changes()) {
      if (start != null && !holds.test(change)) {
        spells.add(
            new Episode(
                new TimeRange(robot.timeOf(start), robot.timeOf(change)),
                what,
                game.file(),
                start.offset()));
      }
      start = !holds.test(change) ? null : start == null ? change : start;
    }
    if (start != null) {
      spells.add(
          new Episode(
              new TimeRange(robot.timeOf(start), robot.logged().orElseThrow().to()),
              what,
              game.file(),
              start.offset()));
    }
    return spells;
  }

  private void findFalls(InputFile file) {
    for (int i = 0; i < statuses.size(); i++) {
      StatusMessage first = statuses.get(i);
      if (first.fallen() && (i == 0 || !statuses.get(i - 1).fallen())) {
        int last = i;
        while (last + 1 < statuses.size()
            && statuses.get(last).fallen()
            && statuses.get(last + 1).t() - statuses.get(last).t() <= JerseyHistory.SILENCE_MS) {
          last++;
        }
        TimeRange down = new TimeRange(first.t(), statuses.get(last).t());
        if (!isPostureLogged(down)) {
          falls.add(new Episode(down, "", file, first.line()));
        }
      }
    }
  }

  /**
   * Some robots set the message's flag by other things than their posture, so their log decides.
   */
  private boolean isPostureLogged(TimeRange time) {
    return robots.stream()
        .filter(robot -> robot.loggedFalls() != null)
        .flatMap(robot -> robot.logged().stream())
        .anyMatch(logged -> logged.from() <= time.to() && time.from() <= logged.to());
  }

  private void findSilences(InputFile file) {
    int next = 0;
    for (Episode free : onPitch) {
      long heard = free.stretch().from();
      long line = free.line();
      for (; ; next++) {
        boolean more = next < statuses.size() && statuses.get(next).t() <= free.stretch().to();
        long t = more ? statuses.get(next).t() : free.stretch().to();
        if (t - heard > JerseyHistory.SILENCE_MS) {
          silences.add(new Episode(new TimeRange(heard, t), "", file, line));
        }
        if (!more) {
          break;
        }
        line = t >= heard ? statuses.get(next).line() : line;
        heard = Math.max(heard, t);
      }
    }
  }

  private JerseyHistory build() {
    return new JerseyHistory(
        jersey,
        List.copyOf(statuses),
        List.copyOf(robots),
        List.copyOf(calls),
        List.copyOf(onPitch),
        List.copyOf(penalised),
        List.copyOf(silences),
        falls.stream().sorted(Comparator.comparingLong(fall -> fall.stretch().from())).toList());
  }
}
