package dev.postgame.bench;

import dev.postgame.generate.Scenario;
import dev.postgame.generate.Simulation;
import dev.postgame.generate.Weapon;
import dev.postgame.spi.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Makes the benchmark's inputs, once. */
record Data(Path folder) {
  static final Path CORPUS = Path.of("../shared/corpus");
  static final String RELEASE = "f4da180";

  private static final Pattern MEMBER = Pattern.compile("\"(\\w+)\":([^,}]+)");
  private static final Pattern ID = Pattern.compile("\"p(\\d+)\"");
  private static final String LONG_ID = "\"account-7656119800000000$1\"";

  private interface Maker {
    void make(Path into) throws IOException;
  }

  /** Returns the launcher of the release, which is taken from the history and built. */
  Path release() throws IOException, InterruptedException {
    Path launcher = folder.resolve(RELEASE).resolve("postgame");
    if (!Files.exists(launcher)) {
      String checkout = folder.resolve(RELEASE).toString();
      Timing.of(new ProcessBuilder("git", "clone", "--no-checkout", ".", checkout));
      Timing.of(new ProcessBuilder("git", "-C", checkout, "checkout", RELEASE));
    }
    Timing.of(new ProcessBuilder(launcher.toString(), "--version"));
    return launcher;
  }

  Path replay(long events) throws IOException {
    return made(events + ".jsonl", file -> simulate(1, events, file));
  }

  /**
   * The same events as another program might write them: spaces, reversed keys, an extra key, long
   * ids and 17 digits.
   */
  Path foreignReplay(long events) throws IOException {
    Path ours = replay(events);
    return made(
        events + "-foreign.jsonl",
        file -> {
          try (BufferedReader in = Files.newBufferedReader(ours);
              Writer out = Files.newBufferedWriter(file)) {
            out.write(ID.matcher(in.readLine()).replaceAll(LONG_ID) + "\n");
            Random random = new Random(1);
            for (String line = in.readLine(); line != null; line = in.readLine()) {
              Deque<String> members =
                  new ArrayDeque<>(List.of("\"server\": \"eu-" + random.nextInt(9) + "\""));
              MEMBER
                  .matcher(ID.matcher(line).replaceAll(LONG_ID))
                  .results()
                  .forEach(
                      member ->
                          members.addFirst(
                              '"'
                                  + member.group(1)
                                  + "\": "
                                  + member.group(2)
                                  + (member.group(2).contains(".")
                                      ? random.nextLong(1_000_000_000_000L, 10_000_000_000_000L)
                                      : "")));
              out.write("{" + String.join(", ", members) + "}\n");
            }
          }
        });
  }

  /** A match of 50,000 events, repeated under other ids, as one table: CSV or Parquet. */
  Path table(long rows, String format) throws IOException {
    String query =
        """
        COPY (SELECT 'match-' || range AS match_id, t, type, player, 'team-' || player[2:]::INT %% 2 AS team,
            x, y, target, weapon, damage
          FROM range(%s), read_ndjson('%s') WHERE type NOT IN ('header', 'match_end'))
        TO '%s' (FORMAT %s)""";
    Path match = replay(50_000);
    return made(
        rows + "." + format,
        file -> {
          try {
            DuckDbBaseline.main(new String[] {query.formatted(rows / 50_000, match, file, format)});
          } catch (SQLException e) {
            throw new IOException(e);
          }
        });
  }

  /** A folder of small matches, each with its own seed. */
  Path matches(int firstSeed, int count) throws IOException {
    return matches(firstSeed, count, 5000);
  }

  Path matches(int firstSeed, int count, int events) throws IOException {
    return made(
        "matches-" + firstSeed + "-" + count + "-" + events,
        into -> {
          Files.createDirectories(into);
          for (int seed = firstSeed; seed < firstSeed + count; seed++) {
            simulate(seed, events, into.resolve(seed + ".jsonl"));
          }
        });
  }

  /** Two builds of so many three-minute matches each, of which the second has a stronger gun. */
  Path builds(int count) throws IOException {
    return made(
        "builds-" + count,
        into -> {
          Files.createDirectories(into);
          for (int seed = 0; seed < 2 * count; seed++) {
            boolean second = seed >= count;
            Scenario scenario =
                new Scenario(
                    seed,
                    180_000,
                    Long.MAX_VALUE,
                    10,
                    Scenario.Mode.DEATHMATCH,
                    0,
                    5000,
                    second ? Weapon.changed(Weapon.USUAL, "smg.damage=+10%") : Weapon.USUAL,
                    Map.of("build", second ? "2" : "1"));
            try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(into.resolve(seed + ".jsonl.gz")))) {
              new Simulation(scenario).writeTo(out);
            }
          }
        });
  }

  /**
   * Copies of real logs, each copy moved to a year of its own so that none counts as another's
   * duplicate.
   */
  Path copies(String corpusFolder, String extension, int copies) throws IOException {
    return made(
        corpusFolder.replace('/', '-'),
        into -> {
          Files.createDirectories(into);
          try (Stream<Path> listing = Files.list(CORPUS.resolve(corpusFolder))) {
            List<Path> logs =
                listing.filter(log -> log.toString().endsWith(extension)).sorted().toList();
            for (int i = 0; i < copies * logs.size(); i++) {
              Path log = logs.get(i % logs.size());
              String text =
                  Files.readString(log, StandardCharsets.ISO_8859_1)
                      .replaceAll(
                          "\\b20[012]\\d(?=[.-]\\d\\d[.-]\\d\\d[ T])", String.valueOf(2100 + i));
              Files.writeString(
                  into.resolve(i + "-" + log.getFileName()), text, StandardCharsets.ISO_8859_1);
            }
          }
        });
  }

  /** Short matches among 200 teams of five, in series of three. */
  Path league(int count) throws IOException {
    return made(
        "league-" + count,
        into -> {
          Files.createDirectories(into);
          for (int number = 0; number < count; number++) {
            Files.writeString(into.resolve(number + ".jsonl"), leagueMatch(number));
          }
        });
  }

  private static String leagueMatch(int number) {
    int[] teams = new SplittableRandom(number / 3).ints(0, 200).distinct().limit(2).toArray();
    StringJoiner players = new StringJoiner(",");
    for (int slot = 0; slot < 10; slot++) {
      players.add("{'id':'p%d-%d','team':'t%1$d'}".formatted(teams[slot / 5], slot % 5));
    }
    StringBuilder replay =
        new StringBuilder(
            "{'type':'header','match_id':'m%d','started_at':'%s','tags':{'series':'s%d'},'map':{'name':'map-%d','width':99,'height':99},'players':[%s]}\n"
                .formatted(
                    number,
                    Instant.ofEpochSecond(1_800_000_000L + 600L * number),
                    number / 3,
                    number % 7,
                    players));
    SplittableRandom random = new SplittableRandom(-number);
    for (int kill = 1; kill <= 9; kill++) {
      int side = random.nextInt(2);
      replay.append(
          "{'t':%d000,'type':'kill','player':'p%d-%d','target':'p%d-%d'}\n"
              .formatted(kill, teams[side], random.nextInt(5), teams[1 - side], kill % 5));
    }
    return replay.append("{'t':10000,'type':'match_end'}\n").toString().replace('\'', '"');
  }

  static double megabytes(Path path) throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum()
          / 1e6;
    }
  }

  private static void simulate(long seed, long events, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      new Simulation(new Scenario(seed, Limits.MATCH_MS, events, 10, Scenario.Mode.DEATHMATCH, 0))
          .writeTo(out);
    }
  }

  private Path made(String name, Maker maker) throws IOException {
    Path path = folder.resolve(name);
    if (!Files.exists(path)) {
      Path unfinished = folder.resolve(name + ".part");
      maker.make(unfinished);
      Files.move(unfinished, path);
    }
    return path;
  }
}
