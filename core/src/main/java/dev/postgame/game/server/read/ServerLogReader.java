package dev.postgame.game.server.read;

import dev.postgame.game.server.model.LogFiles;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.input.LineReader;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Hands each line of a log, which may run over several files, to its game's parser. No text of a
 * line reaches a problem, since lines hold passwords, addresses and chat.
 */
public final class ServerLogReader {
  private static final long LONGEST_GAP_MS = 5 * 60_000;

  /**
   * By how many the clock's steps back must outnumber twice its steps forward in a reversed log.
   */
  private static final int STEPS_OF_A_REVERSED_LOG = 20;

  private final List<InputFile> inputs;
  private final LogFiles files;
  private final ProblemLog fileProblems;
  private final PlayerIndex people;
  private final LineCursor line;
  private final LeftOutEvents leftOut = new LeftOutEvents();
  private final UntimedLines untimed = new UntimedLines();
  private final MatchSplitter splitter;

  /** Those since the last match, which go to the next. */
  private ProblemLog problems = new ProblemLog();

  private long lastWallTime;
  private long reversal;
  private long mapLine;
  private boolean atEnd;
  private boolean loading;
  private boolean anyMatch;
  private boolean warnedOfOtherGame;

  /**
   * Each match is handed over with its own problems; those of no match go to {@code fileProblems}.
   */
  public ServerLogReader(
      List<InputFile> inputs,
      LogFiles files,
      SideNames sides,
      ProblemLog fileProblems,
      Consumer<CandidateMatch> onMatch) {
    this.inputs = inputs;
    this.files = files;
    this.fileProblems = fileProblems;
    this.people = new PlayerIndex(sides);
    this.line = new LineCursor(people);
    this.splitter = new MatchSplitter(line, sides, leftOut, this::giveProblems, onMatch);
  }

  /** Returns the longest silence after which a new file still carries on from the last. */
  public static long longestGapMs(boolean paused) {
    return paused ? MatchSplitter.LONGEST_OUTAGE_MS : LONGEST_GAP_MS;
  }

  public void read(BiFunction<LineCursor, MatchSplitter, LineParser> parser) {
    LineParser game = parser.apply(line, splitter);
    for (int file = 0; file < inputs.size(); file++) {
      // What was read before a fault still stands.
      try {
        readFile(game, file);
      } catch (IOException e) {
        fileProblems.add(IoFailures.unreadable(inputs.get(file).name(), e));
      } catch (InputException e) {
        fileProblems.add(e.problem(inputs.get(file).name(), 0));
      }
    }
    finish(game);
  }

  /** Returns the line that last loaded a map, or 0. */
  public long mapLine() {
    return mapLine;
  }

  private void readFile(LineParser game, int file) throws IOException {
    try (LineReader reader = inputs.get(file).lines()) {
      while (reader.next()) {
        if (line.load(reader, file)) {
          followClock();
          readLine(game);
          lastWallTime = line.wallTime();
        } else if (!line.isDone() && !untimed.passOver(line)) {
          skip("the line does not begin with a date and time");
        }
      }
    }
  }

  private void followClock() {
    long step = line.wallTime() - lastWallTime;
    reversal += step < 0 ? 1 : step > 0 ? -2 : 0;
    if (reversal > STEPS_OF_A_REVERSED_LOG) {
      splitter.abandon();
      throw new InputException(
          null,
          0,
          "newest-first",
          "its lines run from the newest to the oldest; save them with the oldest first");
    }
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null && !candidate.isOver()) {
      candidate.clock.tick(line.wallTime(), line.number());
    }
  }

  private void readLine(LineParser game) {
    try {
      PlayerMention player = line.playerOrNull();
      if (player != null) {
        readPlayer(game, player);
      } else if (line.take("Loading map ")) {
        loadMap(game);
        loading = true;
      } else if (line.take("Started map ")) {
        if (!loading) {
          loadMap(game);
        }
        loading = false;
      } else if (line.take("Log file started")) {
        // A log that is switched on or rotated in play has a header too.
        long gap = line.wallTime() - lastWallTime;
        CandidateMatch candidate = splitter.candidate();
        if (gap < 0 || gap > longestGapMs(candidate != null && candidate.clock.isPaused())) {
          leaveMap(game);
          loading = false;
        }
      } else {
        game.server();
      }
    } catch (MalformedLineException e) {
      skip(String.valueOf(e.getMessage()));
    }
  }

  private void readPlayer(LineParser game, PlayerMention player) {
    loading &= !player.plays();
    if (people.metOtherGame() && !warnedOfOtherGame) {
      warnedOfOtherGame = true;
      files.warn(
          fileProblems,
          line.number(),
          "other-game",
          "another game's log seems to begin here, and is not read; give it as a file of its own");
    }
    if (line.take(" changed name to \"")) {
      line.expectClosed();
      String quoted = line.rest();
      player.person().name = quoted.substring(0, Math.max(0, quoted.length() - 1));
    } else {
      game.player(player);
    }
  }

  private void skip(String cause) {
    problems.skip(
        files.name(line.number()),
        LogFiles.line(line.number()),
        "malformed",
        cause + "; it was skipped");
  }

  private void loadMap(LineParser game) {
    leaveMap(game);
    mapLine = line.number();
    splitter.expectWarmUp();
    splitter.map(line.quoted());
  }

  private void leaveMap(LineParser game) {
    game.end();
    splitter.leaveMap();
  }

  private void finish(LineParser game) {
    atEnd = true;
    leaveMap(game);
    splitter.finish();
    if (!anyMatch) {
      files.note(
          problems,
          0,
          "no-match",
          "the log holds no match: no live round lies in it from start to end");
    }
    fileProblems.addAll(takeProblems().problems());
  }

  private void giveProblems(CandidateMatch match) {
    anyMatch = true;
    match.stoppedAt = atEnd ? 0 : line.number();
    match.mapLine = mapLine;
    ProblemLog own = takeProblems();
    match.problems.addAll(own.problems());
    own.skipped().forEach(match.problems::countSkipped);
  }

  private ProblemLog takeProblems() {
    ProblemLog taken = problems;
    problems = new ProblemLog();
    leftOut.moveTo(taken, files);
    untimed.moveTo(taken, files);
    return taken;
  }
}
