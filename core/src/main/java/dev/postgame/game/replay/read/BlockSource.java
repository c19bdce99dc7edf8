package dev.postgame.game.replay.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.input.InputLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a replay into blocks of whole lines. If reading fails, what came before is still given. */
public abstract class BlockSource {
  private static final int SNIFFED_BYTES = 4096;

  /** A line is kept up to this length, which is enough to tell that it is too long. */
  static final int LONGEST_KEPT = InputLimits.LINE_BYTES + 2;

  private static final Pattern OTHER_LAYOUT =
      Pattern.compile("\\s*+(\\[\\s*+\\{|\\{[ \\t\\r]*+\\n\\s*+\")");

  private final InputStream in;
  private @Nullable IOException failure;
  private boolean ended;

  BlockSource(InputStream in) {
    this.in = in;
  }

  /**
   * Returns a source that suits the layout: JSON Lines, or else pretty-printed objects or one
   * array.
   */
  public static BlockSource of(InputStream utf8, int blockBytes) throws IOException {
    PushbackInputStream in = new PushbackInputStream(utf8, SNIFFED_BYTES);
    byte[] start = in.readNBytes(SNIFFED_BYTES);
    in.unread(start);
    return OTHER_LAYOUT.matcher(new String(start, UTF_8)).lookingAt()
        ? new JsonObjectsSource(in, blockBytes)
        : new JsonLinesSource(in, blockBytes);
  }

  /**
   * Fills the block with lines that each end in a line feed, and returns whether there were any.
   */
  abstract boolean fill(BlockText block);

  public boolean isJsonLines() {
    return this instanceof JsonLinesSource;
  }

  /** Returns why the input ended early, if it did. */
  public @Nullable IOException failure() {
    return failure;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Reads as many bytes as are asked for, or as are left. */
  int read(byte[] into, int offset, int wanted) {
    int total = 0;
    while (!ended && total < wanted) {
      try {
        int count = in.read(into, offset + total, wanted - total);
        ended = count < 0;
        total += Math.max(0, count);
      } catch (IOException e) {
        failure = e;
        ended = true;
      }
    }
    return total;
  }
}
