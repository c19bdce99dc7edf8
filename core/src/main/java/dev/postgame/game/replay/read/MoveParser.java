package dev.postgame.game.replay.read;

import static dev.postgame.game.replay.read.EventField.PLAYER;
import static dev.postgame.game.replay.read.EventField.T;
import static dev.postgame.game.replay.read.EventField.X;
import static dev.postgame.game.replay.read.EventField.Y;
import static dev.postgame.game.replay.read.EventField.Z;
import static dev.postgame.game.replay.read.TokenScanner.UNUSUAL;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.input.ByteSearch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a move straight from its bytes to its record, if it differs from an earlier one only in its
 * values. Most lines are such. A test holds it to {@link FastParser} and {@link RecordBuilder}.
 */
final class MoveParser {
  private static final List<EventField> FLAT = List.of(T, PLAYER, X, Y);
  private static final List<EventField> WITH_HEIGHT = List.of(T, PLAYER, X, Y, Z);

  private final TokenScanner scanner = new TokenScanner();
  private final StringTable symbols;
  private final RepeatedText beforeTime;
  private final RepeatedText beforePlayer;
  private final RepeatedText beforeX;
  private final RepeatedText beforeY;
  private final @Nullable RepeatedText beforeZ;
  private final RepeatedText ending;

  private MoveParser(StringTable symbols, List<RepeatedText> gaps) {
    this.symbols = symbols;
    this.beforeTime = gaps.get(0);
    this.beforePlayer = gaps.get(1);
    this.beforeX = gaps.get(2);
    this.beforeY = gaps.get(3);
    this.beforeZ = gaps.get(4).isLast ? null : gaps.get(4);
    this.ending = gaps.get(gaps.size() - 1);
  }

  /**
   * Returns a parser of lines like the move at {@code from}, or null unless that has just a move's
   * fields, in the format's order.
   */
  static @Nullable MoveParser like(byte[] block, int from, StringTable symbols) {
    List<RepeatedText> gaps = new ArrayList<>();
    List<@Nullable EventField> fields = new ArrayList<>();
    RepeatedText gap = RepeatedText.root();
    for (int at = from; at != UNUSUAL && fields.size() <= WITH_HEIGHT.size(); ) {
      gap = gap.learnFollowerAt(block, at);
      if (gap == null) {
        return null;
      }
      gaps.add(gap);
      if (gap.isLast) {
        return fields.equals(FLAT) || fields.equals(WITH_HEIGHT)
            ? new MoveParser(symbols, gaps)
            : null;
      }
      fields.add(gap.field);
      at = new TokenScanner().afterValue(block, at + gap.length, 0);
    }
    return null;
  }

  /**
   * Adds the line at {@code from}, and returns where the next begins; or else adds nothing, and
   * returns {@link TokenScanner#UNUSUAL}.
   */
  int parse(byte[] block, int from, int line, EventBatch records) {
    if (!beforeTime.isAt(block, from)) {
      return UNUSUAL;
    }
    int at = scanner.afterExactInteger(block, from + beforeTime.length);
    if (at == UNUSUAL || !beforePlayer.isAt(block, at) || block[at + beforePlayer.length] != '"') {
      return UNUSUAL;
    }
    long time = scanner.integer();
    int id = at + beforePlayer.length + 1;
    long word = ByteSearch.word(block, id);
    int length = ByteSearch.firstMarked(ByteSearch.firstEqual(word, '"'));
    int player = length < Long.BYTES ? symbols.known(word, length) : StringTable.INVALID;
    if (player == StringTable.INVALID) {
      length = TokenScanner.closingQuote(block, id, false) - id;
      player = length < 0 ? StringTable.INVALID : symbols.intern(block, id, length);
    }
    at = id + length + 1;
    if (player == StringTable.INVALID || !beforeX.isAt(block, at)) {
      return UNUSUAL;
    }
    at = scanner.afterNumber(block, at + beforeX.length);
    if (at == UNUSUAL || !beforeY.isAt(block, at)) {
      return UNUSUAL;
    }
    double x = scanner.number();
    at = scanner.afterNumber(block, at + beforeY.length);
    double y = scanner.number();
    double z = Double.NaN;
    if (beforeZ != null && at != UNUSUAL) {
      at = beforeZ.isAt(block, at) ? scanner.afterNumber(block, at + beforeZ.length) : UNUSUAL;
      z = scanner.number();
    }
    if (at == UNUSUAL || !ending.isAt(block, at)) {
      return UNUSUAL;
    }
    records.add(time, EventKinds.MOVE, 0, line, player, x, y, z);
    return at + ending.length;
  }
}
