package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * Hands each line of a file to its game's parser. No text of a line reaches a problem, since lines
 * hold passwords, addresses and chat.
 */
public final class ServerLogReader {
  private final InputFile file;
  private final ProblemLog fileProblems;
  private final BiConsumer<CandidateMatch, ProblemLog> onMatch;
  private final PlayerIndex people;
  private final LineCursor line;
  private final LeftOutEvents leftOut = new LeftOutEvents();
  private final MatchSplitter splitter;

  /** Those since the last match, which go to the next. */
  private ProblemLog problems = new ProblemLog();

  private boolean anyMatch;
  private boolean warnedOfOtherGame;

  /**
   * Each match is handed over with its own problems; those of no match go to {@code fileProblems}.
   */
  public ServerLogReader(
      InputFile file,
      SideNames sides,
      ProblemLog fileProblems,
      BiConsumer<CandidateMatch, ProblemLog> onMatch) {
    this.file = file;
    this.fileProblems = fileProblems;
    this.onMatch = onMatch;
    this.people = new PlayerIndex(sides);
    this.line = new LineCursor(people);
    this.splitter = new MatchSplitter(line, sides, leftOut, this::handOver);
  }

  public void read(BiFunction<LineCursor, MatchSplitter, LineParser> parser) throws IOException {
    LineParser game = parser.apply(line, splitter);
    try (LineReader reader = file.lines()) {
      while (reader.next()) {
        if (line.load(reader)) {
          readLine(game);
        } else {
          readUntimed();
        }
      }
    } catch (IOException | InputException e) {
      // What was read before the fault still stands.
      finish(game);
      throw e;
    }
    finish(game);
  }

  private void readLine(LineParser game) {
    CandidateMatch candidate = splitter.candidate();
    if (candidate != null && !candidate.isOver()) {
      candidate.clock.tick(line.wallTime(), line.number());
    }
    try {
      PlayerMention player = line.playerOrNull();
      if (player != null) {
        readPlayer(game, player);
      } else if (line.take("Loading map ")) {
        leaveMap(game);
        splitter.map(line.quoted());
      } else if (line.take("Started map ")) {
        splitter.map(line.quoted());
      } else if (line.take("Log file started")) {
        leaveMap(game);
      } else {
        game.server();
      }
    } catch (MalformedLineException e) {
      skip(String.valueOf(e.getMessage()));
    }
  }

  private void readPlayer(LineParser game, PlayerMention player) {
    if (people.metOtherGame() && !warnedOfOtherGame) {
      warnedOfOtherGame = true;
      fileProblems.warning(
          file.name(),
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

  /** The reason for a disconnection, or a command, may hold line breaks. */
  private void readUntimed() {
    boolean continues = (line.mayRunOn() || line.isClosed()) && !line.contains("><");
    if (!line.isDone() && !continues) {
      skip("the line does not begin with a date and time");
    }
  }

  private void skip(String cause) {
    problems.skip(file.name(), line.number(), "malformed", cause + "; it was skipped");
  }

  private void leaveMap(LineParser game) {
    game.end();
    splitter.leaveMap();
  }

  private void finish(LineParser game) {
    leaveMap(game);
    if (!anyMatch) {
      problems.note(
          file.name(), 0, "no-match", "the log holds no match: no live round was completed");
    }
    leftOut.moveTo(problems, file.name());
    fileProblems.addAll(problems.problems());
  }

  private void handOver(CandidateMatch match) {
    ProblemLog own = problems;
    problems = new ProblemLog();
    anyMatch = true;
    leftOut.moveTo(own, file.name());
    onMatch.accept(match, own);
  }
}
