package dev.postgame.input;

import dev.postgame.spi.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, zstd, xz and bzip2, which it knows by their first bytes. */
final class Compression {
  /** Named, or a robot log's first bytes could pass for deflate or LZMA. */
  private static final Set<String> FORMATS =
      Set.of(
          CompressorStreamFactory.GZIP,
          CompressorStreamFactory.ZSTANDARD,
          CompressorStreamFactory.XZ,
          CompressorStreamFactory.BZIP2);

  /** Within so many bytes, each of the formats has one that is not ASCII text. */
  private static final int SIGNATURE_BYTES = 16;

  private Compression() {}

  static InputStream unpack(InputStream stored, String name) throws IOException {
    InputStream in = new BufferedInputStream(stored);
    try {
      InputStream unpacked = unpacking(in);
      return unpacked == null
          ? in
          : limited(unpacked, InputLimits.UNPACKED_BYTES, () -> tooLarge(name));
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  static boolean isCompressed(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file));
        InputStream unpacked = unpacking(in)) {
      return unpacked != null;
    }
  }

  /** Returns the most memory that xz and 7-Zip may ask for; a few bytes can ask for gigabytes. */
  static int memoryLimitKib() {
    return (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2 / 1024);
  }

  /** Returns null, with the stream where it was, if it is not compressed. */
  private static @Nullable InputStream unpacking(InputStream in) throws IOException {
    if (beginsAsText(in)) {
      return null;
    }
    try {
      return new CompressorStreamFactory(true, memoryLimitKib())
          .createCompressorInputStream(in, FORMATS);
    } catch (CompressorException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      return null;
    }
  }

  /** Spares most logs the loading of every format's classes. */
  private static boolean beginsAsText(InputStream in) throws IOException {
    in.mark(SIGNATURE_BYTES);
    byte[] start = in.readNBytes(SIGNATURE_BYTES);
    in.reset();
    for (byte each : start) {
      if (each < '\t') {
        return false;
      }
    }
    return true;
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
