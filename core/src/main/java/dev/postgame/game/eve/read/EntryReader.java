package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.input.ByteSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second, full reading of a game log. */
public final class EntryReader {
  private static final int MOST_DIGITS = 9;
  private static final LogMessage CUT_OFF =
      new LogMessage.Unknown(
          "cut-off", "the log ends in the middle of this line, so it is left out");

  private final EveLineReader lines;
  private final ClientLanguage language;
  private final MessageCache messages;

  private EntryReader(EveLineReader lines, ClientLanguage language, MessageCache messages) {
    this.lines = lines;
    this.language = language;
    this.messages = messages;
  }

  /** Returns the log's entries in order of time, as far as the scan read. */
  public static List<LogEntry> read(ScannedLog log, MessageCache messages) throws IOException {
    List<LogEntry> entries = new ArrayList<>(log.combatLines());
    boolean inOrder = true;
    long latest = Long.MIN_VALUE;
    try (EveLineReader lines = new EveLineReader(log.source.lines())) {
      EntryReader reader = new EntryReader(lines, log.header.language(), messages);
      while (lines.number() < log.lastLine() && lines.next()) {
        boolean combat = lines.isCombat();
        if (lines.number() >= log.firstLine && (combat || lines.isNotify())) {
          LogEntry entry = reader.entry(combat);
          if (combat || entry.message() instanceof LogMessage.Known) {
            entries.add(entry);
            inOrder &= entry.second() >= latest;
            latest = entry.second();
          }
        }
      }
    }
    if (!inOrder) {
      entries.sort(Comparator.comparingLong(LogEntry::second));
    }
    return entries;
  }

  private LogEntry entry(boolean combat) {
    int start = lines.messageStart();
    LogEntry measured = combat && lines.isTerminated() ? measured(start) : null;
    if (measured != null) {
      return measured;
    }
    LogMessage message =
        messages.parse(Arrays.copyOfRange(lines.bytes(), start, lines.end()), combat, language);
    if (combat && !lines.isTerminated() && !isWhole(message)) {
      message = CUT_OFF;
    }
    return new LogEntry(
        lines.second(),
        lines.number(),
        message instanceof LogMessage.Known known ? known.amount() : LogMessage.NONE,
        message);
  }

  /**
   * Reads a line of the usual form, which is tags, an amount and words; returns null for any other.
   * The amount is parsed as 0, so that lines which differ only in it share a message.
   */
  private @Nullable LogEntry measured(int start) {
    byte[] bytes = lines.bytes();
    int end = lines.end();
    int digits = start;
    while (digits < end && bytes[digits] == '<') {
      int close = ByteSearch.indexOf(bytes, digits, end, '>');
      digits = close < 0 ? end : close + 1;
    }
    if (digits < end && (bytes[digits] == '+' || bytes[digits] == '-')) {
      digits++;
    }
    int amount = 0;
    int after = digits;
    while (after < end
        && after - digits < MOST_DIGITS
        && bytes[after] >= '0'
        && bytes[after] <= '9') {
      amount = amount * 10 + bytes[after++] - '0';
    }
    if (after == digits || after == end || (bytes[after] != '<' && bytes[after] != ' ')) {
      return null;
    }
    byte[] wording = new byte[digits - start + 1 + end - after];
    System.arraycopy(bytes, start, wording, 0, digits - start);
    wording[digits - start] = '0';
    System.arraycopy(bytes, after, wording, digits - start + 1, end - after);
    return messages.parse(wording, true, language) instanceof LogMessage.Known known
            && known.kind().isMeasured()
            && known.amount() == 0
        ? new LogEntry(lines.second(), lines.number(), amount, known)
        : null;
  }

  /** A last line without a line ending may be whole, or may be being written. */
  private boolean isWhole(LogMessage message) {
    String text = lines.text();
    if (!(message instanceof LogMessage.Known known)
        || text.lastIndexOf('<') > text.lastIndexOf('>')) {
      return false;
    }
    return known.kind() == CombatKind.DAMAGE
        ? known.quality() != LogMessage.NONE
        : !known.kind().isMeasured() || known.weapon() != null;
  }
}
