package dev.postgame.anonymize;

import static dev.postgame.anonymize.MatchStandIns.each;

import dev.postgame.model.Annotations;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Playback;
import dev.postgame.model.Recap;
import dev.postgame.model.Span;
import dev.postgame.model.Visuals;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts stand-ins into one match's visuals, and the events that they show. */
final class VisualsAnonymizer {
  private final StandInNames standIns;
  private final MatchStandIns match;
  private final IdentityHashMap<Event, Event> events = new IdentityHashMap<>();

  VisualsAnonymizer(StandInNames standIns, MatchStandIns match) {
    this.standIns = standIns;
    this.match = match;
  }

  Visuals apply(Visuals visuals) {
    Playback playback = visuals.playback();
    return new Visuals(
        each(
            visuals.charts(),
            chart ->
                new Chart(
                    chart.key(),
                    standIns.text(chart.title()),
                    chart.unit(),
                    chart.stepped(),
                    each(
                        chart.series(),
                        series ->
                            new Chart.Series(
                                standIns.text(series.label()),
                                match.teamOrNull(series.team()),
                                match.player(series.player()),
                                series.points())))),
        each(
            visuals.barCharts(),
            chart ->
                new BarChart(
                    standIns.text(chart.title()),
                    chart.unit(),
                    match.player(chart.player()),
                    chart.measures(),
                    each(
                        chart.bars(),
                        bar -> new BarChart.Bar(standIns.text(bar.label()), bar.values())))),
        each(
            visuals.spans(),
            span ->
                new Span(
                    span.player().isEmpty() ? "" : standIns.id(span.player()),
                    span.kind(),
                    span.tone(),
                    span.t(),
                    span.end(),
                    span.text() == null ? null : standIns.text(span.text()))),
        each(
            visuals.evidence(),
            cell ->
                new Evidence(
                    standIns.id(cell.player()),
                    cell.column(),
                    each(
                        cell.entries(),
                        entry -> new Evidence.Entry(apply(entry.event()), entry.credit())),
                    cell.count())),
        each(
            visuals.recaps(),
            recap ->
                new Recap(
                    recap.t(),
                    match.player(recap.player()),
                    match.textAbout(recap.title(), Stream.ofNullable(recap.player()).toList()),
                    each(recap.events(), this::apply))),
        each(
            visuals.heatmaps(),
            map ->
                new Heatmap(
                    map.kind(),
                    map.title(),
                    map.unit(),
                    map.columns(),
                    map.rows(),
                    map.sliceMs(),
                    each(
                        map.layers(),
                        layer ->
                            layer.withOwner(
                                match.player(layer.player()), match.teamOrNull(layer.team()))))),
        playback == null
            ? null
            : new Playback(
                each(
                    playback.tracks(),
                    track ->
                        new Playback.Track(
                            standIns.id(track.player()), track.waypoints(), track.health())),
                each(playback.actions(), this::apply),
                playback.thinned()),
        each(visuals.notes(), standIns::text),
        apply(visuals.annotations()));
  }

  /** A log's own line may name anyone in any way, so none is kept. */
  private Annotations apply(Annotations annotations) {
    return new Annotations(
        annotations.playFrom(),
        annotations.ball(),
        each(
            annotations.places(),
            at -> new Annotations.PlaceName(standIns.text(at.name()), at.x(), at.y())),
        each(
            annotations.sides(),
            side ->
                new Annotations.Side(
                    side.t(), match.team(side.team()), standIns.text(side.name()))),
        List.of());
  }

  /** An event that the report has in several places stays one object. */
  private Event apply(Event event) {
    return events.computeIfAbsent(event, this::renamed);
  }

  private Event renamed(Event event) {
    Map<String, Object> attributes = new LinkedHashMap<>();
    event
        .attributes()
        .forEach((key, value) -> attributes.put(standIns.text(key), attribute(event, key, value)));
    return new Event(
        event.t(),
        event.type(),
        match.player(event.player()),
        match.player(event.target()),
        event.amount(),
        event.position(),
        event.targetPosition(),
        attributes,
        standIns.file(event.file()),
        event.line());
  }

  private Object attribute(Event event, String key, Object value) {
    if (value instanceof List<?> ids && !event.type().startsWith("x-")) {
      return ids.stream().map(id -> standIns.id(id.toString())).toList();
    }
    return value instanceof String id && key.equals("team")
        ? match.team(id)
        : Objects.requireNonNull(MatchStandIns.within(value, standIns::text));
  }
}
