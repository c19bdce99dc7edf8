package dev.postgame.output.json;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Arena;
import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Event;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Evidence;
import dev.postgame.model.Fact;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Moment;
import dev.postgame.model.Playback;
import dev.postgame.model.Position;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Recap;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Severity;
import dev.postgame.model.Span;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.model.Visuals;
import dev.postgame.report.BuiltReport;
import dev.postgame.table.EventFields;
import dev.postgame.table.StoredColumn;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads back what {@link ReportEncoder} wrote. */
public final class ReportDecoder {
  private final JsonValue constants;
  private final List<Event> events;

  private ReportDecoder(JsonValue data) {
    constants = data.get("constants");
    Map<String, JsonValue> byField = data.get("events").fields(values -> values);
    Set<String> byConstant =
        EventFields.ALL.stream()
            .filter(ReportEncoder::isConstant)
            .map(StoredColumn::name)
            .collect(Collectors.toSet());
    events =
        IntStream.range(0, byField.values().stream().mapToInt(JsonValue::size).max().orElse(0))
            .mapToObj(
                i ->
                    EventFields.event(
                        name -> {
                          JsonValue values = byField.get(name);
                          return values == null
                              ? null
                              : (byConstant.contains(name)
                                      ? constant(values.get(i))
                                      : values.get(i))
                                  .plain();
                        }))
            .toList();
  }

  public static Report decode(JsonValue data) {
    return withVisuals(data, new ReportDecoder(data).visuals(data), ReportDecoder::table);
  }

  /** Reads what {@link ReportEncoder#withoutVisuals} wrote. */
  public static Report withVisuals(
      JsonValue data, Visuals visuals, Function<JsonValue, Table> tables) {
    return new BuiltReport(
        data.get("id").text(),
        data.get("game").text(),
        data.get("startedAt").orNull(at -> Instant.parse(at.text())),
        data.get("duration").orNull(JsonValue::whole),
        data.get("map").textOrNull(),
        data.get("arena").orNull(ReportDecoder::arena),
        data.get("winner").textOrNull(),
        data.get("files").each(JsonValue::text),
        data.get("source").textOrNull(),
        data.get("details")
            .each(fact -> new Fact(fact.get(0).text(), fact.get(1).text(), fact.get(2).plain())),
        new EventCounts(data.get("read").whole(), data.get("skipped").fields(JsonValue::whole)),
        tables.apply(data.get("teams")),
        tables.apply(data.get("players")),
        data.get("tables").each(tables),
        data.get("score")
            .each(
                change ->
                    new ScoreChange(
                        change.get(0).whole(), change.get(1).text(), change.get(2).number())),
        data.get("moments").each(ReportDecoder::moment),
        StoryJson.decode(data),
        visuals,
        problems(data.get("problems")));
  }

  public static Problems problems(JsonValue problems) {
    return new Problems(
        problems.get("listed").each(ReportDecoder::problem),
        problems.get("counts").fields(JsonValue::whole));
  }

  public static Table table(JsonValue table) {
    List<Column> columns = table.get("columns").each(ReportDecoder::column);
    return new Table(
        table.get("key").text(),
        table.get("title").text(),
        table.get("description").text(),
        columns,
        rows(table.get("rows"), columns));
  }

  public static List<Row> rows(JsonValue rows, List<Column> columns) {
    return rows.each(
        cells -> {
          Row.Builder row = Row.builder();
          for (int i = 0; i < columns.size(); i++) {
            row.set(columns.get(i), cells.get(i).plain());
          }
          return row.build();
        });
  }

  public static Moment moment(JsonValue row) {
    return new Moment(
        row.get("t").whole(),
        row.get("end").whole(),
        row.get("kind").text(),
        row.get("text").text(),
        row.get("players").each(JsonValue::text),
        row.get("importance").orNull(JsonValue::number));
  }

  public static Problem problem(JsonValue row) {
    return new Problem(
        row.get("file").textOrNull(),
        row.get("line").orNull(JsonValue::whole),
        row.get("severity").constant(Severity.class),
        row.get("code").text(),
        row.get("message").text());
  }

  public static Column column(JsonValue column) {
    JsonValue total = column.get("total");
    return new Column(
        column.get("key").text(),
        column.get("label").text(),
        column.get("type").constant(Column.Type.class),
        column.get("unit").text(),
        column.get("definition").text(),
        total.plain() instanceof String
            ? total.constant(Total.Simple.class)
            : new Total.Ratio(
                total.get("numerator").text(),
                total.get("denominator").text(),
                total.get("factor").number()),
        column.get("primary").flag());
  }

  public static Arena arena(JsonValue arena) {
    return new Arena(
        arena.get("minX").number(),
        arena.get("minY").number(),
        arena.get("width").number(),
        arena.get("height").number(),
        arena.get("yUp").flag(),
        arena
            .get("markings")
            .each(
                line ->
                    new Arena.Marking(
                        line.each(
                            at ->
                                new Position(
                                    at.get(0).number(),
                                    at.get(1).number(),
                                    at.get(2).orNull(JsonValue::number))))));
  }

  private Visuals visuals(JsonValue data) {
    return new Visuals(
        data.get("charts").each(ReportDecoder::chart),
        data.get("barCharts").each(ReportDecoder::barChart),
        data.get("spans").each(this::span),
        data.get("evidence").each(this::evidence),
        data.get("recaps")
            .each(
                recap ->
                    new Recap(
                        recap.get("t").whole(),
                        recap.get("player").textOrNull(),
                        recap.get("title").text(),
                        recap.get("events").each(this::event))),
        data.get("heatmaps").each(ReportDecoder::heatmap),
        data.get("playback")
            .orNull(
                playback ->
                    new Playback(
                        playback.get("tracks").each(ReportDecoder::track),
                        playback.get("actions").each(this::event),
                        playback.get("thinned").flag())),
        data.get("notes").each(JsonValue::text),
        AnnotationsJson.decode(data.get("annotations")));
  }

  private static Chart chart(JsonValue chart) {
    return new Chart(
        chart.get("key").text(),
        chart.get("title").text(),
        chart.get("unit").text(),
        chart.get("stepped").flag(),
        chart
            .get("series")
            .each(
                series ->
                    new Chart.Series(
                        series.get("label").text(),
                        series.get("team").textOrNull(),
                        series.get("player").textOrNull(),
                        points(series.get("points")))));
  }

  private static List<Chart.Point> points(JsonValue points) {
    return IntStream.range(0, points.get(0).size())
        .mapToObj(
            i ->
                new Chart.Point(
                    points.get(0).get(i).whole(), points.get(1).get(i).orNull(JsonValue::number)))
        .toList();
  }

  private static BarChart barChart(JsonValue chart) {
    return new BarChart(
        chart.get("title").text(),
        chart.get("unit").text(),
        chart.get("player").textOrNull(),
        chart.get("measures").each(JsonValue::text),
        chart
            .get("bars")
            .each(
                bar ->
                    new BarChart.Bar(
                        bar.get("label").text(), bar.get("values").each(JsonValue::number))));
  }

  private Span span(JsonValue span) {
    return new Span(
        constant(span.get(0)).text(),
        constant(span.get(1)).text(),
        constant(span.get(2)).constant(Span.Tone.class),
        span.get(3).whole(),
        span.get(4).whole(),
        constant(span.get(5)).textOrNull());
  }

  private Evidence evidence(JsonValue cell) {
    return new Evidence(
        cell.get("player").text(),
        cell.get("column").text(),
        IntStream.range(0, cell.get("events").size())
            .mapToObj(
                i ->
                    new Evidence.Entry(
                        event(cell.get("events").get(i)),
                        requireNonNullElse(
                            cell.get("credits").get(i).orNull(JsonValue::number), Double.NaN)))
            .toList(),
        cell.get("count").whole());
  }

  public static Heatmap heatmap(JsonValue map) {
    return new Heatmap(
        map.get("kind").text(),
        map.get("title").text(),
        map.get("unit").text(),
        (int) map.get("columns").whole(),
        (int) map.get("rows").whole(),
        map.get("sliceMs").whole(),
        map.get("layers").each(ReportDecoder::layer));
  }

  private static Heatmap.Layer layer(JsonValue layer) {
    int[] cells = new int[layer.get(3).size()];
    float[] weights = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = (i == 0 ? 0 : cells[i - 1]) + (int) layer.get(3).get(i).whole();
      weights[i] = (float) layer.get(4).get(i).number();
    }
    return new Heatmap.Layer(
        layer.get(0).textOrNull(),
        layer.get(1).textOrNull(),
        (int) layer.get(2).whole(),
        cells,
        weights);
  }

  static Playback.Track track(JsonValue track) {
    String steps = track.get("steps").text();
    return new Playback.Track(
        track.get("player").text(),
        IntStream.range(0, steps.length())
            .mapToObj(
                i ->
                    new Playback.Waypoint(
                        track.get("t").get(i).whole(),
                        track.get("x").get(i).number(),
                        track.get("y").get(i).number(),
                        step(steps.charAt(i))))
            .toList(),
        points(track.get("health")));
  }

  private static Playback.Step step(char initial) {
    return Stream.of(Playback.Step.values())
        .filter(step -> step.name().charAt(0) == initial)
        .findFirst()
        .orElseThrow();
  }

  private Event event(JsonValue number) {
    return events.get((int) number.whole());
  }

  private JsonValue constant(JsonValue number) {
    return number.plain() == null ? number : constants.get((int) number.whole());
  }
}
