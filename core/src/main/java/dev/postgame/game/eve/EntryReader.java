package dev.postgame.game.eve;

import dev.postgame.input.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second, full reading of a game log. */
final class EntryReader {
  private static final int MOST_DIGITS = 9;
  private static final Message CUT_OFF =
      new Message.Unknown("cut-off", "the log ends in the middle of this line, so it is left out");

  private final LogLines lines;
  private final Language language;
  private final Messages messages;

  private EntryReader(LogLines lines, Language language, Messages messages) {
    this.lines = lines;
    this.language = language;
    this.messages = messages;
  }

  /** Returns the log's entries in order of time, as far as the scan read. */
  static List<Entry> read(GameLog log, Messages messages) throws IOException {
    List<Entry> entries = new ArrayList<>(log.combatLines());
    try (LogLines lines = new LogLines(log.source.lines())) {
      EntryReader reader = new EntryReader(lines, log.header.language(), messages);
      while (lines.number() < log.lastLine() && lines.next()) {
        boolean combat = lines.isCombat();
        if (lines.number() >= log.firstLine && (combat || lines.isNotify())) {
          Entry entry = reader.entry(combat);
          if (combat || entry.message() instanceof Message.Known) {
            entries.add(entry);
          }
        }
      }
    }
    entries.sort(Comparator.comparingLong(Entry::second));
    return entries;
  }

  private Entry entry(boolean combat) {
    int start = lines.messageStart();
    Entry measured = combat && lines.isTerminated() ? measured(start) : null;
    if (measured != null) {
      return measured;
    }
    Message message =
        messages.parse(Arrays.copyOfRange(lines.bytes(), start, lines.end()), combat, language);
    if (combat && !lines.isTerminated() && !isWhole(message)) {
      message = CUT_OFF;
    }
    return new Entry(
        lines.second(),
        lines.number(),
        message instanceof Message.Known known ? known.amount() : Message.NONE,
        message);
  }

  /**
   * Reads a line of the usual form, which is tags, an amount and words; returns null for any other.
   * The amount is parsed as 0, so that lines which differ only in it share a message.
   */
  private @Nullable Entry measured(int start) {
    byte[] bytes = lines.bytes();
    int end = lines.end();
    int digits = start;
    while (digits < end && bytes[digits] == '<') {
      int close = Bytes.indexOf(bytes, digits, end, '>');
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
    return messages.parse(wording, true, language) instanceof Message.Known known
            && known.action().isMeasured()
        ? new Entry(lines.second(), lines.number(), amount, known)
        : null;
  }

  /** A last line without a line ending may be whole, or may be being written. */
  private boolean isWhole(Message message) {
    String text = lines.text();
    if (!(message instanceof Message.Known known)
        || text.lastIndexOf('<') > text.lastIndexOf('>')) {
      return false;
    }
    return known.action() == Action.DAMAGE
        ? known.quality() != Message.NONE
        : !known.action().isMeasured() || known.weapon() != null;
  }
}
