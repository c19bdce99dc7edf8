package dev.postgame.report;

import dev.postgame.model.Annotations;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Playback;
import dev.postgame.model.Recap;
import dev.postgame.model.Span;
import dev.postgame.model.Visuals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects what a report draws. Whoever adds to it keeps their own share bounded, and notes what
 * they dropped.
 */
public final class VisualsBuilder {
  public static final Visuals NONE =
      new Visuals(
          List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, List.of());

  private final List<Chart> charts = new ArrayList<>();
  private final List<BarChart> barCharts = new ArrayList<>();
  private final List<Span> spans = new ArrayList<>();
  private final List<Evidence> evidence = new ArrayList<>();
  private final List<Recap> recaps = new ArrayList<>();
  private final List<Heatmap> heatmaps = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final List<Playback.Waypoint> ball = new ArrayList<>();
  private final List<Annotations.PlaceName> places = new ArrayList<>();
  private final List<Annotations.Side> sides = new ArrayList<>();
  private final List<Annotations.Line> lines = new ArrayList<>();
  private @Nullable Playback playback;
  private long playFrom;

  public void add(Chart chart) {
    charts.add(chart);
  }

  public void add(BarChart chart) {
    barCharts.add(chart);
  }

  /** Adds a span. Later ones are drawn over earlier ones. */
  public void add(Span span) {
    spans.add(span);
  }

  public void add(Evidence cell) {
    evidence.add(cell);
  }

  public void add(Recap recap) {
    recaps.add(recap);
  }

  public void add(Heatmap heatmap) {
    heatmaps.add(heatmap);
  }

  public void add(Annotations.PlaceName place) {
    places.add(place);
  }

  public void add(Annotations.Side side) {
    sides.add(side);
  }

  public void add(Annotations.Line line) {
    lines.add(line);
  }

  public void addBall(Playback.Waypoint seen) {
    ball.add(seen);
  }

  public void playFrom(long t) {
    playFrom = t;
  }

  public void playback(Playback playback) {
    this.playback = playback;
  }

  public void note(String note) {
    notes.add(note);
  }

  public Visuals build() {
    return new Visuals(
        List.copyOf(charts),
        List.copyOf(barCharts),
        List.copyOf(spans),
        List.copyOf(evidence),
        List.copyOf(recaps),
        List.copyOf(heatmaps),
        playback,
        List.copyOf(notes),
        new Annotations(
            playFrom,
            List.copyOf(ball),
            List.copyOf(places),
            List.copyOf(sides),
            List.copyOf(lines)));
  }
}
