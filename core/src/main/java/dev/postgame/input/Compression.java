package dev.postgame.input;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;

/** Unpacks gzip and zstd, which it knows by their first bytes. */
final class Compression {
  private static final byte[] GZIP = {0x1f, (byte) 0x8b, 8};
  private static final byte[] ZSTD = {0x28, (byte) 0xb5, 0x2f, (byte) 0xfd};

  private Compression() {}

  static InputStream unpack(InputStream stored, String name) throws IOException {
    try {
      PushbackInputStream in = new PushbackInputStream(stored, ZSTD.length);
      byte[] magic = in.readNBytes(ZSTD.length);
      in.unread(magic);
      if (startsWith(magic, GZIP)) {
        return limited(new GZIPInputStream(alwaysAvailable(in), 1 << 16), name, new AtomicLong());
      }
      return startsWith(magic, ZSTD) ? limited(Zstd.open(in), name, new AtomicLong()) : in;
    } catch (IOException e) {
      stored.close();
      throw e;
    }
  }

  /** Refuses to go on once {@code unpacked}, which streams may share, passes the limit. */
  static InputStream limited(InputStream in, String name, AtomicLong unpacked) {
    return new CountedStream(
        in,
        count -> {
          if (unpacked.addAndGet(count) > Limits.UNPACKED_BYTES) {
            throw tooLarge(name);
          }
        });
  }

  static InputException tooLarge(String name) {
    return InputException.limit(
        name,
        0,
        "unpacks to more than "
            + (Limits.UNPACKED_BYTES >> 30)
            + " GiB; unpack it first if it is meant to");
  }

  static boolean startsWith(byte[] bytes, byte[] prefix) {
    return bytes.length >= prefix.length
        && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }

  /**
   * Java 17 stops between joined gzip files, in silence, if a pipe happens to be empty just then.
   */
  private static InputStream alwaysAvailable(InputStream in) {
    return new FilterInputStream(in) {
      @Override
      public int available() {
        return 1;
      }
    };
  }

  /** A class of its own, so that the native library is loaded only when it is needed. */
  private static final class Zstd {
    static InputStream open(InputStream in) throws IOException {
      return new ZstdInputStreamNoFinalizer(in);
    }
  }
}
