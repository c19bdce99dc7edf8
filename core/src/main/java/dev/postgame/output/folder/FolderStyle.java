package dev.postgame.output.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.png.ColourMap;
import dev.postgame.output.png.HeatmapPicture;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.output.png.WalkedGround;
import dev.postgame.table.ShortHash;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that decides how a folder's files look, beside the matches themselves. */
public final class FolderStyle {
  /** Whom there are pictures of, besides everyone together. */
  public enum Per {
    TEAM,
    PLAYER
  }

  private final PictureStyle pictures;
  private final MapPictures maps;
  private final Set<Per> per;
  private final HtmlPages pages;
  private final boolean served;
  private final String version;
  private final Map<@Nullable String, String> hashes = new HashMap<>();

  /** The version is the program's. */
  public FolderStyle(PictureStyle pictures, MapPictures maps, Set<Per> per, String version) {
    this(pictures, maps, per, version, false);
  }

  private FolderStyle(
      PictureStyle pictures, MapPictures maps, Set<Per> per, String version, boolean served) {
    this.served = served;
    this.pictures = pictures;
    this.maps = maps;
    this.per = EnumSet.copyOf(per);
    this.pages = new HtmlPages(pictures, maps, served);
    this.version = version;
  }

  /**
   * Returns the style of a folder from which a server takes its pages. Each is only its data, in
   * zstd, and a match has no other file. A match's folder is named by its key.
   */
  public static FolderStyle forServer(String version) {
    return new FolderStyle(
        new PictureStyle(PictureStyle.DEFAULT_SIZE, null, ColourMap.INFERNO, false),
        new MapPictures(null, null),
        EnumSet.noneOf(Per.class),
        version,
        true);
  }

  public boolean isServed() {
    return served;
  }

  /** Writes what one of {@link #pages} gives into its file. */
  public void writePage(Path file, AtomicFile.TextContent page) throws IOException {
    if (served) {
      StringWriter text = new StringWriter();
      page.writeTo(text);
      AtomicFile.update(file, out -> out.write(Zstd.compress(text.toString().getBytes(UTF_8), 1)));
    } else {
      AtomicFile.updateText(file, page);
    }
  }

  public PictureStyle pictures() {
    return pictures;
  }

  public MapPictures maps() {
    return maps;
  }

  public Set<Per> per() {
    return per;
  }

  public HtmlPages pages() {
    return pages;
  }

  /** Returns a hash that changes if the files about this map would. */
  public String hashFor(@Nullable String map) {
    return hashes.computeIfAbsent(
        map, unused -> new ShortHash().add(ofAnyMap()).add(maps.hashFor(map)).text());
  }

  private String ofAnyMap() {
    return new ShortHash()
        .add(version)
        .add(pages.scriptsChecksum())
        .add(per.toString())
        .add(pictures.size())
        .add(pictures.blur())
        .add(pictures.colourMap() + " " + pictures.transparent())
        .text();
  }

  /** Draws the layers that pass the filter, over the map's picture or else its walked ground. */
  public BufferedImage draw(
      Heatmap heatmap,
      Predicate<Heatmap.Layer> filter,
      @Nullable String map,
      Arena arena,
      PictureStyle style,
      Supplier<@Nullable WalkedGround> walked)
      throws IOException {
    BufferedImage beneath = maps.draw(map, heatmap.kind(), arena, style.size());
    BufferedImage heat = HeatmapPicture.draw(heatmap, filter, arena, style, beneath);
    WalkedGround ground = beneath == null && !style.transparent() ? walked.get() : null;
    return ground == null ? heat : HeatmapPicture.overGround(heat, style.colourMap(), ground);
  }
}
