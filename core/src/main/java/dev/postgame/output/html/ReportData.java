package dev.postgame.output.html;

import static dev.postgame.output.html.PageData.brief;
import static dev.postgame.output.html.PageData.each;
import static dev.postgame.output.html.PageData.object;

import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Moment;
import dev.postgame.model.Playback;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import dev.postgame.model.Span;
import dev.postgame.model.Visuals;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.output.text.TextPrinter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a match's page shows. Events are listed once and referred to by number, as are the
 * strings in them.
 */
final class ReportData {
  private static final int MOST_MOMENTS = 5000;
  private static final int MOST_ROWS = 5000;

  private final Report report;
  private final PictureStyle style;
  private final CellFormatter cells;
  private final IdentityHashMap<Event, Integer> eventNumbers = new IdentityHashMap<>();
  private final List<Object> events = new ArrayList<>();
  private final Map<String, Integer> strings = new LinkedHashMap<>();

  ReportData(Report report, PictureStyle style) {
    this.report = report;
    this.style = style;
    this.cells = CellFormatter.of(report);
  }

  Map<String, @Nullable Object> data() {
    Visuals visuals = report.visuals();
    List<String> notes = new ArrayList<>(visuals.notes());
    List<Moment> moments =
        report.moments().subList(0, Math.min(MOST_MOMENTS, report.moments().size()));
    if (moments.size() < report.moments().size()) {
      notes.add(
          "This page has the first "
              + MOST_MOMENTS
              + " of "
              + report.moments().size()
              + " moments; match.json has the rest.");
    }
    Map<String, @Nullable Object> data =
        object(
            "id",
            report.id(),
            "game",
            report.game(),
            "startedAt",
            report.startedAt(),
            "duration",
            report.durationMs(),
            "map",
            report.map(),
            "winner",
            report.winner(),
            "files",
            report.files(),
            "trust",
            TextPrinter.trust(report),
            "notes",
            notes,
            "problems",
            PageData.problems(report.problems()),
            "details",
            each(
                report.details().stream().filter(fact -> fact.value() != null).toList(),
                fact -> List.of(fact.label(), CellFormatter.fact(fact.value()))),
            "teams",
            PageData.table(report.teams(), MOST_ROWS),
            "players",
            PageData.table(report.players(), MOST_ROWS),
            "tables",
            each(report.tables(), table -> PageData.table(table, MOST_ROWS)),
            "moments",
            each(
                moments,
                moment ->
                    object(
                        "t",
                        moment.t(),
                        "end",
                        moment.end(),
                        "kind",
                        moment.kind(),
                        "text",
                        moment.text(),
                        "players",
                        moment.players())),
            "arena",
            PageData.arena(report.arena()),
            "heatmaps",
            each(visuals.heatmaps(), heatmap -> HeatData.of(heatmap, style)),
            "charts",
            each(visuals.charts(), ReportData::chart),
            "barCharts",
            each(visuals.barCharts(), ReportData::barChart),
            "spans",
            each(visuals.spans(), this::span),
            "evidence",
            each(visuals.evidence(), this::evidence),
            "recaps",
            each(
                visuals.recaps(),
                recap ->
                    object(
                        "t",
                        recap.t(),
                        "player",
                        recap.player(),
                        "title",
                        recap.title(),
                        "events",
                        each(recap.events(), this::number))),
            "playback",
            playback(visuals.playback()));
    data.put("events", events);
    data.put("strings", strings.keySet());
    return data;
  }

  private static Object chart(Chart chart) {
    return object(
        "title",
        chart.title(),
        "unit",
        chart.unit(),
        "stepped",
        chart.stepped(),
        "series",
        each(
            chart.series(),
            series ->
                object(
                    "label",
                    series.label(),
                    "team",
                    series.team(),
                    "player",
                    series.player(),
                    "points",
                    PageData.points(series.points()))));
  }

  private static Object barChart(BarChart chart) {
    return object(
        "title",
        chart.title(),
        "unit",
        chart.unit(),
        "player",
        chart.player(),
        "measures",
        chart.measures(),
        "bars",
        each(chart.bars(), bar -> object("label", bar.label(), "values", bar.values())));
  }

  private Object span(Span span) {
    return Arrays.asList(
        number(span.player()),
        number(span.kind()),
        number(span.tone().name().toLowerCase(Locale.ROOT)),
        span.t(),
        span.end(),
        number(span.text()));
  }

  private Object evidence(Evidence cell) {
    return object(
        "player",
        cell.player(),
        "column",
        cell.column(),
        "count",
        cell.count(),
        "events",
        each(cell.entries(), entry -> number(entry.event())),
        "credits",
        each(cell.entries(), Evidence.Entry::credit));
  }

  private @Nullable Object playback(@Nullable Playback playback) {
    return playback == null
        ? null
        : object(
            "actions",
            each(playback.actions(), this::number),
            "tracks",
            each(
                playback.tracks(),
                track ->
                    object(
                        "player",
                        track.player(),
                        "t",
                        each(track.waypoints(), Playback.Waypoint::t),
                        "x",
                        each(track.waypoints(), point -> brief(point.x())),
                        "y",
                        each(track.waypoints(), point -> brief(point.y())),
                        "steps",
                        track.waypoints().stream()
                            .map(point -> point.step().name().substring(0, 1))
                            .collect(Collectors.joining()),
                        "health",
                        PageData.points(track.health()))));
  }

  private Object event(Event event) {
    return Arrays.asList(
        event.t(),
        number(event.type()),
        number(event.player()),
        number(event.target()),
        event.amount(),
        number(cells.attributes(event)),
        number(event.file()),
        event.line(),
        place(event.position()),
        place(event.targetPosition()));
  }

  private static Object place(@Nullable Position position) {
    return position == null ? 0 : Arrays.asList(brief(position.x()), brief(position.y()));
  }

  private int number(Event event) {
    Integer number = eventNumbers.putIfAbsent(event, events.size());
    if (number != null) {
      return number;
    }
    events.add(event(event));
    return events.size() - 1;
  }

  private int number(@Nullable String text) {
    return text == null ? -1 : strings.computeIfAbsent(text, unused -> strings.size());
  }
}
