package dev.postgame.serve.live;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The logs of one kind, hour by hour, as the lines that a game writes. */
enum Evening {
  REPLAY,
  CS2,
  TF2,
  /** Only the first hour loads a map. */
  CS2_ON_ONE_MAP,
  TF2_ON_ONE_MAP,
  EVE,
  ROBOCUP;

  /** Bytes that are added to a file: a line, or a whole entry of a referee's log. */
  @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
  record Entry(String file, byte[] bytes) {}

  private static final Pattern SERVER_TIME =
      Pattern.compile("\\d\\d/\\d\\d/\\d{4} - \\d\\d:\\d\\d:\\d\\d");
  private static final Pattern EVE_TIME =
      Pattern.compile("(?<=\\[ )\\d{4}\\.\\d\\d\\.\\d\\d \\d\\d:\\d\\d:\\d\\d");

  List<Entry> hours(int from, int to) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (int hour = from; hour < to; hour++) {
      entries.addAll(
          switch (this) {
            case REPLAY -> lines("evening.jsonl", replay(hour).lines());
            case CS2, CS2_ON_ONE_MAP -> server("cs2.log", hour);
            case TF2, TF2_ON_ONE_MAP -> server("tf2.log", hour);
            case EVE -> fleet(hour);
            case ROBOCUP -> referee(hour);
          });
    }
    return entries;
  }

  static void append(Path folder, List<Entry> entries) throws IOException {
    for (int first = 0, next = 0; first < entries.size(); first = next) {
      String name = entries.get(first).file;
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      while (next < entries.size() && entries.get(next).file.equals(name)) {
        bytes.write(entries.get(next++).bytes);
      }
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), bytes.toByteArray(), CREATE, APPEND);
    }
  }

  static List<Entry> lines(String file, Stream<String> lines) {
    return lines.map(line -> new Entry(file, (line + "\n").getBytes(UTF_8))).toList();
  }

  /** It has no id, a name outside ASCII, and a line that draws a warning. */
  static String replay(int seed) {
    Random random = new Random(seed);
    List<String> lines =
        new ArrayList<>(
            List.of(Replays.HEADER, Replays.spawnAll(0), "0 join a1 'name':'Åsa 星'", "{'t':"));
    for (int t = 1000; t <= 120_000; t += 1000) {
      String a = "a" + (1 + random.nextInt(3));
      String b = "b" + (1 + random.nextInt(3));
      String pair = random.nextBoolean() ? a + " " + b : b + " " + a;
      lines.add(
          t
              + " hit "
              + pair
              + " 'weapon':'épée','damage':"
              + (10 + random.nextInt(40))
              + ",'x':"
              + random.nextInt(100)
              + ",'y':"
              + random.nextInt(50));
      if (t % 7000 == 0) {
        lines.add(t + " kill " + pair);
        lines.add(t + 500 + " spawn " + pair.substring(3));
      }
    }
    lines.add("121000 match_end");
    return Replays.text(lines.toArray(String[]::new));
  }

  private List<Entry> server(String name, int hour) throws IOException {
    boolean loads = hour == 0 || this == CS2 || this == TF2;
    return lines(
        name,
        Files.readAllLines(Corpus.project("examples/server/" + name)).stream()
            .skip(hour == 0 ? 0 : loads ? 1 : 2)
            .map(
                line ->
                    later(
                        line.replace("Alpha", "Älpha"),
                        SERVER_TIME,
                        "MM/dd/yyyy - HH:mm:ss",
                        hour)));
  }

  /** Three matches an hour, in four game logs and a chat in UTF-16. */
  private static List<Entry> fleet(int hour) throws IOException {
    record Timed(String time, Entry entry) {}
    List<Timed> all = new ArrayList<>();
    for (String pilot :
        List.of("Example Alpha", "Example Bravo", "Example Charlie", "Example Delta", "Local")) {
      Charset charset = pilot.equals("Local") ? UTF_16LE : UTF_8;
      String name = (pilot.equals("Local") ? "Chatlogs/" : "Gamelogs/") + pilot + ".txt";
      String time = "";
      for (String line :
          Files.readString(Corpus.project("examples/eve/" + pilot + ".txt"), charset)
              .split("(?<=\n)")) {
        String moved = later(line, EVE_TIME, "yyyy.MM.dd HH:mm:ss", hour);
        Matcher stamp = EVE_TIME.matcher(moved);
        time = stamp.find() ? stamp.group() : time;
        if (hour == 0 || !time.isEmpty()) {
          all.add(new Timed(time, new Entry(name, moved.getBytes(charset))));
        }
      }
    }
    return all.stream().sorted(Comparator.comparing(Timed::time)).map(Timed::entry).toList();
  }

  /** The controller begins a file for each game. */
  private static List<Entry> referee(int hour) throws IOException {
    String log =
        Files.readString(
            Corpus.project(
                "examples/robocup/2030-05-01-Cup/2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_half1/gc_logs/referee.yaml"));
    return Stream.of(
            log.replace("2030-05-01", (2030 + hour) + "-05-01")
                .replace("number: 98", "number: " + (100 + hour))
                .split("(?m)(?=^- timestamp:)"))
        .map(entry -> new Entry("log-" + hour + ".yaml", entry.getBytes(UTF_8)))
        .toList();
  }

  private static String later(String line, Pattern time, String pattern, int hours) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern);
    return time.matcher(line)
        .replaceFirst(
            found -> LocalDateTime.parse(found.group(), format).plusHours(hours).format(format));
  }
}
