package dev.postgame.analysis;

import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Chart;
import dev.postgame.model.Moment;
import dev.postgame.report.ReportBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Teams' scores: their changes, their chart, and the moments at which another team takes the lead.
 */
public final class TeamScores {
  private static final int CHART_POINTS = 20_000;

  private final class TeamScore {
    final SeriesRecorder series =
        new SeriesRecorder(Math.min(2000, CHART_POINTS / match.roster().teamCount()));
    double points;
  }

  private final OpenMatch match;
  private final PerPlayer<TeamScore> tallies;
  private int leader = Roster.NONE;

  public TeamScores(OpenMatch match) {
    this.match = match;
    this.tallies = new PerPlayer<>(team -> new TeamScore());
  }

  public double of(int team) {
    return tallies.get(team).points;
  }

  /** Adds points, which are not negative, to a team's score. */
  public void add(long time, int team, double points) {
    if (team == Roster.NONE || points == 0) {
      return;
    }
    TeamScore tally = tallies.get(team);
    tally.points += points;
    match.report().score(time, match.roster().teamId(team), tally.points);
    if (match.settings().wantsVisuals()) {
      tally.series.add(time, tally.points);
    }
    if (leader == Roster.NONE) {
      leader = team;
    } else if (team != leader && tally.points > of(leader)) {
      String text =
          match.roster().teamName(team) + " takes the lead from " + match.roster().teamName(leader);
      match.report().moment(new Moment(time, time, "lead_change", text, List.of()));
      leader = team;
    }
  }

  /** Returns the team with the highest score, or {@link Roster#NONE} for a tie. */
  public int highest() {
    boolean tied =
        leader == Roster.NONE
            || IntStream.range(0, tallies.made().size())
                .anyMatch(team -> team != leader && of(team) == of(leader));
    return tied ? Roster.NONE : leader;
  }

  public void addChart(ReportBuilder report) {
    if (leader == Roster.NONE || !match.settings().wantsVisuals()) {
      return;
    }
    report.visuals().add(chart(match.roster(), team -> tallies.get(team).series));
    if (tallies.made().stream().anyMatch(team -> team.series.isThinned())) {
      report.visuals().note("The score chart is thinned.");
    }
  }

  /** Returns the chart of each team's score, from 0 at the start. */
  public static Chart chart(Roster roster, IntFunction<SeriesRecorder> scores) {
    List<Chart.Series> series = new ArrayList<>();
    for (int team = 0; team < roster.teamCount(); team++) {
      List<Chart.Point> points = new ArrayList<>(scores.apply(team).points());
      if (points.isEmpty() || points.get(0).t() > 0) {
        points.add(0, new Chart.Point(0, 0.0));
      }
      series.add(new Chart.Series("", roster.teamId(team), null, points));
    }
    return new Chart("score", "Score", "", true, series);
  }
}
