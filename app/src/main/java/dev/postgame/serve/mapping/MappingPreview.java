package dev.postgame.serve.mapping;

import static dev.postgame.output.json.Json.object;

import dev.postgame.LogInput;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.input.TextDecoder;
import dev.postgame.mapping.MappingTrial;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.draft.MappingDraft;
import dev.postgame.model.Event;
import dev.postgame.model.Report;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.json.TimelineJson;
import dev.postgame.serve.app.Task;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a mapping makes of an upload: its first match's scoreboard and events, and any problems. */
final class MappingPreview {
  /** What the mapping is called in its own mistakes. */
  static final String FILE = "the mapping";

  private static final int EVENTS_SHOWN = 200;

  /** A file of lines is cut here, so that the preview keeps up with typing. */
  private static final int BYTES_TRIED = 2 << 20;

  private final Map<String, @Nullable Object> data = object();
  private final ProblemLog problems = new ProblemLog();
  private int matches;

  private MappingPreview() {}

  /** With no upload, only the mistakes that show without logs are found. */
  static Object of(String yaml, @Nullable Path upload, Postgame postgame, Task task)
      throws IOException {
    MappingPreview preview = new MappingPreview();
    if (upload != null) {
      preview.data.put("lines", MappingDraft.firstLines(upload));
    }
    try {
      Mappings.Written mapping = new Mappings.Written("", FILE, yaml);
      Mappings.forNoLog(List.of(mapping)).applyTo(postgame);
      if (upload != null) {
        preview.problems.addAll(
            MappingTrial.of(
                    mapping,
                    postgame,
                    List.of(preview.sampleOf(upload)),
                    preview::add,
                    task.step(""))
                .problems());
      }
    } catch (InputException e) {
      preview.problems.add(e.problem(FILE, 0));
    }
    preview.data.put("file", FILE);
    preview.data.put("matches", preview.matches);
    preview.data.put("problems", ReportEncoder.problems(preview.problems.problems()));
    return preview.data;
  }

  private LogInput sampleOf(Path upload) throws IOException {
    String name = String.valueOf(upload.getFileName());
    if (!name.matches("(?i).*\\.(csv|tsv|jsonl|ndjson)") || Files.size(upload) <= BYTES_TRIED) {
      return LogInput.of(upload);
    }
    try (InputStream in = TextDecoder.asUtf8(Files.newInputStream(upload))) {
      byte[] start = in.readNBytes(BYTES_TRIED);
      int end = new String(start, StandardCharsets.ISO_8859_1).lastIndexOf('\n') + 1;
      data.put("megabytes_tried", BYTES_TRIED >> 20);
      return LogInput.of(new ByteArrayInputStream(start, 0, end), name);
    }
  }

  private void add(MatchResult match) {
    Report report = match.report();
    problems.addAll(report.problems());
    if (matches++ > 0) {
      return;
    }
    Timeline timeline = match.timeline();
    data.put(
        "first",
        object(
            "id", report.id(),
            "map", report.map(),
            "duration_ms", report.durationMs(),
            "players", ReportEncoder.table(report.players()),
            "types",
                timeline
                    .events()
                    .collect(
                        Collectors.groupingBy(Event::type, TreeMap::new, Collectors.counting())),
            "events", firstOfEachType(timeline)));
  }

  /** Otherwise moves would be all that is seen. */
  private static List<?> firstOfEachType(Timeline timeline) {
    Map<String, Integer> seen = new HashMap<>();
    return timeline
        .events()
        .filter(event -> seen.merge(event.type(), 1, Integer::sum) <= EVENTS_SHOWN)
        .map(event -> TimelineJson.event(timeline.report().id(), event))
        .toList();
  }
}
