package dev.postgame.output.json;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Arena;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Playback;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Span;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.model.Visuals;
import dev.postgame.table.EventFields;
import dev.postgame.table.FixedTable;
import dev.postgame.table.ShortHash;
import dev.postgame.table.StoredColumn;
import dev.postgame.table.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns a whole report into plain values for JSON, as a library stores it and a page reads it.
 * {@link ReportDecoder} loses nothing but a number's Java type. Each event is listed once and
 * referred to by number, as are the texts in events and spans.
 */
public final class ReportEncoder {
  /** Raised when {@link ReportDecoder} could not read what an earlier release wrote as it is. */
  public static final int FORMAT = 1;

  private final IdentityHashMap<Event, Integer> eventNumbers = new IdentityHashMap<>();
  private final List<Event> events = new ArrayList<>();
  private final Map<Object, Integer> constants = new LinkedHashMap<>();

  private ReportEncoder() {}

  public static Map<String, @Nullable Object> encode(Report report) {
    return encode(report, event -> event);
  }

  /** As above, with another event written in place of each. */
  public static Map<String, @Nullable Object> encode(Report report, UnaryOperator<Event> written) {
    ReportEncoder encoder = new ReportEncoder();
    Map<String, @Nullable Object> data = withoutVisuals(report, ReportEncoder::table);
    data.putAll(StoryJson.encode(report.story()));
    data.putAll(encoder.visuals(report.visuals()));
    data.put("events", encoder.eventsByField(written));
    data.put("constants", encoder.constants.keySet());
    return data;
  }

  /** Returns a hash of an encoded report, by which a folder knows that it has drawn it. */
  public static String digest(Map<String, @Nullable Object> encoded) {
    return new ShortHash().addPlain(encoded).text();
  }

  /** It leaves out the story too. Each table is written as the function has it. */
  public static Map<String, @Nullable Object> withoutVisuals(
      Report report, Function<Table, Object> tables) {
    return object(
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
        "arena",
        arena(report.arena()),
        "winner",
        report.winner(),
        "files",
        report.files(),
        "source",
        report.source(),
        "details",
        each(report.details(), fact -> Arrays.asList(fact.key(), fact.label(), fact.value())),
        "read",
        report.events().read(),
        "skipped",
        report.events().skippedBy(),
        "teams",
        tables.apply(report.teams()),
        "players",
        tables.apply(report.players()),
        "tables",
        each(report.tables(), tables),
        "score",
        Json.eachOnDemand(
            report.score(), change -> List.of(change.t(), change.team(), change.score())),
        "moments",
        Json.eachOnDemand(report.moments(), FixedTable.MOMENTS::row),
        "problems",
        problems(report.problems()));
  }

  public static Map<String, @Nullable Object> table(Table table) {
    return object(
        "key",
        table.key(),
        "title",
        table.title(),
        "description",
        table.description(),
        "columns",
        each(table.columns(), ReportEncoder::column),
        "rows",
        rows(table));
  }

  public static Object rows(Table table) {
    return each(table.rows(), row -> each(table.columns(), column -> row.get(column.key())));
  }

  public static Object points(List<Chart.Point> points) {
    return List.of(each(points, Chart.Point::t), each(points, Chart.Point::value));
  }

  public static @Nullable Object arena(@Nullable Arena arena) {
    return arena == null
        ? null
        : object(
            "minX",
            arena.minX(),
            "minY",
            arena.minY(),
            "width",
            arena.width(),
            "height",
            arena.height(),
            "yUp",
            arena.yUp(),
            "markings",
            each(
                arena.markings(),
                marking ->
                    each(
                        marking.points(),
                        point -> Arrays.asList(point.x(), point.y(), point.z()))));
  }

  public static Object problems(Problems problems) {
    return object(
        "counts", problems.counts(), "listed", each(problems.listed(), FixedTable.PROBLEMS::row));
  }

  public static Object heatmap(Heatmap map) {
    return object(
        "kind",
        map.kind(),
        "title",
        map.title(),
        "unit",
        map.unit(),
        "columns",
        map.columns(),
        "rows",
        map.rows(),
        "sliceMs",
        map.sliceMs(),
        "layers",
        Json.eachOnDemand(map.layers(), ReportEncoder::layer));
  }

  /** Each cell is written as the step from the one before. */
  private static Object layer(Heatmap.Layer layer) {
    int[] steps = new int[layer.size()];
    float[] weights = new float[layer.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = layer.cell(i) - (i == 0 ? 0 : layer.cell(i - 1));
      weights[i] = layer.weight(i);
    }
    return Arrays.asList(layer.player(), layer.team(), layer.slice(), steps, weights);
  }

  public static Object column(Column column) {
    return object(
        "key",
        column.key(),
        "label",
        column.label(),
        "type",
        lowerCase(column.type()),
        "unit",
        column.unit(),
        "definition",
        column.definition(),
        "primary",
        column.primary(),
        "total",
        column.total() instanceof Total.Ratio ratio
            ? object(
                "numerator",
                ratio.numerator(),
                "denominator",
                ratio.denominator(),
                "factor",
                ratio.factor())
            : lowerCase(column.total()));
  }

  private Map<String, @Nullable Object> visuals(Visuals visuals) {
    return object(
        "charts",
        each(visuals.charts(), ReportEncoder::chart),
        "barCharts",
        each(visuals.barCharts(), ReportEncoder::barChart),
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
        "heatmaps",
        each(visuals.heatmaps(), ReportEncoder::heatmap),
        "playback",
        playback(visuals.playback()),
        "notes",
        visuals.notes(),
        "annotations",
        AnnotationsJson.encode(visuals.annotations()));
  }

  private static Object chart(Chart chart) {
    return object(
        "key",
        chart.key(),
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
                    points(series.points()))));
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

  private Object span(Span span) {
    return Arrays.asList(
        constant(span.player()),
        constant(span.kind()),
        constant(lowerCase(span.tone())),
        span.t(),
        span.end(),
        constant(span.text()));
  }

  private @Nullable Object playback(@Nullable Playback playback) {
    return playback == null
        ? null
        : object(
            "actions",
            each(playback.actions(), this::number),
            "tracks",
            each(playback.tracks(), ReportEncoder::track),
            "thinned",
            playback.thinned());
  }

  static Object track(Playback.Track track) {
    List<Playback.Waypoint> points = track.waypoints();
    return object(
        "player",
        track.player(),
        "t",
        each(points, Playback.Waypoint::t),
        "x",
        each(points, Playback.Waypoint::x),
        "y",
        each(points, Playback.Waypoint::y),
        "steps",
        points.stream()
            .map(point -> point.step().name().substring(0, 1))
            .collect(Collectors.joining()),
        "health",
        points(track.health()));
  }

  /** Returns a list of values for each field that any event has. */
  private Object eventsByField(UnaryOperator<Event> written) {
    events.replaceAll(written);
    Map<String, List<?>> fields = new LinkedHashMap<>();
    for (StoredColumn<Event> field : EventFields.ALL) {
      List<?> values =
          each(
              events,
              isConstant(field) ? event -> constant(field.value().apply(event)) : field.value());
      if (values.stream().anyMatch(Objects::nonNull)) {
        fields.put(field.name(), values);
      }
    }
    return fields;
  }

  static boolean isConstant(StoredColumn<Event> field) {
    return field.type() == StoredType.TEXT || field.type() == StoredType.JSON;
  }

  private int number(Event event) {
    return eventNumbers.computeIfAbsent(
        event,
        added -> {
          events.add(added);
          return events.size() - 1;
        });
  }

  private @Nullable Integer constant(@Nullable Object value) {
    return value == null ? null : constants.computeIfAbsent(value, unused -> constants.size());
  }

  private static String lowerCase(Object constant) {
    return constant.toString().toLowerCase(Locale.ROOT);
  }
}
