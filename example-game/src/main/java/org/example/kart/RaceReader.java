package org.example.kart;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Arena;
import dev.postgame.model.Moment;
import dev.postgame.model.Position;
import dev.postgame.model.Problem;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.spi.Columns;
import dev.postgame.spi.InputException;
import dev.postgame.spi.JobContext;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a log of this form, with times in milliseconds:
 *
 * <pre>
 * KARTLOG oval
 * 0 enter k1 red
 * 500 move k1 80 30
 * 900 coin k1
 * 8000 lap k1
 * </pre>
 */
final class RaceReader {
  private static final Arena TRACK = new Arena(0, 0, 100, 60, false, List.of());
  private static final Pattern EVENT =
      Pattern.compile("\\d{1,9} (enter \\w+ \\w+|move \\w+ \\d{1,3} \\d{1,3}|coin \\w+|lap \\w+)");

  private static final class Driver {
    final String team;
    long lapBegan;
    int laps;

    Driver(String team, long lapBegan) {
      this.team = team;
      this.lapBegan = lapBegan;
    }
  }

  private final LogFile file;
  private final MatchWriter race;
  private final int lapsToFinish;
  private final Map<String, Driver> drivers = new HashMap<>();
  private final Map<String, Integer> finishers = new HashMap<>();
  private @Nullable String winner;
  private long now;

  private RaceReader(LogFile file, MatchWriter race, int lapsToFinish) {
    this.file = file;
    this.race = race;
    this.lapsToFinish = lapsToFinish;
  }

  static void read(LogFile file, JobContext job) throws IOException {
    try (LogFile.Lines lines = file.lines()) {
      if (!lines.next() || !lines.text().startsWith(KartGame.FIRST_WORD)) {
        throw new InputException(
            file.name(), 1, "bad-header", "a race begins with KARTLOG and its track");
      }
      String track = lines.text().substring(KartGame.FIRST_WORD.length()).strip();
      MatchWriter race =
          job.begin(
              new MatchStart(file.fileName().replaceFirst("\\.\\w+$", ""), null, track, TRACK));
      RaceReader reader = new RaceReader(file, race, job.settings().get(KartGame.LAPS).orElse(2));
      while (lines.next()) {
        if (!lines.text().isBlank()) {
          reader.read(lines.text().strip(), lines.number());
        }
      }
      race.finish(null, reader.winner);
    }
  }

  private void read(String text, long line) {
    String[] words = text.split(" ");
    if (!EVENT.matcher(text).matches()
        || Long.parseLong(words[0]) < now
        || drivers.containsKey(words[2]) == words[1].equals("enter")) {
      race.problems()
          .skip(
              file.name(),
              line,
              "malformed",
              Problem.quote(text) + " cannot happen here; it was skipped");
      return;
    }
    now = Long.parseLong(words[0]);
    String driver = words[2];
    switch (words[1]) {
      case "enter" -> {
        drivers.put(driver, new Driver(words[3], now));
        race.team(words[3], words[3]);
        race.player(driver, driver, words[3]);
        race.event(now, "spawn", file, line).by(driver);
      }
      case "move" ->
          race.event(now, "move", file, line)
              .by(driver)
              .at(new Position(Integer.parseInt(words[3]), Integer.parseInt(words[4]), null));
      case "coin" ->
          race.event(now, "coin", file, line).by(driver).credit(driver, KartTables.COINS, 1);
      default -> completeLap(driver, line);
    }
  }

  private void completeLap(String id, long line) {
    Driver driver = requireNonNull(drivers.get(id));
    race.event(now, "lap", file, line).by(id).credit(id, KartTables.LAPS, 1);
    race.row(
        KartTables.LAP_TIMES.key(),
        Row.builder()
            .set(Columns.PLAYER, id)
            .set(KartTables.LAP_TIME, now - driver.lapBegan)
            .build());
    driver.lapBegan = now;
    if (++driver.laps == lapsToFinish) {
      winner = winner == null ? driver.team : winner;
      race.score(new ScoreChange(now, driver.team, finishers.merge(driver.team, 1, Integer::sum)));
      race.moment(new Moment(now, now, "finish", id + " finishes", List.of(id)));
    }
  }
}
