package dev.postgame.input;

import static dev.postgame.input.Archives.compressed;
import static dev.postgame.input.Archives.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.luben.zstd.Zstd;
import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.spi.InputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people have them give the same result as the clean file. */
class FileFormsTest {
  private static final String CLEAN =
      Replays.text(
          Replays.HEADER.replace("{'id':'a1',", "{'id':'a1','name':'Zo\u00eb',"),
          Replays.spawnAll(0),
          "1000 hit a1 b1 'damage':30,'weapon':'\u00e9p\u00e9e {'",
          "1000 kill a1 b1",
          "2000 match_end");

  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  @TempDir Path folder;

  private static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }

  /** The hit's accents come after 40 KB. In a file of one encoding, they are the first. */
  private static byte[] late(Charset first, Charset second) {
    String plain =
        (first.equals(second) ? CLEAN.replace("\u00eb", "\\u00eb") : CLEAN)
            .replaceFirst("\n", "\n" + " \n".repeat(20_000));
    int hit = plain.indexOf("{\"t\":1000");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(plain.substring(0, hit).getBytes(first));
    bytes.writeBytes(plain.substring(hit).getBytes(second));
    return bytes.toByteArray();
  }

  static Stream<Named<byte[]>> forms() throws IOException {
    String array = "[" + String.join(",", CLEAN.lines().toList()) + "]";
    JsonNode tree = new ObjectMapper().readTree(array);
    StringBuilder pretty = new StringBuilder();
    tree.forEach(object -> pretty.append(object.toPrettyString()).append('\n'));
    return Stream.of(
        Named.of("BOM", utf8("\uFEFF" + CLEAN)),
        Named.of(
            "UTF-16 LE",
            ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)),
        Named.of("UTF-16 BE with no BOM", CLEAN.getBytes(StandardCharsets.UTF_16BE)),
        Named.of("Windows-1252", CLEAN.getBytes(WINDOWS_1252)),
        Named.of("UTF-8 with a late first accent", late(UTF_8, UTF_8)),
        Named.of("Windows-1252 with a late first accent", late(WINDOWS_1252, WINDOWS_1252)),
        Named.of("UTF-8, and later Windows-1252", late(UTF_8, WINDOWS_1252)),
        Named.of("lone CR", utf8(CLEAN.replace('\n', '\r'))),
        Named.of("no final newline", utf8(CLEAN.strip())),
        Named.of("blank and indented lines", utf8("\n" + CLEAN.replace("\n", " \n\n\t "))),
        Named.of("one array", utf8(array)),
        Named.of("a pretty array", utf8(tree.toPrettyString())),
        Named.of("pretty objects", utf8(pretty.toString())),
        Named.of(
            "pretty objects with no indentation",
            utf8(
                pretty
                    .toString()
                    .replace("{", "\n{")
                    .replace(" \n{\"", " {\"")
                    .replaceAll("\n +", "\n"))),
        Named.of(
            "loose values",
            utf8(
                CLEAN
                    .replace(":30", ":\"30\"")
                    .replace(":1000", ":1.0e3")
                    .replace("\"kill\"", "\"Kill\"")
                    .replace(":100,", ":\"100\","))),
        Named.of("gzip", compressed("gz", utf8(CLEAN))),
        Named.of("xz", compressed("xz", utf8(CLEAN))),
        Named.of("bzip2", compressed("bzip2", utf8(CLEAN))),
        Named.of("zstd", Zstd.compress(utf8(CLEAN))),
        Named.of(
            "a zip from macOS",
            zip(
                UTF_8,
                Map.of(
                    "logs/a.jsonl",
                    utf8(CLEAN),
                    "__MACOSX/logs/._a.jsonl",
                    new byte[] {0, 5},
                    "logs/.DS_Store",
                    new byte[] {0}))),
        Named.of(
            "a zip from Windows",
            zip(Charset.forName("IBM437"), Map.of("Spiele\\gr\u00fcn.JSONL", utf8(CLEAN)))),
        Named.of(
            "a zip in a zip",
            zip(
                UTF_8,
                Map.of(
                    "inner.zip",
                    zip(UTF_8, Map.of("a.jsonl.gz", compressed("gz", utf8(CLEAN))))))));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void givesTheCleanResultFromAFileAndFromAStream(byte[] bytes) throws IOException {
    Report clean = Replays.report(CLEAN);
    Path file = Files.write(folder.resolve("no extension"), bytes);
    for (Analysis analysis :
        List.of(
            Postgame.create().analyze(file),
            Postgame.create().analyze(new ByteArrayInputStream(bytes), "stdin"))) {
      assertThat(Replays.codes(analysis.summary().problems())).isEmpty();
      assertThat(analysis.reports())
          .singleElement()
          .extracting(Report::players, Report::tables, Report::moments, Report::events)
          .containsExactly(clean.players(), clean.tables(), clean.moments(), clean.events());
    }
  }

  @Test
  void aBrokenPrettyObjectCostsOnlyItselfAndKeepsItsLine() {
    Report report =
        Replays.report(
            "{\n" + Replays.HEADER.substring(1),
            "{\n 't':0,\n 'type':'spawn",
            "{\n 't':1,\n 'type':'match_end'\n}");
    assertThat(Replays.codes(report.problems())).containsExactly("malformed@3");
    assertThat(report.durationMs()).isEqualTo(1);
  }

  @Test
  void whateverIsPassedOverInAFolderIsNamed() throws IOException {
    Files.writeString(Files.createDirectories(folder.resolve("day 1")).resolve("A.JSONL"), CLEAN);
    Files.writeString(folder.resolve("notes.txt"), "bring snacks");
    Files.writeString(folder.resolve("game.dem"), "PBDEMS2");
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createSymbolicLink(folder.resolve("nowhere"), folder.resolve("gone"));
    Files.writeString(Files.createDirectories(folder.resolve("out")).resolve("match.json"), "{}");
    Files.writeString(folder.resolve("out/report.html"), "");
    Analysis analysis = Postgame.create().analyze(folder);
    assertThat(analysis.reports())
        .singleElement()
        .extracting(Report::files)
        .isEqualTo(List.of("day 1/A.JSONL"));
    assertThat(analysis.summary().problems().listed())
        .allMatch(problem -> problem.severity() == Severity.NOTE)
        .extracting(Problem::file, Problem::code)
        .containsExactlyInAnyOrder(
            tuple("notes.txt", "passed-over"),
            tuple("game.dem", "unsupported"),
            tuple("loop", "passed-over"),
            tuple("nowhere", "passed-over"),
            tuple("out", "passed-over"));
  }

  @Test
  void aFileThatCannotBeReadFailsAlone() throws IOException {
    Files.writeString(folder.resolve("good.jsonl"), CLEAN);
    Files.write(
        folder.resolve("cut.zip"), Arrays.copyOf(zip(UTF_8, Map.of("a.jsonl", utf8(CLEAN))), 90));
    Analysis analysis = Postgame.create().analyze(folder, folder.resolve("absent.jsonl"));
    assertThat(analysis.reports()).hasSize(1);
    assertThat(analysis.summary().problems().counts()).containsExactly(entry("unreadable", 2L));
  }

  @Test
  void aCutOffGzipGivesWhatItHasAndAnError() throws IOException {
    byte[] whole =
        compressed("gz", Files.readAllBytes(Corpus.project("examples/replay/harbor.jsonl")));
    Analysis analysis =
        Postgame.create()
            .analyze(
                Files.write(
                    folder.resolve("cut.jsonl.gz"), Arrays.copyOf(whole, whole.length / 2)));
    assertThat(analysis.reports().get(0).events().read()).isGreaterThan(5000);
    assertThat(analysis.summary().problems().listed())
        .singleElement()
        .asString()
        .contains("error", "cut off");
  }

  @Test
  void zipsNestedTooDeepAreRefused() throws IOException {
    byte[] bytes = utf8(CLEAN);
    for (int depth = 0; depth <= InputLimits.ARCHIVE_DEPTH; depth++) {
      bytes = zip(UTF_8, Map.of("inner", bytes));
    }
    assertThat(
            Postgame.create()
                .analyze(Files.write(folder.resolve("deep.zip"), bytes))
                .summary()
                .problems()
                .counts())
        .containsOnlyKeys("limit");
  }

  @Test
  void unpackingStopsAtTheLimit() throws IOException {
    InputStream almostThere =
        Compression.limited(
            new ByteArrayInputStream(new byte[10]), 5, () -> Compression.tooLarge("big.gz"));
    assertThatThrownBy(almostThere::readAllBytes)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("64 GiB");
  }
}
