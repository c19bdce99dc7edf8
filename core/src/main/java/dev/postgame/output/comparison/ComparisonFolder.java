package dev.postgame.output.comparison;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Comparison;
import dev.postgame.model.Comparison.MapChange;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import dev.postgame.output.html.GroundData;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.png.ChangePictures;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes {@code compare.html}, and each heatmap before, after and as a difference. */
public final class ComparisonFolder {
  private final @Nullable Path folder;
  private final PictureStyle style;
  private final MapPictures grounds;
  private final FileNames names = new FileNames();

  public ComparisonFolder(@Nullable Path folder, PictureStyle style, MapPictures grounds) {
    this.folder = folder;
    this.style = style;
    this.grounds = grounds;
  }

  /** Writes the page alone. */
  public static void writePage(
      Comparison comparison, PictureStyle style, MapPictures grounds, HtmlPages pages, Writer out)
      throws IOException {
    pages.comparison(
        ComparisonSentences.title(comparison),
        new ComparisonFolder(null, style, grounds).data(comparison),
        out);
  }

  /** Returns the page. */
  public Path write(Comparison comparison) throws IOException {
    Map<String, @Nullable Object> data = data(comparison);
    Path page = requireNonNull(folder).resolve("compare.html");
    AtomicFile.updateText(
        page,
        out ->
            new HtmlPages(style, grounds)
                .comparison(ComparisonSentences.title(comparison), data, out));
    return page;
  }

  private Map<String, @Nullable Object> data(Comparison comparison) throws IOException {
    List<Object> maps = new ArrayList<>();
    for (List<MapChange> ofMap :
        comparison.maps().stream()
            .collect(Collectors.groupingBy(MapChange::map, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      maps.add(map(ofMap));
    }
    return ComparisonData.of(comparison, maps);
  }

  private Object map(List<MapChange> changes) throws IOException {
    MapChange first = changes.get(0);
    String name = names.unique(first.map());
    FileNames kindNames = new FileNames();
    List<Object> kinds = new ArrayList<>();
    for (MapChange change : changes) {
      kinds.add(kind(change, name + "-" + kindNames.unique(change.heatmap().kind())));
    }
    return object(
        "map",
        first.map(),
        "arena",
        ReportEncoder.arena(first.arena()),
        "ground",
        GroundData.embedded(
            grounds, first.map(), first.arena(), changes.stream().map(MapChange::heatmap).toList()),
        "kinds",
        kinds);
  }

  private Object kind(MapChange change, String name) throws IOException {
    BufferedImage ground =
        grounds.draw(change.map(), change.heatmap().kind(), change.arena(), style.size());
    ChangePictures pictures = new ChangePictures(change, style, ground != null);
    Map<String, String> overlays = new LinkedHashMap<>();
    for (ChangePictures.View view : ChangePictures.View.values()) {
      BufferedImage overlay = pictures.overlay(view);
      if (folder != null) {
        byte[] png = Images.png(pictures.enlarged(overlay, ground));
        AtomicFile.write(
            folder
                .resolve("heatmaps")
                .resolve(name + "-" + ComparisonSentences.word(view) + ".png"),
            out -> out.write(png));
      }
      overlays.put(
          ComparisonSentences.word(view),
          "data:image/png;base64," + Base64.getEncoder().encodeToString(Images.png(overlay)));
    }
    return object(
        "kind",
        change.heatmap().kind(),
        "title",
        change.heatmap().title(),
        "matches",
        List.of(change.matchesA(), change.matchesB()),
        "changed",
        !change.clearCells().isEmpty(),
        "overlays",
        overlays);
  }
}
