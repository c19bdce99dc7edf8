package dev.postgame.game.robocup.statistics;

import dev.postgame.analysis.RecapRecorder;
import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.model.JerseyHistory;
import dev.postgame.game.robocup.model.JoinedGame;
import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.RefereeAction;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.model.Chart;
import dev.postgame.model.Moment;
import dev.postgame.model.Times;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The score's changes, the key moments, and what led to each goal. */
final class GameMoments implements MatchListener {
  static final long RECAP_MS = 30_000;
  private static final Set<String> ROUTINE =
      Set.of(
          "move",
          "status",
          "spawn",
          "leave",
          "team_message",
          "penalised",
          RobotCharts.BATTERY,
          RobotCharts.LEG_HEAT,
          RobotCharts.JOINT_HEAT);
  private static final Map<String, String> CARDS =
      Map.of("warn", "Warning", "caution", "Yellow card", "sendOff", "Red card");

  private final OpenMatch match;
  private final JoinedGame joined;
  private final RefereeLog log;
  private final RecapRecorder recaps;
  private final int goal;

  GameMoments(OpenMatch match, JoinedGame joined, RefereeLog log) {
    this.match = match;
    this.joined = joined;
    this.log = log;
    this.recaps =
        match.listen(
            new RecapRecorder(
                match, RECAP_MS, kind -> !ROUTINE.contains(match.kinds().name(kind))));
    this.goal = match.kinds().declare(RefereeAction.GOAL);
  }

  @Override
  public boolean wants(int kind) {
    return kind == goal && recaps.hasRoom();
  }

  @Override
  public void on(EventBatch events, int i) {
    if (events.team(i) != Roster.NONE) {
      recaps.add(
          events.time(i),
          Roster.NONE,
          "The 30 s before the goal for " + match.roster().teamName(events.team(i)));
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    log.steps().forEach(this::addMoment);
    log.steps()
        .forEach(
            step ->
                TeamSide.BOTH.stream()
                    .filter(side -> changesScore(step, side))
                    .forEach(
                        side ->
                            report.score(step.t(), side.id(), step.after().team(side).score())));
    List<Chart.Series> scores = TeamSide.BOTH.stream().map(this::scoreSeries).toList();
    if (match.settings().wantsVisuals()
        && scores.stream().anyMatch(series -> series.points().size() > 1)) {
      report.visuals().add(new Chart("score", "Score", "", true, scores));
    }
    TeamSide.BOTH.forEach(this::addLosses);
    joined.players().forEach(this::addSilences);
    int lead = Integer.compare(log.last().home().total(), log.last().away().total());
    report.winner(lead == 0 ? null : (lead > 0 ? TeamSide.HOME : TeamSide.AWAY).id());
  }

  private static boolean changesScore(RefereeStep step, TeamSide side) {
    return step.after().team(side).score() != step.before().team(side).score();
  }

  private Chart.Series scoreSeries(TeamSide side) {
    SeriesRecorder series = new SeriesRecorder(1000);
    series.add(0, 0);
    log.steps().stream()
        .filter(step -> changesScore(step, side))
        .forEach(step -> series.add(step.t(), step.after().team(side).score()));
    return new Chart.Series("", side.id(), null, series.points());
  }

  private void addMoment(RefereeStep step) {
    RefereeAction action = step.action();
    TeamSide side = action.side();
    GameState after = step.after();
    if (side == null) {
      if (action.is(RefereeAction.TIMEOUT)) {
        add(step.t(), step.t(), "timeout", "The referee takes a timeout", List.of());
      }
      return;
    }
    String team = joined.sides().name(side);
    boolean illegal = step.before().team(side).illegalCommunication();
    String standing = illegal ? ", which does not count after illegal communication" : "";
    if (action.is(RefereeAction.GOAL) && after.isShootout()) {
      add(
          step.t(),
          step.t(),
          "shootout_goal",
          team
              + " scores a penalty shot"
              + standing
              + ", "
              + after.home().shootoutGoals()
              + ":"
              + after.away().shootoutGoals(),
          List.of());
    } else if (action.is(RefereeAction.GOAL)) {
      add(
          step.t(),
          step.t(),
          "goal",
          "Goal for " + team + standing + ", " + after.home().score() + ":" + after.away().score(),
          List.of());
    } else if (action.is(RefereeAction.TIMEOUT)) {
      add(step.t(), step.t(), "timeout", team + " takes a timeout", List.of());
    } else if (action.is(RefereeAction.PENALIZE) && CARDS.containsKey(action.detail())) {
      JerseyHistory.called(step)
          .forEach(
              jersey ->
                  add(
                      step.t(),
                      step.t(),
                      "card",
                      CARDS.get(action.detail()) + " for " + joined.sides().name(jersey),
                      List.of(jersey.id())));
    } else if (!illegal && after.team(side).illegalCommunication()) {
      add(
          step.t(),
          step.t(),
          "illegal_communication",
          team + " loses its score for a message that is too large or beyond the budget",
          List.of());
    }
  }

  private void addSilences(JerseyHistory player) {
    for (JerseyHistory.Episode silence : player.silences()) {
      TimeRange stretch = silence.stretch();
      if (stretch.length() >= JerseyHistory.NOTABLE_SILENCE_MS) {
        add(
            stretch.from(),
            stretch.to(),
            "silence",
            joined.sides().name(player.jersey())
                + " is not heard from for "
                + Times.clock(stretch.length()),
            List.of(player.jersey().id()));
      }
    }
  }

  /** Finds the stretches in which more than half of a team is penalised or silent. */
  private void addLosses(TeamSide side) {
    record Change(long t, String player, int by) {}
    List<Change> changes = new ArrayList<>();
    for (JerseyHistory player :
        joined.players().stream().filter(each -> each.jersey().side() == side).toList()) {
      Stream.concat(player.penalised().stream(), player.silences().stream())
          .map(JerseyHistory.Episode::stretch)
          .forEach(
              stretch -> {
                changes.add(new Change(stretch.from(), player.jersey().id(), 1));
                changes.add(new Change(stretch.to(), player.jersey().id(), -1));
              });
    }
    Map<String, Integer> out = new LinkedHashMap<>();
    List<String> worst = List.of();
    long since = 0;
    for (List<Change> atOnce :
        changes.stream()
            .collect(Collectors.groupingBy(Change::t, TreeMap::new, Collectors.toList()))
            .values()) {
      atOnce.forEach(change -> out.merge(change.player, change.by, Integer::sum));
      out.values().removeIf(count -> count == 0);
      long t = atOnce.get(0).t;
      int fielded = fielded(side, t);
      if (fielded > 1 && out.size() * 2 > fielded && !log.stateAt(t).isShootout()) {
        since = worst.isEmpty() ? t : since;
        worst = out.size() > worst.size() ? List.copyOf(out.keySet()) : worst;
      } else if (!worst.isEmpty()) {
        add(
            since,
            t,
            "team_wipe",
            joined.sides().name(side)
                + " has "
                + worst.size()
                + " of its "
                + fielded(side, since)
                + " robots penalised or silent",
            worst);
        worst = List.of();
      }
    }
  }

  /** A text log does not say how large a team is. */
  private int fielded(TeamSide side, long t) {
    return log.playTime() == null ? 0 : log.stateAt(t).team(side).fielded();
  }

  private void add(long t, long end, String kind, String text, List<String> players) {
    match.report().moment(new Moment(t, end, kind, text + " (" + log.clockAt(t) + ")", players));
  }
}
