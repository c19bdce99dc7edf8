package dev.postgame.output.folder;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.png.HeatmapPicture;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.output.png.WalkedGround;
import dev.postgame.table.ShortHash;
import java.awt.image.BufferedImage;
import java.io.IOException;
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
  private final String ofAnyMap;
  private final Map<@Nullable String, String> hashes = new HashMap<>();

  /** The version is the program's. */
  public FolderStyle(PictureStyle pictures, MapPictures maps, Set<Per> per, String version) {
    this.pictures = pictures;
    this.maps = maps;
    this.per = EnumSet.copyOf(per);
    this.pages = new HtmlPages(pictures, maps);
    this.ofAnyMap =
        new ShortHash()
            .add(version)
            .add(pages.scriptsChecksum())
            .add(this.per.toString())
            .add(pictures.size())
            .add(pictures.blur())
            .add(pictures.colourMap() + " " + pictures.transparent())
            .text();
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
        map, unused -> new ShortHash().add(ofAnyMap).add(maps.hashFor(map)).text());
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
