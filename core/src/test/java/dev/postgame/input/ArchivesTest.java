package dev.postgame.input;

import static dev.postgame.input.Archives.compressed;
import static dev.postgame.input.Archives.sevenZip;
import static dev.postgame.input.Archives.tar;
import static dev.postgame.input.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipEncodingHelper;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
  private static final byte[] LOG =
      Replays.text(
              Replays.HEADER, Replays.spawnAll(0), "1000 hit a1 b1 'damage':30", "2000 match_end")
          .getBytes(UTF_8);
  private static final byte[] OTHER_LOG = changed(LOG, ":30", ":45");
  private static final String LONG_FOLDER = "\u0444\u0438\u043d\u0430\u043b".repeat(30);
  private static final Map<String, byte[]> LOGS =
      Map.of("caf\u00e9.jsonl", LOG, LONG_FOLDER + "/b.jsonl", OTHER_LOG);
  private static final Map<String, byte[]> A_AND_B = Map.of("a", LOG, "b", OTHER_LOG);

  @TempDir Path folder;

  static Stream<Named<byte[]>> formats() throws IOException {
    return Stream.of(
        Named.of("zip", zip(UTF_8, LOGS)),
        Named.of("zip.gz", compressed("gz", zip(UTF_8, LOGS))),
        Named.of("tar", tar(LOGS)),
        Named.of("tar.gz", compressed("gz", tar(LOGS))),
        Named.of("tar.xz", compressed("xz", tar(LOGS))),
        Named.of("tar.bz2", compressed("bzip2", tar(LOGS))),
        Named.of("7z", sevenZip(SevenZMethod.LZMA2, LOGS)));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void isKnownByContentInAFileOrAStream(byte[] archive) throws IOException {
    for (Analysis analysis : List.of(fromFile(archive), fromStream(archive))) {
      assertThat(problems(analysis)).isEmpty();
      assertThat(analysis.reports())
          .flatExtracting(Report::files)
          .containsExactly("caf\u00e9.jsonl", LONG_FOLDER + "/b.jsonl");
      assertThat(analysis.reports().get(1).players())
          .isEqualTo(fromStream(OTHER_LOG).reports().get(0).players());
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void damageAnywhereIsNeverABug(byte[] archive) {
    Random random = new Random(1);
    for (int i = 0; i < 25; i++) {
      byte[] damaged = archive.clone();
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
      assertThat(fromStream(damaged).summary().problems().counts())
          .doesNotContainKey("internal-error");
    }
  }

  @Test
  void formatsNestInEachOtherUpToTheLimit() throws IOException {
    byte[] inner = compressed("gz", tar(Map.of("a.jsonl.xz", compressed("xz", LOG))));
    byte[] four =
        tar(Map.of("3", sevenZip(SevenZMethod.LZMA2, Map.of("2", zip(UTF_8, Map.of("1", inner))))));
    assertThat(fromFile(four).reports())
        .singleElement()
        .extracting(Report::id, Report::files)
        .containsExactly("a", List.of("3/2/1/a.jsonl.xz"));
    assertThat(fromFile(tar(Map.of("4", four))).summary().problems().counts())
        .containsOnlyKeys("limit");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 40_000})
  void aZipEntryThatFailsItsCrcIsAnError(int padding) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      add(zip, "a.jsonl", (new String(LOG, UTF_8) + "\n".repeat(padding)).getBytes(UTF_8));
    }
    assertThat(problems(fromFile(changed(out.toByteArray(), ":30", ":31"))))
        .containsExactly(
            "a.jsonl: error: cannot be read: it is damaged: its content fails the archive's checksum (CRC) [unreadable]");
  }

  @Test
  void aSevenZipArchiveIsReadUpToTheFileThatFailsItsCrc() throws IOException {
    Analysis analysis = fromFile(changed(sevenZip(SevenZMethod.COPY, A_AND_B), ":45", ":46"));
    assertThat(analysis.reports()).extracting(Report::id).containsExactly("a");
    assertThat(problems(analysis))
        .singleElement()
        .asString()
        .contains("error", "from \"b\" on", "CRC");
  }

  @Test
  void aCompressedTarThatFailsItsCrcGivesNothing() throws IOException {
    byte[] archive = compressed("gz", tar(A_AND_B));
    archive[archive.length - 6] ^= 1;
    Analysis analysis = fromFile(archive);
    assertThat(analysis.reports()).isEmpty();
    assertThat(problems(analysis)).singleElement().asString().contains("error", "CRC");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, 600})
  void aTarThatIsCutOffGivesItsWholeFilesAndAnError(int bytesOfSecondEntry) throws IOException {
    int firstEntry = 512 + (LOG.length + 511) / 512 * 512;
    byte[] cut = Arrays.copyOf(tar(A_AND_B), firstEntry + bytesOfSecondEntry);
    for (Analysis analysis : List.of(fromFile(cut), fromStream(cut))) {
      assertThat(analysis.reports()).extracting(Report::id).containsExactly("a");
      assertThat(problems(analysis)).singleElement().asString().contains("error", "cut off");
    }
  }

  @Test
  void aTarThatStatesTooMuchIsRefusedBeforeItIsUnpacked() throws IOException {
    TarArchiveEntry entry = new TarArchiveEntry("huge");
    entry.setSize(InputLimits.UNPACKED_BYTES + 1);
    byte[] header = new byte[512];
    entry.writeEntryHeader(header, ZipEncodingHelper.getZipEncoding(UTF_8), true);
    assertThat(fromFile(header).summary().problems().counts()).containsOnlyKeys("limit");
  }

  @Test
  void linksAndEntriesOfOneNameAreNamed() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      TarArchiveEntry link = new TarArchiveEntry("latest", TarConstants.LF_SYMLINK);
      link.setLinkName("a");
      tar.putArchiveEntry(link);
      tar.closeArchiveEntry();
    }
    assertThat(
            problems(fromFile(tar(Map.of("./a", LOG, "a", OTHER_LOG, "inner", out.toByteArray())))))
        .containsExactly(
            "a: note: passed over: a later entry of the archive has the same name [passed-over]",
            "inner/latest: note: passed over: it is a link [passed-over]");
  }

  @Test
  void eachNameInAZipHasItsOwnEncoding() throws IOException {
    Charset dos = Charset.forName("IBM437");
    String unmarkedUtf8 = new String("gr\u00f6\u00dfe".getBytes(UTF_8), dos);
    assertThat(fromFile(zip(dos, Map.of("caf\u00e9", LOG, unmarkedUtf8, OTHER_LOG))).reports())
        .extracting(Report::id)
        .containsExactly("caf\u00e9", "gr\u00f6\u00dfe");
  }

  @Test
  void aZipsUnicodePathFieldGivesTheName() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
      zip.setEncoding("IBM866");
      zip.setCreateUnicodeExtraFields(ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS);
      add(zip, LONG_FOLDER + ".jsonl", LOG);
    }
    assertThat(fromFile(out.toByteArray()).reports())
        .extracting(Report::id)
        .containsExactly(LONG_FOLDER);
  }

  @Test
  void contentBeatsAName() throws IOException {
    Files.copy(Corpus.project("examples/server/cs2.log"), folder.resolve("a.jsonl"));
    Files.write(folder.resolve("b.xlsx"), zip(UTF_8, Map.of("log", LOG)));
    Files.write(folder.resolve("c.tar.gz"), OTHER_LOG);
    Files.write(folder.resolve("d.csv"), zip(UTF_8, Map.of("[Content_Types].xml", new byte[1])));
    Files.writeString(folder.resolve("e.jsonl"), "Rar!\u001a\u0007");
    Analysis analysis = Postgame.create().analyze(folder);
    assertThat(analysis.reports())
        .extracting(Report::game)
        .containsExactly("replay", "replay", "cs2");
    assertThat(problems(analysis))
        .satisfiesExactly(
            workbook -> assertThat(workbook).startsWith("d.csv: note: this is a workbook"),
            rar -> assertThat(rar).startsWith("e.jsonl: note: this is a RAR archive"));
  }

  private static void add(ZipArchiveOutputStream zip, String name, byte[] content)
      throws IOException {
    zip.putArchiveEntry(new ZipArchiveEntry(name));
    zip.write(content);
    zip.closeArchiveEntry();
  }

  private static byte[] changed(byte[] bytes, String from, String to) {
    return new String(bytes, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
  }

  private Analysis fromFile(byte[] bytes) throws IOException {
    return Postgame.create().analyze(Files.write(folder.resolve("logs.txt"), bytes));
  }

  private static Analysis fromStream(byte[] bytes) {
    return Postgame.create().analyze(new ByteArrayInputStream(bytes), "stdin");
  }

  private static List<String> problems(Analysis analysis) {
    return analysis.summary().problems().listed().stream().map(Problem::toString).toList();
  }
}
