package dev.postgame.game.eve;

import java.util.ArrayList;
import java.util.Arrays;
import dev.postgame.input.Bytes;
import java.util.Comparator;
import java.util.HashMap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import dev.postgame.input.Text;
/** The second, full reading of a game log. */
final class EntryReader {
  private static final int REMEMBERED = 20_000;
  private static final int MOST_DIGITS = 9;
  private static final Message CUT_OFF = new Message.Unknown("cut-off", "the log ends in the middle of this line, so it is left out");

  private final LogLines lines;
  private final MessageParser parser;

  /** Apart from their amounts, a log's messages are few, so each is parsed once. */
  private final Map<Wording, Message> parsed = new HashMap<>();

  /** An entry's bytes, with a 0 for the amount. */
  private static final class Wording {
    final byte[] bytes;
    final boolean combat;

    Wording(byte[] bytes, boolean combat) {
      this.bytes = bytes;
      this.combat = combat;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Wording wording && combat == wording.combat && Arrays.equals(bytes, wording.bytes);
    }

    @Override
    public int hashCode() {
      long hash = bytes.length;
      for (int at = 0; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
        hash = Long.rotateLeft(hash ^ Bytes.word(bytes, at), 23) * 0x9e3779b97f4a7c15L;
      }
      return Long.hashCode(hash);
    }
  }

  private EntryReader(LogLines lines, Language language) {
    this.lines = lines;
    this.parser = new MessageParser(language);
  }

  /** Returns the log's entries in order of time, as far as the scan read. */
  static List<Entry> read(GameLog log) throws IOException {
    List<Entry> entries = new ArrayList<>(log.combatLines());
    try (LogLines lines = new LogLines(log.source.lines())) {
      EntryReader reader = new EntryReader(lines, log.header.language());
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
    Message message = message(Arrays.copyOfRange(lines.bytes(), start, lines.end()), combat);
    if (combat && !lines.isTerminated() && !isWhole(message)) {
      message = CUT_OFF;
    }
    return new Entry(lines.second(), lines.number(), message instanceof Message.Known known ? known.amount() : Message.NONE, message);
  }

  /** Reads a line of the usual form: tags, an amount, and words. Returns null for any other. */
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
    while (after < end && after - digits < MOST_DIGITS && bytes[after] >= '0' && bytes[after] <= '9') {
      amount = amount * 10 + bytes[after++] - '0';
    }
    if (after == digits || after == end || (bytes[after] != '<' && bytes[after] != ' ')) {
      return null;
    }
    byte[] wording = new byte[digits - start + 1 + end - after];
    System.arraycopy(bytes, start, wording, 0, digits - start);
    wording[digits - start] = '0';
    System.arraycopy(bytes, after, wording, digits - start + 1, end - after);
    return message(wording, true) instanceof Message.Known known && known.action().isMeasured() ? new Entry(lines.second(), lines.number(), amount, known) : null;
  }

  private Message message(byte[] bytes, boolean combat) {
    if (parsed.size() == REMEMBERED) {
      parsed.clear();
    }
    return parsed.computeIfAbsent(new Wording(bytes, combat), unused -> parser.parse(Text.decode(bytes, 0, bytes.length).strip(), combat));
  }

  /** A last line without a line ending may be whole, or may be being written. */
  private boolean isWhole(Message message) {
    String text = lines.text();
    if (!(message instanceof Message.Known known) || text.lastIndexOf('<') > text.lastIndexOf('>')) {
      return false;
    }
    return known.action() == Action.DAMAGE ? known.quality() != Message.NONE : !known.action().isMeasured() || known.weapon() != null;
  }
}
