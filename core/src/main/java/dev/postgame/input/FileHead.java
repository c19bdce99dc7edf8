package dev.postgame.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The start of a file, by which games recognise their own. */
public final class FileHead {
  static final int SIZE = 16 << 10;

  private final byte[] bytes;
  private @Nullable String text;

  private FileHead(byte[] bytes) {
    this.bytes = bytes;
  }

  public static FileHead of(InputFile file) throws IOException {
    FileHead known = file.knownHead();
    if (known != null) {
      return known;
    }
    try (InputStream in = file.open()) {
      return read(in);
    }
  }

  static FileHead read(InputStream in) throws IOException {
    byte[] bytes = new byte[SIZE];
    int size = 0;
    try {
      int count = 0;
      while (size < SIZE && count >= 0) {
        count = in.read(bytes, size, SIZE - size);
        size += Math.max(0, count);
      }
    } catch (IOException e) {
      // A compressed file that is cut off is still its game's to read, and to report.
      if (size == 0 || !IoFailures.isCutOff(e)) {
        throw e;
      }
    }
    return new FileHead(Arrays.copyOf(bytes, size));
  }

  /** Returns up to 16 KiB of the content, unpacked. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
  }

  /** Returns whether the file may hold more than this. */
  public boolean isFull() {
    return bytes.length == SIZE;
  }

  public boolean isEmpty() {
    return bytes.length == 0;
  }

  /** Returns those bytes as text, whatever the encoding. The last line may be cut off. */
  public String text() {
    if (text == null) {
      text = text(SIZE);
    }
    return text;
  }

  /** Returns only the text of the first so many bytes, which is quicker. */
  public String text(int length) {
    try (InputStream in = TextDecoder.asUtf8(new ByteArrayInputStream(bytes, 0, length))) {
      byte[] utf8 = in.readAllBytes();
      return TextDecoder.decode(utf8, 0, utf8.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns false if the text surely lacks this ASCII character, without decoding it. */
  public boolean mayContain(char ascii) {
    return ByteSearch.indexOf(bytes, 0, bytes.length, ascii) >= 0;
  }

  /** Returns whether these characters, one to a byte, stand at this offset. */
  boolean has(int offset, String signature) {
    int end = offset + signature.length();
    return end <= bytes.length
        && Arrays.equals(
            bytes,
            offset,
            end,
            signature.getBytes(StandardCharsets.ISO_8859_1),
            0,
            signature.length());
  }

  /** Asks a format's test, which takes the bytes and their number. */
  boolean matches(BiPredicate<byte[], Integer> signature) {
    return signature.test(bytes, bytes.length);
  }
}
