package dev.postgame.game.robocup.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Chart;
import dev.postgame.report.ReportBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws each robot's battery and temperatures. */
final class RobotCharts implements MatchListener {
  static final String BATTERY = "battery";
  static final String LEG_HEAT = "leg_temperature";
  static final String JOINT_HEAT = "joint_temperature";
  private static final int POINTS = 1000;
  private static final long LONGEST_GAP_MS = 20_000;

  private static final class Line {
    final SeriesRecorder points = new SeriesRecorder(POINTS);
    long lastTime = -1;
  }

  private record ChartLines(String key, String title, String unit, PerPlayer<Line> lines) {}

  private final OpenMatch match;
  private final Map<Integer, ChartLines> byKind = new LinkedHashMap<>();

  RobotCharts(OpenMatch match) {
    this.match = match;
    declare(BATTERY, "Battery", "%");
    declare(LEG_HEAT, "Hotter leg", "°C");
    declare(JOINT_HEAT, "Hottest joint", "°C");
  }

  private void declare(String kind, String title, String unit) {
    byKind.put(
        match.kinds().declare(kind),
        new ChartLines(kind, title, unit, new PerPlayer<>(player -> new Line())));
  }

  @Override
  public boolean wants(int kind) {
    return byKind.containsKey(kind);
  }

  @Override
  public void on(EventBatch events, int i) {
    Line line = requireNonNull(byKind.get(events.kind(i))).lines.get(events.actor(i));
    if (line.lastTime >= 0 && events.time(i) - line.lastTime > LONGEST_GAP_MS) {
      line.points.add(line.lastTime + LONGEST_GAP_MS / 2, Double.NaN);
    }
    line.points.add(events.time(i), events.amount(i));
    line.lastTime = events.time(i);
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    Roster roster = match.roster();
    for (ChartLines drawing : byKind.values()) {
      List<Line> lines = drawing.lines.made();
      List<Chart.Series> series =
          IntStream.range(0, lines.size())
              .filter(player -> lines.get(player).lastTime >= 0)
              .mapToObj(
                  player ->
                      new Chart.Series(
                          "",
                          roster.teamId(roster.firstTeam(player)),
                          roster.id(player),
                          lines.get(player).points.points()))
              .toList();
      if (!series.isEmpty()) {
        report.visuals().add(new Chart(drawing.key, drawing.title, drawing.unit, false, series));
      }
    }
  }
}
