package dev.postgame;

import dev.postgame.maps.MapFolder;
import dev.postgame.model.Comparison;
import dev.postgame.output.comparison.ComparisonFolder;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.png.ColourMap;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.site.SiteFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link ReportWriter} or a {@link Site}, which writes each match's page, JSON, tables and
 * heatmaps into a folder, with an index and a page for each player, team and map. Its reports
 * should have {@link Postgame#withVisuals visuals}. A value out of range throws {@link
 * IllegalArgumentException}.
 */
public final class ReportFolder {
  private static final int SMALLEST_SIZE = 16;

  private final Path folder;
  private final Set<FolderStyle.Per> per = EnumSet.noneOf(FolderStyle.Per.class);
  private int threads = Runtime.getRuntime().availableProcessors();
  private int size = PictureStyle.DEFAULT_SIZE;
  private @Nullable Double blur;
  private ColourMap colourMap = ColourMap.INFERNO;
  private boolean transparent;
  private @Nullable BufferedImage mapImage;
  private @Nullable MapFolder maps;

  private ReportFolder(Path folder) {
    this.folder = folder;
  }

  /** Starts with this folder, which need not exist. */
  public static ReportFolder at(Path folder) {
    return new ReportFolder(folder);
  }

  /**
   * Sets a heatmap's longer side (1024) and the standard deviation of its blur, both in pixels. A
   * null blur suits each kind.
   */
  public ReportFolder pictures(int size, @Nullable Double blur) {
    require(
        size >= SMALLEST_SIZE && size <= PictureStyle.LARGEST_SIZE,
        "size must be from " + SMALLEST_SIZE + " to " + PictureStyle.LARGEST_SIZE);
    require(
        blur == null || (blur >= 0 && blur <= size / 4.0),
        "blur must be from 0 to a quarter of the size");
    this.size = size;
    this.blur = blur;
    return this;
  }

  /**
   * Sets the colours: {@code inferno} (the default), {@code viridis}, {@code turbo} or {@code jet}.
   */
  public ReportFolder colormap(String name) {
    colourMap =
        Stream.of(ColourMap.values())
            .filter(each -> each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "colormap must be inferno, viridis, turbo or jet"));
    return this;
  }

  /** Leaves cold places clear. */
  public ReportFolder transparent() {
    transparent = true;
    return this;
  }

  /** Reads a picture of exactly the map, to draw beneath. */
  public ReportFolder mapImage(Path file) throws IOException {
    mapImage = Images.read(file);
    return this;
  }

  /**
   * Draws each map's picture from this folder beneath it. For a heatmap of each floor, give the
   * same folder as the setting {@code maps}.
   */
  public ReportFolder maps(Path pictures) {
    maps = new MapFolder(pictures);
    return this;
  }

  /** Also draws heatmaps for each team. */
  public ReportFolder perTeam() {
    per.add(FolderStyle.Per.TEAM);
    return this;
  }

  /** Also draws heatmaps for each player. */
  public ReportFolder perPlayer() {
    per.add(FolderStyle.Per.PLAYER);
    return this;
  }

  /** Writes so many files at once (one a core). */
  public ReportFolder threads(int count) {
    require(count >= 1, "threads must be at least 1");
    threads = count;
    return this;
  }

  /**
   * Makes the folder at once, so that a bad one is refused before any long reading. The writer adds
   * to the matches that the folder has; their totals then follow the default rules.
   */
  public ReportWriter open() throws IOException {
    SiteFolder site = siteFolder(Postgame.create().withVisuals());
    return new ReportWriter(site, site::close);
  }

  /**
   * Like {@link #open}, for a folder that is kept up to date: its totals follow this analyzer's
   * games and settings, and matches can be removed.
   */
  public Site openSite(Postgame postgame) throws IOException {
    return new Site(siteFolder(postgame));
  }

  private SiteFolder siteFolder(Postgame postgame) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(folder)) {
      throw new AccessDeniedException(folder.toString());
    }
    return new SiteFolder(
        folder,
        new FolderStyle(
            new PictureStyle(size, blur, colourMap, transparent),
            new MapPictures(mapImage, maps),
            per,
            Postgame.version()),
        postgame.siteRules(),
        threads);
  }

  /** Writes {@code compare.html} and a comparison's heatmaps, and returns the page. */
  public Path write(Comparison comparison) throws IOException {
    return new ComparisonFolder(
            folder,
            new PictureStyle(size, blur, colourMap, transparent),
            new MapPictures(mapImage, maps))
        .write(comparison);
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new IllegalArgumentException(message);
    }
  }
}
