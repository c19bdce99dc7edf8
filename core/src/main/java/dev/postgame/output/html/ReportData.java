package dev.postgame.output.html;

import static dev.postgame.output.html.PageTrimming.brief;

import dev.postgame.model.Chart;
import dev.postgame.model.Event;
import dev.postgame.model.Fact;
import dev.postgame.model.Playback;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import dev.postgame.model.Visuals;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.EventCountText;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.BuiltReport;
import dev.postgame.report.EvenSample;
import dev.postgame.report.ResultLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a match's page shows: its report, trimmed, in the form in which a library stores it. */
final class ReportData {
  private static final int MOST_MOMENTS = 5000;
  private static final int MOST_ROWS = 5000;
  private static final String UNIT = "unit";

  private ReportData() {}

  static Map<String, @Nullable Object> of(Report report, @Nullable Path folder) {
    CellFormatter cells = CellFormatter.of(report);
    Map<String, @Nullable Object> data =
        ReportEncoder.encode(trimmed(report, folder), event -> shown(event, cells));
    data.put("trust", EventCountText.of(report));
    data.put("result", ResultLine.of(report));
    data.put("unfinished", ResultLine.isUnfinished(report));
    return data;
  }

  /**
   * The score is drawn from its chart, and a page that is passed on should not tell where the logs
   * lay.
   */
  private static Report trimmed(Report report, @Nullable Path folder) {
    Visuals visuals = report.visuals();
    List<String> notes = new ArrayList<>(visuals.notes());
    if (report.moments().size() > MOST_MOMENTS) {
      notes.add(
          "This page has an even sample, "
              + MOST_MOMENTS
              + " of "
              + report.moments().size()
              + " moments; match.json has the rest.");
    }
    return new BuiltReport(
        report.id(),
        report.game(),
        report.startedAt(),
        report.durationMs(),
        report.map(),
        report.arena(),
        report.winner(),
        report.files(),
        null,
        report.details().stream()
            .filter(fact -> fact.value() != null)
            .map(fact -> new Fact(fact.key(), fact.label(), CellFormatter.fact(fact.value())))
            .toList(),
        report.events(),
        PageTrimming.table(report.teams(), MOST_ROWS),
        PageTrimming.table(report.players(), MOST_ROWS),
        report.tables().stream()
            .map(table -> PageTrimming.table(FileLinks.relative(table, folder), MOST_ROWS))
            .toList(),
        List.of(),
        EvenSample.of(report.moments(), MOST_MOMENTS),
        report.story(),
        new Visuals(
            visuals.charts().stream().map(ReportData::trimmed).toList(),
            visuals.barCharts(),
            visuals.spans(),
            visuals.evidence(),
            visuals.recaps(),
            PageHeatmap.of(visuals.heatmaps()),
            trimmed(visuals.playback()),
            notes,
            visuals.annotations()),
        report.problems());
  }

  private static Chart trimmed(Chart chart) {
    return new Chart(
        chart.key(),
        chart.title(),
        chart.unit(),
        chart.stepped(),
        chart.series().stream()
            .map(
                series ->
                    new Chart.Series(
                        series.label(),
                        series.team(),
                        series.player(),
                        PageTrimming.points(series.points())))
            .toList());
  }

  private static @Nullable Playback trimmed(@Nullable Playback playback) {
    return playback == null
        ? null
        : new Playback(
            playback.tracks().stream().map(ReportData::trimmed).toList(),
            playback.actions(),
            playback.thinned());
  }

  private static Playback.Track trimmed(Playback.Track track) {
    return new Playback.Track(
        track.player(),
        track.waypoints().stream()
            .map(at -> new Playback.Waypoint(at.t(), brief(at.x()), brief(at.y()), at.step()))
            .toList(),
        PageTrimming.points(track.health()));
  }

  /** Its attributes become one line of text, but for the unit of its amount. */
  private static Event shown(Event event, CellFormatter cells) {
    Map<String, Object> others = new LinkedHashMap<>(event.attributes());
    Map<String, Object> shown = new LinkedHashMap<>();
    if (event.amount() != null && others.get(UNIT) instanceof String unit) {
      others.remove(UNIT);
      shown.put(UNIT, unit);
    }
    shown.put("text", cells.attributes(others));
    return new Event(
        event.t(),
        event.type(),
        event.player(),
        event.target(),
        event.amount(),
        flat(event.position()),
        flat(event.targetPosition()),
        shown,
        event.file(),
        event.line());
  }

  private static @Nullable Position flat(@Nullable Position at) {
    return at == null ? null : new Position(brief(at.x()), brief(at.y()), null);
  }
}
