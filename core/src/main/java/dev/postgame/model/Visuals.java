package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a report draws and drills into. All of it is bounded, however long the match.
 *
 * @param notes what was thinned out or left out of these, in plain words
 */
public record Visuals(
    List<Chart> charts,
    List<BarChart> barCharts,
    List<Span> spans,
    List<Evidence> evidence,
    List<Recap> recaps,
    List<Heatmap> heatmaps,
    @Nullable Playback playback,
    List<String> notes,
    Annotations annotations) {
  /** Makes visuals with no annotations. */
  public Visuals(
      List<Chart> charts,
      List<BarChart> barCharts,
      List<Span> spans,
      List<Evidence> evidence,
      List<Recap> recaps,
      List<Heatmap> heatmaps,
      @Nullable Playback playback,
      List<String> notes) {
    this(charts, barCharts, spans, evidence, recaps, heatmaps, playback, notes, Annotations.NONE);
  }
}
