package dev.postgame.input;

import dev.postgame.spi.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.BoundedInputStream;

/** Unpacks gzip and zstd, which it knows by their first bytes. */
final class Compression {
  /** Named, or a robot log's first bytes could pass for deflate or LZMA. */
  private static final Set<String> FORMATS =
      Set.of(CompressorStreamFactory.GZIP, CompressorStreamFactory.ZSTANDARD);

  private Compression() {}

  static InputStream unpack(InputStream stored, String name) throws IOException {
    InputStream in = new BufferedInputStream(stored);
    try {
      return limited(
          new CompressorStreamFactory(true).createCompressorInputStream(in, FORMATS),
          InputLimits.UNPACKED_BYTES,
          () -> tooLarge(name));
    } catch (CompressorException e) {
      if (e.getCause() instanceof IOException failure) {
        in.close();
        throw failure;
      }
      return in;
    }
  }

  /** Returns a stream that throws once more than so many bytes have been read from it. */
  static InputStream limited(InputStream in, long most, Supplier<InputException> refusal)
      throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(in)
        .setMaxCount(most + 1)
        .setOnMaxCount(
            (limit, count) -> {
              throw refusal.get();
            })
        .get();
  }

  static InputException tooLarge(String name) {
    return InputException.limit(
        name,
        0,
        "unpacks to more than "
            + (InputLimits.UNPACKED_BYTES >> 30)
            + " GiB; unpack it first if it is meant to");
  }
}
