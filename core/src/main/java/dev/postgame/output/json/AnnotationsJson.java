package dev.postgame.output.json;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Annotations;
import dev.postgame.model.Playback;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A report's annotations, as a library stores them and a page reads them. */
final class AnnotationsJson {
  private AnnotationsJson() {}

  static Object encode(Annotations annotations) {
    Map<String, List<Object>> lines =
        annotations.lines().stream()
            .collect(
                Collectors.groupingBy(
                    Annotations.Line::file,
                    LinkedHashMap::new,
                    Collectors.mapping(
                        line -> List.of(line.line(), line.text()), Collectors.toList())));
    return object(
        "playFrom", annotations.playFrom(),
        "ball", ReportEncoder.track(new Playback.Track("", annotations.ball(), List.of())),
        "places", each(annotations.places(), at -> List.of(at.name(), at.x(), at.y())),
        "sides", each(annotations.sides(), side -> List.of(side.t(), side.team(), side.name())),
        "lines",
            each(List.copyOf(lines.entrySet()), file -> List.of(file.getKey(), file.getValue())));
  }

  static Annotations decode(JsonValue data) {
    return data.plain() == null
        ? Annotations.NONE
        : new Annotations(
            data.get("playFrom").whole(),
            ReportDecoder.track(data.get("ball")).waypoints(),
            data.get("places")
                .each(
                    at ->
                        new Annotations.PlaceName(
                            at.get(0).text(), at.get(1).number(), at.get(2).number())),
            data.get("sides")
                .each(
                    side ->
                        new Annotations.Side(
                            side.get(0).whole(), side.get(1).text(), side.get(2).text())),
            data.get("lines").each(AnnotationsJson::linesOf).stream()
                .flatMap(List::stream)
                .toList());
  }

  private static List<Annotations.Line> linesOf(JsonValue file) {
    return file.get(1)
        .each(
            line ->
                new Annotations.Line(file.get(0).text(), line.get(0).whole(), line.get(1).text()));
  }
}
