package dev.postgame.site.record;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * All that a folder remembers but its heatmaps. It is stored as lines of JSON: one about the whole,
 * two for each match, and a checksum.
 *
 * @param pages by address
 */
public record FolderRecord(
    List<MatchRecord> matches,
    List<RunRecord> runs,
    Map<String, PageRecord> pages,
    ColumnLayouts layouts) {
  private static final int FORMAT = 1;

  public static FolderRecord empty() {
    return new FolderRecord(List.of(), List.of(), Map.of(), new ColumnLayouts());
  }

  /** Returns null if the file is damaged, or has another format. */
  public static @Nullable FolderRecord read(Path file) throws IOException {
    List<String> lines;
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8), 1 << 16)) {
      lines = in.lines().toList();
    }
    int last = lines.size() - 1;
    if (last < 1 || !lines.get(last).equals(checksum(lines.subList(0, last)))) {
      return null;
    }
    JsonValue whole = JsonValue.parse(lines.get(0));
    ColumnLayouts layouts = new ColumnLayouts();
    layouts.decode(whole.get("layouts"));
    List<MatchRecord> matches = new ArrayList<>();
    Map<List<String>, List<String>> sharedLists = new HashMap<>();
    for (int i = 1; i < last; i += 2) {
      matches.add(match(JsonValue.parse(lines.get(i)), lines.get(i + 1), sharedLists));
    }
    return new FolderRecord(
        matches,
        whole.get("runs").each(FolderRecord::run),
        whole
            .get("pages")
            .fields(page -> new PageRecord(page.get(0).text(), page.get(1).each(JsonValue::text))),
        layouts);
  }

  public void write(Path file) throws IOException {
    Map<String, Object> encodedPages = new TreeMap<>();
    pages.forEach(
        (address, page) -> encodedPages.put(address, List.of(page.stamp(), page.files())));
    List<String> lines = new ArrayList<>();
    lines.add(
        Json.text(
            object(
                "layouts",
                    layouts.encode(
                        matches.stream().flatMap(match -> match.report().layouts().stream())),
                "runs", each(runs, FolderRecord::encode),
                "pages", encodedPages)));
    for (MatchRecord match : matches) {
      lines.add(Json.text(encode(match)));
      lines.add(match.report().json());
    }
    lines.add(checksum(lines));
    AtomicFile.update(
        file,
        out -> {
          OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
          for (String line : lines) {
            buffered.write(line.getBytes(UTF_8));
            buffered.write('\n');
          }
          buffered.flush();
        });
  }

  private static String checksum(List<String> lines) {
    CRC32 sum = new CRC32();
    lines.forEach(line -> sum.update(line.getBytes(UTF_8)));
    return Json.text(
        object("format", List.of(FORMAT, ReportEncoder.FORMAT), "crc32", sum.getValue()));
  }

  private static Object encode(MatchRecord match) {

    return Arrays.asList(
        match.folder(),
        match.version(),
        match.digest(),
        match.look(),
        match.map(),
        match.likeness().encode(),
        match.files(),
        match.report().layouts(),
        match.report().hasHeatmaps(),
        match.source());
  }

  private static MatchRecord match(
      JsonValue fields, String report, Map<List<String>, List<String>> sharedLists) {

    return new MatchRecord(
        fields.get(0).text(),
        fields.get(1).text(),
        fields.get(2).text(),
        fields.get(3).text(),
        fields.get(4).textOrNull(),
        fields.get(9).text(),
        MatchLikeness.decode(fields.get(5)),
        sharedLists.computeIfAbsent(fields.get(6).each(JsonValue::text), Function.identity()),
        new PackedReport(
            report,
            sharedLists.computeIfAbsent(fields.get(7).each(JsonValue::text), Function.identity()),
            fields.get(8).flag()));
  }

  private static Object encode(RunRecord run) {
    Map<String, Object> tables = new TreeMap<>();
    run.tables().forEach((game, own) -> tables.put(game, each(own, ReportEncoder::table)));
    return object(
        "sources",
        new TreeSet<>(run.sources()),
        "tables",
        tables,
        "problems",
        ReportEncoder.problems(run.problems()));
  }

  private static RunRecord run(JsonValue run) {
    return new RunRecord(
        Set.copyOf(run.get("sources").each(JsonValue::text)),
        run.get("tables").fields(tables -> tables.each(ReportDecoder::table)),
        ReportDecoder.problems(run.get("problems")));
  }
}
