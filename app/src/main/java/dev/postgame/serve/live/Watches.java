package dev.postgame.serve.live;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import dev.postgame.site.page.Addresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;

/** All that is watched, and the paths that the user wants watched at every start. */
final class Watches {
  private final App app;
  private final StoredLinks links;
  private final Runnable onChange;
  private final Path file;
  private final List<Watch> all = new CopyOnWriteArrayList<>();
  private final Set<Watch> remembered = new CopyOnWriteArraySet<>();

  Watches(App app, StoredLinks links, Runnable onChange) {
    this.app = app;
    this.links = links;
    this.onChange = onChange;
    this.file = app.folder().top().resolve("watched.json");
  }

  List<Watch> all() {
    return all;
  }

  /** Takes up the paths that were remembered, and what they have gained since. */
  synchronized void resume() throws IOException {
    for (List<Path> paths : readRemembered()) {
      watch(paths, true);
      app.announce(paths);
    }
    remembered.addAll(all);
  }

  /** A path that lies within one that is watched needs no watch of its own. */
  synchronized void watch(List<Path> paths, boolean withImport) throws IOException {
    List<Path> fresh =
        paths.stream().filter(path -> all.stream().noneMatch(watch -> watch.covers(path))).toList();
    if (!fresh.isEmpty()) {
      Watch watch =
          new Watch(
              app,
              fresh,
              path -> !fresh.contains(path) && (isOwn(path) || isWatched(path)),
              links,
              onChange);
      all.add(watch);
      watch.start(withImport);
      onChange.run();
    }
  }

  boolean isRemembered(Watch watch) {
    return remembered.contains(watch);
  }

  synchronized void remember(Watch watch, boolean wanted) throws IOException {
    if (wanted ? remembered.add(watch) : remembered.remove(watch)) {
      List<?> groups =
          Json.each(List.copyOf(remembered), each -> Json.each(each.paths(), Path::toString));
      AtomicFile.write(file, out -> out.write(Json.utf8(groups)));
      onChange.run();
    }
  }

  synchronized void stop(Watch watch) throws IOException {
    remember(watch, false);
    watch.stop();
    all.remove(watch);
    onChange.run();
  }

  synchronized void stopAll() {
    // An import would hold up the storing of what is under way.
    app.tasks().running().forEach(Task::cancel);
    all.forEach(Watch::stop);
  }

  /** The path must be watched. */
  Watch over(Path path) {
    return all.stream().filter(watch -> watch.covers(path)).findFirst().orElseThrow();
  }

  /** A page can name no path but one that is watched already. */
  Watch named(String path) {
    return all.stream()
        .filter(watch -> watch.paths().stream().anyMatch(each -> each.toString().equals(path)))
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("that path is not being watched"));
  }

  /** The app's own files change with each import, and would call for the next. */
  private boolean isOwn(Path path) {
    String library = String.valueOf(app.folder().library().getFileName());
    return Stream.of(
                Addresses.RECORDS_NAME,
                library,
                library + ".wal",
                library + ".tmp",
                library + "-files")
            .anyMatch(path::endsWith)
        || path.equals(app.folder().top());
  }

  private boolean isWatched(Path path) {
    return all.stream().anyMatch(watch -> watch.paths().contains(path));
  }

  private List<List<Path>> readRemembered() throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    return JsonValue.parse(Files.readAllBytes(file))
        .each(group -> group.each(path -> Path.of(path.text())));
  }
}
