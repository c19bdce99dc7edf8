package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Refusal;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Files that tasks have made, until the browser has had time to fetch them. */
final class Downloads {
  /** Makes the file. Its folder is its own, and may hold other work. */
  interface Maker {
    void write(Path file) throws IOException;
  }

  private static final int MOST_KEPT = 8;

  /** Without it, Excel takes UTF-8 for the system's own encoding. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Path top;
  private final Map<String, Path> byId = new LinkedHashMap<>();

  Downloads(App app) {
    top = app.folder().records().resolve("downloads");
    delete(top);
    app.onStop(() -> delete(top));
    app.routes().get("/app/downloads/{id}", this::send);
  }

  /** Returns the file's {@code name} and {@code address}. */
  Map<String, @Nullable Object> make(String stem, String extension, Maker maker)
      throws IOException {
    String id = UUID.randomUUID().toString();
    String name = FileNames.safe(stem) + "." + extension;
    Path file = Files.createDirectories(top.resolve(id)).resolve(name);
    try {
      maker.write(file);
    } catch (IOException | RuntimeException e) {
      delete(top.resolve(id));
      throw e;
    }
    keep(id, file);
    return object("name", name, "address", "/app/downloads/" + id);
  }

  Map<String, @Nullable Object> text(String stem, String extension, AtomicFile.TextContent content)
      throws IOException {
    return make(
        stem,
        extension,
        file -> {
          try (Writer out = new OutputStreamWriter(Files.newOutputStream(file), UTF_8)) {
            if (extension.equals("csv")) {
              out.write(BYTE_ORDER_MARK);
            }
            content.writeTo(out);
          }
          if (Files.size(file) <= String.valueOf(BYTE_ORDER_MARK).getBytes(UTF_8).length) {
            throw Refusal.badRequest("these matches have no rows in that table");
          }
        });
  }

  private synchronized void keep(String id, Path file) {
    byId.put(id, file);
    if (byId.size() > MOST_KEPT) {
      String oldest = byId.keySet().iterator().next();
      byId.remove(oldest);
      delete(top.resolve(oldest));
    }
  }

  private synchronized void send(Context request) throws IOException {
    Path file = byId.get(request.pathParam("id"));
    if (file == null) {
      throw Refusal.notFound("that file is no longer kept; save it again");
    }
    request
        .contentType(ContentType.OCTET_STREAM)
        .header(
            "Content-Disposition",
            "attachment; filename*=UTF-8''"
                + URLEncoder.encode(String.valueOf(file.getFileName()), UTF_8))
        .result(Files.newInputStream(file));
  }

  /** What Windows holds open goes at the next start. */
  private static void delete(Path folder) {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
