package dev.postgame.output.folder;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.Printer;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.png.HeatmapPicture;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.table.PlacedColumn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes a folder for each match, side by side, and an index of them all. */
public final class OutputFolder implements Printer {
  /** Whom there are heatmaps of, besides everyone together. */
  public enum Per {
    TEAM,
    PLAYER
  }

  private static final String INDEX = "index.html";
  private static final String REPORT = "report.html";

  /** Reports wait here until their files are written, so there must be few. */
  private static final int MOST_PENDING = 48;

  private interface FileTask {
    void run() throws IOException;
  }

  private final Path folder;
  private final PictureStyle style;
  private final MapPictures maps;
  private final Set<Per> per;
  private final Executor executor;
  private final HtmlPages pages;
  private final FileNames names = new FileNames(INDEX);
  private final List<String> matchFolders = new ArrayList<>();
  private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();

  public OutputFolder(
      Path folder, PictureStyle style, MapPictures maps, Set<Per> per, Executor executor) {
    this.folder = folder;
    this.style = style;
    this.per = per;
    this.executor = executor;
    this.maps = maps;
    this.pages = new HtmlPages(style, maps);
  }

  /**
   * Returns the page to open first: the one match's report, or else the index; null if there was no
   * match.
   */
  public @Nullable Path frontPage() {
    if (matchFolders.isEmpty()) {
      return null;
    }
    return matchFolders.size() == 1
        ? folder.resolve(matchFolders.get(0)).resolve(REPORT)
        : folder.resolve(INDEX);
  }

  @Override
  public void match(Report report) throws IOException {
    String name = names.unique(report.id());
    matchFolders.add(name);
    Path own = folder.resolve(name);
    start(() -> AtomicFile.writeText(own.resolve(REPORT), out -> pages.report(report, out)));
    start(
        () -> {
          AtomicFile.writeText(own.resolve("match.json"), out -> JsonPrinter.write(report, out));
          for (Table table : PlacedColumn.tablesOf(report)) {
            if (!table.rows().isEmpty()) {
              AtomicFile.writeText(
                  own.resolve(FileNames.safe(table.key()) + ".csv"), out -> Csv.write(table, out));
            }
          }
        });
    FileNames kinds = new FileNames();
    for (Heatmap heatmap : report.visuals().heatmaps()) {
      pictures(
          own.resolve("heatmaps"),
          kinds.unique(heatmap.kind()),
          heatmap,
          report.map(),
          requireNonNull(report.arena()));
    }
  }

  @Override
  public void finish(Summary summary) throws IOException {
    if (!matchFolders.isEmpty()) {
      List<String> links = matchFolders.stream().map(name -> name + "/" + REPORT).toList();
      start(
          () ->
              AtomicFile.writeText(folder.resolve(INDEX), out -> pages.index(summary, links, out)));
    }
    awaitAllBut(0);
  }

  private void pictures(Path into, String name, Heatmap heatmap, @Nullable String map, Arena arena)
      throws IOException {
    Map<String, Predicate<Heatmap.Layer>> filters =
        new LinkedHashMap<>(Map.of(name, layer -> true));
    for (Per owner : per) {
      Function<Heatmap.Layer, @Nullable String> idOf =
          owner == Per.TEAM ? Heatmap.Layer::team : Heatmap.Layer::player;
      FileNames ids = new FileNames();
      String prefix = name + "-" + owner.name().toLowerCase(Locale.ROOT) + "-";
      heatmap.layers().stream()
          .map(idOf)
          .filter(Objects::nonNull)
          .distinct()
          .sorted()
          .forEach(
              id -> filters.put(prefix + ids.unique(id), layer -> id.equals(idOf.apply(layer))));
    }
    for (Map.Entry<String, Predicate<Heatmap.Layer>> filter : filters.entrySet()) {
      start(
          () -> {
            byte[] png =
                Images.png(
                    HeatmapPicture.draw(
                        heatmap,
                        filter.getValue(),
                        arena,
                        style,
                        maps.draw(map, heatmap.kind(), arena, style.size())));
            AtomicFile.write(into.resolve(filter.getKey() + ".png"), out -> out.write(png));
          });
    }
  }

  private void start(FileTask job) throws IOException {
    awaitAllBut(MOST_PENDING);
    pending.add(
        CompletableFuture.runAsync(
            () -> {
              try {
                job.run();
              } catch (IOException e) {
                throw new CompletionException(e);
              }
            },
            executor));
  }

  private void awaitAllBut(int count) throws IOException {
    try {
      while (pending.size() > count) {
        pending.removeFirst().join();
      }
    } catch (CompletionException e) {
      if ((e.getCause() instanceof UncheckedIOException unchecked
              ? unchecked.getCause()
              : e.getCause())
          instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
  }
}
