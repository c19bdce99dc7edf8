package dev.postgame.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.UnixLineEndingInputStream;

/**
 * Turns text as people have it into UTF-8 with LF or CR LF line endings. No other class detects an
 * encoding. No library call reads all the forms that docs/input.md promises.
 */
public final class TextDecoder {
  private static final int SNIFFED_BYTES = 4096;
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  private TextDecoder() {}

  /**
   * Drops a BOM, converts UTF-16, and turns CR into LF in a file that begins with lone CRs only.
   */
  public static InputStream asUtf8(InputStream raw) throws IOException {
    try {
      return withLineFeeds(BOMInputStream.builder().setInputStream(fromUtf16(raw)).get());
    } catch (IOException | RuntimeException e) {
      raw.close();
      throw e;
    }
  }

  /** Decodes a line as UTF-8 or, if it is not that, as Windows-1252. */
  public static String decode(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, UTF_8);
    if (text.indexOf('\uFFFD') < 0 || isUtf8(bytes, from, to, false)) {
      return text;
    }
    return new String(bytes, from, to - from, WINDOWS_1252);
  }

  static boolean isUtf8(byte[] bytes, int from, int to, boolean whole) {
    // Not the end of input: a character that is cut off at the end does not make the rest 1252.
    return !UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(bytes, from, to - from), CharBuffer.allocate(to - from), whole)
        .isError();
  }

  /** Tells UTF-16 by a file's first eight bytes. UTF-8 stands for Windows-1252 too. */
  public static Charset charsetOf(byte[] start) {
    return isUtf16(start, 0)
        ? StandardCharsets.UTF_16LE
        : isUtf16(start, 1) ? StandardCharsets.UTF_16BE : UTF_8;
  }

  private static InputStream fromUtf16(InputStream raw) throws IOException {
    PushbackInputStream in = new PushbackInputStream(raw, 8);
    byte[] start = in.readNBytes(8);
    in.unread(start);
    Charset charset = charsetOf(start);
    if (charset.equals(UTF_8)) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, charset))
        .setCharset(UTF_8)
        .get();
  }

  /** Looks for a BOM, or else four ASCII characters, whose low bytes are at the given offset. */
  private static boolean isUtf16(byte[] start, int low) {
    int high = 1 - low;
    if (start.length >= 2 && start[low] == (byte) 0xff && start[high] == (byte) 0xfe) {
      return true;
    }
    boolean ascii = start.length >= 8;
    for (int i = 0; ascii && i < 8; i += 2) {
      ascii = start[i + low] > 0 && start[i + high] == 0;
    }
    return ascii;
  }

  private static InputStream withLineFeeds(InputStream utf8) throws IOException {
    ByteArrayOutputStream seen = new ByteArrayOutputStream();
    boolean lineFeed = false;
    boolean loneReturn = false;
    byte previous = 0;
    while (!lineFeed && !loneReturn && seen.size() <= InputLimits.LINE_BYTES) {
      byte[] chunk = utf8.readNBytes(SNIFFED_BYTES);
      if (chunk.length == 0) {
        break;
      }
      seen.writeBytes(chunk);
      for (int i = 0; i < chunk.length && !lineFeed; i++) {
        lineFeed = chunk[i] == '\n';
        loneReturn |= previous == '\r' && chunk[i] != '\r' && !lineFeed;
        previous = chunk[i];
      }
    }
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(seen.toByteArray()), utf8);
    return loneReturn ? new UnixLineEndingInputStream(whole, false) : whole;
  }
}
