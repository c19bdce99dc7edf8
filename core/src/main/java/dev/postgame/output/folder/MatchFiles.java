package dev.postgame.output.folder;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.WalkedGround;
import dev.postgame.table.PlacedColumn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes one match's page, JSON, tables and heatmaps into its folder. */
public final class MatchFiles {
  public static final String REPORT = "report.html";

  private final Path folder;
  private final Report report;
  private final FolderStyle style;
  private final FileTasks tasks;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Optional<WalkedGround>> grounds = new ConcurrentHashMap<>();

  private MatchFiles(Path folder, Report report, FolderStyle style, FileTasks tasks) {
    this.folder = folder;
    this.report = report;
    this.style = style;
    this.tasks = tasks;
  }

  /** Starts to write them, and returns their names. The page gets the links as they are. */
  public static List<String> start(
      Path folder, Report report, Object links, FolderStyle style, FileTasks tasks)
      throws IOException {
    MatchFiles files = new MatchFiles(folder, report, style, tasks);
    files.names.add(REPORT);
    tasks.start(
        () ->
            style.writePage(
                folder.resolve(REPORT), out -> style.pages().report(report, links, folder, out)));
    if (style.isServed()) {
      return files.names;
    }
    files.text("match.json", out -> JsonPrinter.write(report, out));
    for (Table table : PlacedColumn.tablesOf(report)) {
      if (!table.rows().isEmpty()) {
        files.text(FileNames.safe(table.key()) + ".csv", out -> Csv.write(table, out));
      }
    }
    FileNames kinds = new FileNames();
    for (Heatmap heatmap : report.visuals().heatmaps()) {
      files.pictures(kinds.unique(heatmap.kind()), heatmap);
    }
    return files.names;
  }

  private void text(String name, AtomicFile.TextContent content) throws IOException {
    names.add(name);
    tasks.start(() -> AtomicFile.updateText(folder.resolve(name), content));
  }

  private void pictures(String name, Heatmap heatmap) throws IOException {
    picture(name, heatmap, layer -> true);
    for (FolderStyle.Per owner : style.per()) {
      Function<Heatmap.Layer, @Nullable String> idOf =
          owner == FolderStyle.Per.TEAM ? Heatmap.Layer::team : Heatmap.Layer::player;
      FileNames ids = new FileNames();
      String prefix = name + "-" + owner.name().toLowerCase(Locale.ROOT) + "-";
      for (String id :
          heatmap.layers().stream()
              .map(idOf)
              .filter(Objects::nonNull)
              .distinct()
              .sorted()
              .toList()) {
        picture(prefix + ids.unique(id), heatmap, layer -> id.equals(idOf.apply(layer)));
      }
    }
  }

  private @Nullable WalkedGround groundOf(String floor) {
    return grounds
        .computeIfAbsent(floor, unused -> Optional.ofNullable(WalkedGround.of(report, floor)))
        .orElse(null);
  }

  private void picture(String name, Heatmap heatmap, Predicate<Heatmap.Layer> filter)
      throws IOException {
    String file = "heatmaps/" + name + ".png";
    names.add(file);
    tasks.start(
        () -> {
          byte[] png =
              Images.png(
                  style.draw(
                      heatmap,
                      filter,
                      report.map(),
                      requireNonNull(report.arena()),
                      style.pictures(),
                      () -> groundOf(WalkedGround.floorOf(heatmap.kind()))));
          AtomicFile.update(folder.resolve(file), out -> out.write(png));
        });
  }
}
