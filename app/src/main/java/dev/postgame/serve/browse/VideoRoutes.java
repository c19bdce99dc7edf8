package dev.postgame.serve.browse;

import dev.postgame.output.html.FileLinks;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays the videos that reports link to, since a served page may not open a file itself. */
public final class VideoRoutes {
  private static final Pattern VIDEO = Pattern.compile("(?i).*\\.(mp4|webm|mov|mkv|avi|m4v|mts)");

  private final List<Path> folders = new CopyOnWriteArrayList<>();

  private VideoRoutes() {}

  public static void addTo(App app) {
    VideoRoutes videos = new VideoRoutes();
    videos.folders.add(app.folder().uploads());
    app.onPaths(videos.folders::addAll);
    app.routes().get("/" + FileLinks.ROUTE, videos::play);
  }

  private void play(Context request) throws IOException {
    String path = Exchange.parameter(request, "path");
    Matcher kind = VIDEO.matcher(path);
    Path file = kind.matches() ? withinFolders(path) : null;
    if (file == null) {
      throw Refusal.notFound(
          "the app plays only videos that were uploaded, or lie in a folder that it was started with. Open "
              + path
              + " yourself");
    }
    request.writeSeekableStream(
        Files.newInputStream(file),
        "video/" + kind.group(1).toLowerCase(Locale.ROOT),
        Files.size(file));
  }

  /** Nothing outside them is touched, and no link may lead out of them. */
  private @Nullable Path withinFolders(String path) {
    try {
      Path file = Path.of(path).normalize();
      for (Path folder : folders) {
        if (file.startsWith(folder)
            && Files.isRegularFile(file)
            && file.toRealPath().startsWith(folder.toRealPath())) {
          return file;
        }
      }
      return null;
    } catch (IOException | InvalidPathException unusable) {
      return null;
    }
  }
}
