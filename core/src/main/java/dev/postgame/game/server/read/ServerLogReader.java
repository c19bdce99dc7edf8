package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Workers;
import dev.postgame.game.server.statistics.CountingRules;
import dev.postgame.game.server.statistics.ServerReport;
import dev.postgame.input.InputException;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file: hands each line to the game, and each draft that proves a match to the analyses.
 * No text of a line reaches a problem, since lines hold passwords, addresses and chat.
 */
public final class ServerLogReader {
  /** A knife round is one round; a game that was restarted after more was at least begun. */
  private static final int ROUNDS_OF_A_BEGUN_GAME = 2;

  private static final int SCRATCH_EVENTS = 256;

  public final LineCursor line;

  private final InputFile file;
  private final JobContext context;
  private final CountingRules rulebook;
  private final PlayerIndex people;
  private final LeftOutEvents leftOut = new LeftOutEvents();
  private final EventBatch scratch = new EventBatch();
  private ProblemLog problems = new ProblemLog();
  private @Nullable CandidateMatch draft;
  private @Nullable CandidateMatch restarted;

  /** The last match found, which is analyzed while the next is read. */
  private @Nullable FutureTask<Match> playing;

  private @Nullable String map;
  private long malformed;
  private int matches;
  private boolean mapLoaded;
  private boolean runsOn;
  private boolean missedStart;
  private boolean warnedOfOtherGame;

  public ServerLogReader(InputFile file, JobContext context, CountingRules rulebook) {
    this.file = file;
    this.context = context;
    this.rulebook = rulebook;
    this.people = new PlayerIndex(rulebook.sides());
    this.line = new LineCursor(people);
  }

  public void read() throws IOException {
    CountingRules.Reading game = rulebook.read(this);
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

  /** Returns the match being followed, if any. */
  public @Nullable CandidateMatch draft() {
    return draft;
  }

  /** Returns whether the log holds the loading of this map, and so all that has happened on it. */
  public boolean sawMapLoad() {
    return mapLoaded;
  }

  public void map(String name) {
    map = name;
    if (draft != null && draft.map == null) {
      draft.map = name;
    }
  }

  /** Allows lines without a time after this one. */
  public void runsOn() {
    runsOn = true;
  }

  /** Ends whatever was played on another map, as the loading of this one would have. */
  public void changeMap(String name) {
    if (map != null && !map.equals(name)) {
      abandon();
      close();
    }
    map = name;
  }

  /** Notes that a round has ended whose start the log lacks, so what came before was no warm-up. */
  public void missedStart() {
    leftOut.relabel(LeftOutEvents.Reason.WARM_UP, LeftOutEvents.Reason.NO_START);
    missedStart = true;
  }

  /** Starts a match at this line, in place of any that was not over. */
  public CandidateMatch begin() {
    abandon();
    draft = new CandidateMatch(line, rulebook.sides());
    draft.map = map;
    draft.late = missedStart;
    missedStart = false;
    return draft;
  }

  /**
   * Stops following the match. One that was under way is reported only if no other takes its place
   * on this map.
   */
  public void abandon() {
    if (draft == null) {
      return;
    }
    if (draft.isOver()) {
      close();
    } else if (draft.isMatch() && draft.completedRounds() >= ROUNDS_OF_A_BEGUN_GAME) {
      discard(restarted);
      restarted = draft;
    } else {
      discard(draft);
    }
    draft = null;
  }

  /**
   * Counts the line's event as left out, and returns a batch in which to fill it in for nothing.
   */
  public EventBatch leaveOut(LeftOutEvents.Reason reason, int kind) {
    leftOut.add(reason, kind, line.number());
    if (scratch.size() == SCRATCH_EVENTS) {
      scratch.clear();
    }
    return scratch.add(0, kind, 0, 0);
  }

  private void readLine(CountingRules.Reading game) {
    runsOn = false;
    if (draft != null && !draft.isOver()) {
      draft.clock.tick(line.wallTime(), line.number());
    }
    try {
      PlayerMention player = line.playerOrNull();
      if (player != null) {
        readPlayer(game, player);
      } else if (line.take("Loading map ")) {
        leaveMap(game);
        map(line.quoted());
      } else if (line.take("Started map ")) {
        map(line.quoted());
      } else if (line.take("Log file started")) {
        leaveMap(game);
      } else {
        game.server();
      }
    } catch (MalformedLineException e) {
      skip(String.valueOf(e.getMessage()));
    }
  }

  private void readPlayer(CountingRules.Reading game, PlayerMention player) {
    if (people.metOtherGame() && !warnedOfOtherGame) {
      warnedOfOtherGame = true;
      context
          .problems()
          .warning(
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
    boolean continues = (runsOn || line.isClosed()) && !line.contains("><");
    if (!line.isDone() && !continues) {
      skip("the line does not begin with a date and time");
    }
  }

  private void skip(String cause) {
    malformed++;
    problems.warning(file.name(), line.number(), "malformed", cause + "; it was skipped");
  }

  private void leaveMap(CountingRules.Reading game) {
    game.end();
    close();
    map = null;
    mapLoaded = true;
    missedStart = false;
  }

  private void finish(CountingRules.Reading game) {
    leaveMap(game);
    handOver();
    if (matches == 0) {
      problems.note(
          file.name(), 0, "no-match", "the log holds no match: no live round was completed");
    }
    leftOut.moveTo(problems, file.name());
    context.problems().addAll(problems.problems());
  }

  private void close() {
    boolean played = draft != null && draft.isMatch();
    CandidateMatch match = played ? draft : restarted;
    discard(played ? restarted : draft);
    draft = null;
    restarted = null;
    if (match != null) {
      publish(match);
    }
  }

  private void discard(@Nullable CandidateMatch unwanted) {
    if (unwanted != null) {
      unwanted.rounds.forEach(round -> leftOut.add(LeftOutEvents.Reason.WARM_UP, round));
    }
  }

  private void publish(CandidateMatch found) {
    Match match = context.begin(++matches == 1 ? file.stem() : file.stem() + "-" + matches);
    found.rounds.stream()
        .filter(round -> round.annulled)
        .forEach(round -> leftOut.add(LeftOutEvents.Reason.ANNULLED, round));
    match.problems().addAll(problems.problems());
    if (malformed > 0) {
      match.report().read(malformed);
      match.report().skipped("malformed", malformed);
    }
    leftOut.moveTo(match.report(), file.name());
    problems = new ProblemLog();
    malformed = 0;
    ServerReport next = new ServerReport(match, found, rulebook, file.name());
    handOver();
    playing = context.workers().offer(next::play);
  }

  private void handOver() {
    FutureTask<Match> task = playing;
    playing = null;
    if (task != null) {
      Workers.await(task).finish();
    }
  }
}
