package dev.postgame.site.record;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A file of JSON in gzip, whose checksum tells if it was damaged. */
public final class GzipJson {
  private GzipJson() {}

  public static void write(Path file, Object value) throws IOException {
    AtomicFile.update(
        file,
        out -> {
          try (OutputStream packed = new GZIPOutputStream(out, 1 << 16)) {
            packed.write(Json.utf8(value));
          }
        });
  }

  public static JsonValue read(Path file) throws IOException {
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file)), 1 << 14)) {
      return JsonValue.parse(in.readAllBytes());
    }
  }
}
