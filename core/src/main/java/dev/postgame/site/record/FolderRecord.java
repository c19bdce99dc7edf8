package dev.postgame.site.record;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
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
 * All that a folder remembers but its heatmaps. It is stored as pieces of JSON, each after its
 * length: one about the whole, two for each match, and a checksum.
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
    List<byte[]> pieces = new ArrayList<>();
    long left = Files.size(file);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
      while (left >= Integer.BYTES) {
        int length = in.readInt();
        left -= Integer.BYTES + (long) length;
        if (length < 0 || left < 0) {
          return null;
        }
        pieces.add(in.readNBytes(length));
      }
    }
    int last = pieces.size() - 1;
    if (last < 1 || !Arrays.equals(pieces.get(last), checksum(pieces.subList(0, last)))) {
      return null;
    }
    JsonValue whole = JsonValue.parse(pieces.get(0));
    ColumnLayouts layouts = new ColumnLayouts();
    layouts.decode(whole.get("layouts"));
    List<MatchRecord> matches = new ArrayList<>();
    Map<List<String>, List<String>> sharedLists = new HashMap<>();
    for (int i = 1; i < last; i += 2) {
      matches.add(match(JsonValue.parse(pieces.get(i)), pieces.get(i + 1), sharedLists));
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
    Object usedLayouts =
        layouts.encode(matches.stream().flatMap(match -> match.report().layouts().stream()));
    List<byte[]> pieces = new ArrayList<>();
    pieces.add(
        Json.utf8(
            object(
                "layouts",
                usedLayouts,
                "runs",
                each(runs, FolderRecord::encode),
                "pages",
                encodedPages)));
    for (MatchRecord match : matches) {
      pieces.add(Json.utf8(encode(match)));
      pieces.add(match.report().json());
    }
    pieces.add(checksum(pieces));
    AtomicFile.update(
        file,
        out -> {
          DataOutputStream data = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
          for (byte[] piece : pieces) {
            data.writeInt(piece.length);
            data.write(piece);
          }
          data.flush();
        });
  }

  private static byte[] checksum(List<byte[]> pieces) {
    CRC32 sum = new CRC32();
    pieces.forEach(sum::update);
    return Json.utf8(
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
      JsonValue fields, byte[] report, Map<List<String>, List<String>> sharedLists) {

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
