package dev.postgame.serve.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.serve.live.Evening.Entry;
import dev.postgame.serve.live.follow.FoundMatch;
import dev.postgame.serve.live.follow.LogFollower;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogFollowerTest {
  private static final Postgame POSTGAME = Postgame.create();

  @TempDir Path top;

  /** A folder that is followed, with a clock that the test moves. */
  private final class Followed {
    final Path folder;
    final LogFollower follower;
    Instant now = Instant.now();

    Followed(String name, List<Entry> before) throws IOException {
      folder = Files.createDirectories(top.resolve(name).resolve("logs"));
      Evening.append(folder, before);
      follower = new LogFollower(List.of(folder), path -> false, now);
      step();
    }

    List<FoundMatch> add(List<Entry> entries) throws IOException {
      Evening.append(folder, entries);
      return step();
    }

    /** It moves far enough for a sweep, even if the last was slow. */
    List<FoundMatch> step() throws IOException {
      now = now.plusSeconds(60);
      return follower.step(POSTGAME, now).foundMatches();
    }
  }

  private static String json(Report report) throws IOException {
    StringWriter text = new StringWriter();
    JsonPrinter.write(report, text);
    return text.toString();
  }

  private static Map<String, Report> analyze(Path folder) {
    Map<String, Report> reports = new LinkedHashMap<>();
    POSTGAME
        .withVisuals()
        .analyze(folder)
        .reports()
        .forEach(report -> reports.put(report.id(), report));
    return reports;
  }

  private static void assertSame(Report live, Report plain) throws IOException {
    assertThat(plain).as(live.id()).isNotNull();
    assertThat(json(live)).isEqualTo(json(plain));
    assertThat(live.visuals().evidence()).isEqualTo(plain.visuals().evidence());
    assertThat(live.visuals().annotations()).isEqualTo(plain.visuals().annotations());
  }

  /** Each piece stops at any byte of an entry. A second folder gets whole entries alone. */
  private void growAndCompare(List<Entry> entries, int pieces, long seed) throws IOException {
    Random random = new Random(seed);
    Followed followed = new Followed("followed", List.of());
    Path whole = top.resolve("whole/logs");
    Map<String, FoundMatch> latest = new LinkedHashMap<>();
    int underWay = 0;
    int written = 0;
    for (int first = 0; first < entries.size(); ) {
      int next = Math.min(entries.size(), first + 1 + random.nextInt(2 * entries.size() / pieces));
      // An action of the referee's waits for the entry after it.
      while (next < entries.size()
          && new String(entries.get(next - 1).bytes(), ISO_8859_1)
              .matches("(?s).*entry: !(action|metadata).*")) {
        next++;
      }
      List<Entry> piece = new ArrayList<>(entries.subList(first, next));
      Evening.append(whole, piece);
      piece.set(0, part(piece.get(0), written, piece.get(0).bytes().length));
      if (next < entries.size()) {
        written = random.nextInt(entries.get(next).bytes().length);
        piece.add(part(entries.get(next), 0, written));
      }
      List<FoundMatch> foundMatches = followed.add(piece);
      Map<String, Report> plain = analyze(whole);
      for (FoundMatch found : foundMatches) {
        Report report = found.result().report();
        assertSame(report, plain.get(report.id()));
        latest.put(report.id(), found);
        underWay += found.underWay() ? 1 : 0;
      }
      first = next;
    }
    assertThat(underWay).isPositive();
    List<Report> plain = List.copyOf(analyze(followed.folder).values());
    assertThat(latest.keySet()).containsAll(plain.stream().map(Report::id).toList());
    // That a pilot's log goes on much later can show a death in an earlier match. Imports see to
    // that.
    for (Report report :
        plain.subList(plain.get(0).game().equals("eve") ? plain.size() - 1 : 0, plain.size())) {
      assertSame(latest.get(report.id()).result().report(), report);
    }
  }

  private static Entry part(Entry entry, int from, int to) {
    return new Entry(entry.file(), Arrays.copyOfRange(entry.bytes(), from, to));
  }

  @ParameterizedTest
  @EnumSource
  void aLogThatGrowsInRandomPiecesGivesWhatAnalyzeDoesAtEveryStep(Evening evening)
      throws IOException {
    growAndCompare(
        evening.hours(0, evening == Evening.EVE || evening == Evening.ROBOCUP ? 2 : 3),
        Integer.getInteger("pieces", 14),
        Long.getLong("seed", 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cs2/mirage-restored-round.log",
        "tf2/highlander.log",
        "replay/cs2-train.jsonl",
        "eve/single/pvp-tackle-drones.txt",
        "robocup/controller/log_2026-03-11_10-27-41_Berlin-United_HULKs.yaml"
      })
  void soDoesARealOne(String name) throws IOException {
    Path file = Corpus.path(name);
    growAndCompare(
        Stream.of(
                Files.readString(file, ISO_8859_1)
                    .split(name.endsWith("yaml") ? "(?m)(?=^- timestamp:)" : "(?<=\n)"))
            .map(
                text ->
                    new Entry(
                        file.getFileName().toString(),
                        (text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1)))
            .toList(),
        Integer.getInteger("pieces", 4),
        Long.getLong("seed", 1));
  }

  @ParameterizedTest
  @EnumSource
  void anUpdateReadsNoMoreAfterManyHoursThanAfterOne(Evening evening) throws IOException {
    long afterOne = bytesOfAnUpdate(evening, 1);
    long hour = evening.hours(1, 2).stream().mapToLong(entry -> entry.bytes().length).sum();
    // Recognising, scanning, reading and quoting each take a pass.
    assertThat(afterOne).isBetween(1L, 4 * hour);
    assertThat(bytesOfAnUpdate(evening, 14)).isLessThan(afterOne + afterOne / 10);
  }

  private long bytesOfAnUpdate(Evening evening, int hours) throws IOException {
    Followed followed = new Followed("after-" + hours, evening.hours(0, hours));
    List<Entry> last = evening.hours(hours, hours + 1);
    int most = last.size() * 4 / 5;
    followed.add(last.subList(0, most));
    long before = followed.follower.bytesRead();
    assertThat(followed.add(last.subList(most, most + 3)))
        .filteredOn(FoundMatch::underWay)
        .hasSize(1);
    return followed.follower.bytesRead() - before;
  }

  @Test
  void aLastLineWithNoEndingCountsInTheEndOnlyIfItEndsTheMatch() throws IOException {
    String replay = Evening.replay(0).strip();
    int half = replay.length() - 5;
    Followed followed = new Followed("followed", List.of());
    assertThat(
            followed.add(List.of(new Entry("a.jsonl", replay.substring(0, half).getBytes(UTF_8)))))
        .singleElement()
        .matches(FoundMatch::underWay);
    assertThat(followed.step()).isEmpty();
    assertThat(followed.add(List.of(new Entry("a.jsonl", replay.substring(half).getBytes(UTF_8)))))
        .singleElement()
        .matches(FoundMatch::underWay);
    assertThat(followed.step()).singleElement().matches(found -> !found.underWay());
  }
}
