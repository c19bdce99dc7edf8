package dev.postgame.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.library.store.LibraryException;
import dev.postgame.output.json.JsonValue;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.folder.RowStream;
import dev.postgame.serve.folder.RunningApp;
import dev.postgame.serve.intake.Intake;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;

/** Serves this user's other commands, which find the key in the app's folder. */
final class OwnerRoutes {
  private OwnerRoutes() {}

  static void addTo(App app, Intake intake, String key) {
    RoutesConfig routes = app.routes();
    routes.post(
        RunningApp.OPEN,
        request -> Exchange.answer(request, intake.open(paths(request, key)).describe()));
    routes.post(
        RunningApp.IMPORT,
        request -> Exchange.answer(request, intake.add(paths(request, key)).describe()));
    routes.post(
        RunningApp.QUERY,
        request -> {
          String sql = body(request, key).get("sql").text();
          Writer out = new BufferedWriter(new OutputStreamWriter(request.outputStream(), UTF_8));
          RowStream rows = new RowStream(out);
          try {
            app.library().query(sql, rows);
          } catch (LibraryException e) {
            rows.fail(String.valueOf(e.getMessage()));
          }
          out.flush();
        });
  }

  private static List<Path> paths(Context request, String key) {
    return body(request, key).get("paths").each(path -> Path.of(path.text()));
  }

  private static JsonValue body(Context request, String key) {
    String given = String.valueOf(request.header(RunningApp.KEY_HEADER));
    if (!MessageDigest.isEqual(key.getBytes(UTF_8), given.getBytes(UTF_8))) {
      throw new Refusal(
          HttpStatus.FORBIDDEN, "only a postgame command on this computer may ask for that");
    }
    return Exchange.body(request);
  }
}
