package dev.postgame.game.eve.find;

import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.LinePosition;
import dev.postgame.game.eve.read.EveLineReader;
import dev.postgame.game.eve.read.LogHeading;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The first, quick reading of a file, which keeps only what it takes to find matches. */
public final class LogScan {
  private static final int MOST_SESSIONS = 100;
  private static final int LONGEST_STEP_BACK_SECONDS = 3600;
  private static final Pattern OLD_SENTENCE =
      Pattern.compile("(?i)<color=0xffbb(bb|66)00>|\\d damage\\.$");

  /** Enough to tell the format: a log is in one or the other throughout. */
  private static final int SAMPLED_LINES = 20;

  public final List<ScannedLog> logs = new ArrayList<>();
  public final List<ChatSignal> calls = new ArrayList<>();
  public final ProblemLog problems = new ProblemLog();
  final InputFile source;
  private final ChatRules rules;
  private int oldSentences;
  private long firstOldSentence;
  private long previousSecond;
  private boolean chat;

  private LogScan(InputFile source, ChatRules rules) {
    this.source = source;
    this.rules = rules;
  }

  /** Reads a file. If it breaks off, what came before still counts. */
  public static LogScan of(InputFile source, ChatRules rules) {
    LogScan scan = new LogScan(source, rules);
    try (EveLineReader lines = new EveLineReader(source.lines())) {
      scan.read(lines);
    } catch (IOException e) {
      scan.problems.add(IoFailures.unreadable(source.name(), e));
    } catch (InputException e) {
      scan.problems.add(e.problem(source.name(), 0));
    }
    scan.logs.forEach(log -> log.combat.finish());
    scan.dropOldFormat();
    return scan;
  }

  /** Returns whether the file is a log of the chat channel that was asked for. */
  public boolean isChat() {
    return chat;
  }

  /** Returns the time of the last entry that was read, or 0. */
  long lastSecond() {
    return previousSecond;
  }

  private void read(EveLineReader lines) throws IOException {
    LogHeading header = new LogHeading();
    boolean entry = readHeader(lines, header);
    if (header.isChat() && !rules.reads(header)) {
      problems.note(
          source.name(),
          0,
          "passed-over",
          "passed over: it is the chat "
              + Problem.quote(header.channel())
              + "; --channel says which one calls the matches");
    } else if (header.isChat() || (entry && !header.isGameLog() && !lines.text().startsWith("("))) {
      chat = true;
      readChat(lines, entry);
    } else if (entry) {
      readGameLog(lines, header);
    } else if (!header.isGameLog()) {
      problems.error(
          source.name(),
          0,
          "unrecognised",
          "it is neither a game log nor a chat log of EVE Online");
    }
  }

  /** Reads up to the next entry, and returns whether there is one. */
  private boolean readHeader(EveLineReader lines, LogHeading header) throws IOException {
    while (lines.next()) {
      if (lines.isEntry()) {
        return true;
      }
      lines.checkStamp(source.name(), problems);
      if (!lines.text().startsWith("[")) {
        header.add(lines.text());
      }
    }
    return false;
  }

  private void readChat(EveLineReader lines, boolean atEntry) throws IOException {
    for (boolean more = atEntry; more; more = lines.next()) {
      if (lines.isEntry()) {
        previousSecond = lines.second();
        ChatSignal call =
            rules.call(lines.text(), new LinePosition(source, lines.number(), lines.second()));
        if (call != null) {
          calls.add(call);
        }
      } else {
        lines.checkStamp(source.name(), problems);
      }
    }
  }

  private void readGameLog(EveLineReader lines, LogHeading header) throws IOException {
    ScannedLog log = begin(header, lines);
    while (lines.next()) {
      if (lines.isEntry()) {
        add(log, lines);
      } else if (LogHeading.isTitle(lines.text())) {
        long title = lines.number();
        LogHeading next = new LogHeading();
        next.add(lines.text());
        if (!readHeader(lines, next)) {
          return;
        }
        if (!Objects.equals(next.listener(), log.header.listener())) {
          problems.warning(
              source.name(),
              title,
              "second-header",
              "another pilot's log begins here, and the lines below are taken as that pilot's");
        }
        log = begin(next, lines);
      } else {
        lines.checkStamp(source.name(), problems);
      }
    }
  }

  private ScannedLog begin(LogHeading header, EveLineReader firstEntry) {
    if (logs.size() == MOST_SESSIONS) {
      throw InputException.limit(
          source.name(),
          firstEntry.number(),
          "the file joins more than "
              + MOST_SESSIONS
              + " logs, and the rest are left out; give them as separate files");
    }
    ScannedLog log = new ScannedLog(source, header, firstEntry.number());
    logs.add(log);
    add(log, firstEntry);
    return log;
  }

  private void add(ScannedLog log, EveLineReader entry) {
    if (log.entries() > 0 && previousSecond - entry.second() > LONGEST_STEP_BACK_SECONDS) {
      problems.warning(
          source.name(),
          entry.number(),
          "time-backwards",
          "this line is over an hour earlier than the one before, so one of their times is wrong; both were kept as they stand");
    }
    previousSecond = entry.second();
    log.add(entry);
    if (logs.size() == 1
        && log.combatLines() <= SAMPLED_LINES
        && entry.isCombat()
        && isOldSentence(entry.text())
        && oldSentences++ == 0) {
      firstOldSentence = entry.number();
    }
  }

  private static boolean isOldSentence(String text) {
    return (text.endsWith(".") || text.endsWith("。")) && OLD_SENTENCE.matcher(text).find();
  }

  private void dropOldFormat() {
    if (oldSentences > 0
        && 4 * oldSentences >= Math.min(SAMPLED_LINES, logs.get(0).combatLines())) {
      logs.clear();
      problems.add(
          new Problem(
              source.name(),
              firstOldSentence,
              source.isNamed() ? Severity.ERROR : Severity.WARNING,
              "unsupported",
              "this log is in the sentence format from before 2013, which is unsupported"));
    }
  }
}
