package dev.postgame.output.png;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.maps.Floor;
import dev.postgame.maps.MapFolder;
import dev.postgame.maps.MapLayout;
import dev.postgame.maps.PicturePlacement;
import dev.postgame.model.Arena;
import dev.postgame.table.ShortHash;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the picture to draw beneath a heatmap or a playback, cut to its arena. */
public final class MapPictures {
  private static final int MOST_KEPT = 16;

  private final @Nullable BufferedImage ofAnyMap;
  private final @Nullable String hashOfAnyMap;
  private final @Nullable MapFolder folder;
  private final Map<Path, BufferedImage> read = new HashMap<>();

  /** The one picture serves each map for which the folder has none. */
  public MapPictures(@Nullable BufferedImage ofAnyMap, @Nullable MapFolder folder) {
    this.ofAnyMap = ofAnyMap;
    this.hashOfAnyMap = ofAnyMap == null ? null : hashOf(ofAnyMap);
    this.folder = folder;
  }

  /**
   * Returns a name that is the same for the kinds of heatmap that share a picture, or null if there
   * is none.
   */
  public @Nullable String nameFor(@Nullable String map, String kind) {
    Path file = layoutOf(map).pictureFor(kind);
    return file != null ? file.toString() : ofAnyMap != null ? "" : null;
  }

  /** Returns a hash that changes with what is drawn beneath this map. */
  public String hashFor(@Nullable String map) {
    MapLayout layout = layoutOf(map);
    ShortHash hash = new ShortHash().add(String.valueOf(layout.placement())).add(hashOfAnyMap);
    for (Path picture :
        Stream.concat(
                Stream.of(layout.pictureFor("")), layout.floors().stream().map(Floor::picture))
            .filter(Objects::nonNull)
            .toList()) {
      hash.add(picture.toFile().getName())
          .add(picture.toFile().length())
          .add(picture.toFile().lastModified());
    }
    return hash.text();
  }

  /** Returns the picture with this longer side, or null. */
  public @Nullable BufferedImage draw(@Nullable String map, String kind, Arena arena, int size)
      throws IOException {
    MapLayout layout = layoutOf(map);
    Path file = layout.pictureFor(kind);
    BufferedImage source = file == null ? ofAnyMap : read(file);
    if (source == null) {
      return null;
    }
    PicturePlacement whole = PicturePlacement.of(arena);
    PicturePlacement own = file == null ? whole : requireNonNullElse(layout.placement(), whole);
    double longSide = Math.max(arena.width(), arena.height());
    BufferedImage cut =
        new BufferedImage(
            (int) Math.max(1, Math.round(size * arena.width() / longSide)),
            (int) Math.max(1, Math.round(size * arena.height() / longSide)),
            BufferedImage.TYPE_INT_RGB);
    DoubleUnaryOperator across =
        share ->
            (own.x(share, source.getWidth()) - whole.x(0, 1))
                / (whole.x(1, 1) - whole.x(0, 1))
                * cut.getWidth();
    DoubleUnaryOperator down =
        share ->
            (own.y(share, source.getHeight()) - whole.y(0, 1))
                / (whole.y(1, 1) - whole.y(0, 1))
                * cut.getHeight();
    Graphics2D graphics = cut.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(
        source,
        new AffineTransform(
            (across.applyAsDouble(1) - across.applyAsDouble(0)) / source.getWidth(),
            0,
            0,
            (down.applyAsDouble(1) - down.applyAsDouble(0)) / source.getHeight(),
            across.applyAsDouble(0),
            down.applyAsDouble(0)),
        null);
    graphics.dispose();
    return cut;
  }

  private static String hashOf(BufferedImage picture) {
    ShortHash hash = new ShortHash();
    for (int y = 0; y < picture.getHeight(); y++) {
      hash.addPlain(picture.getRGB(0, y, picture.getWidth(), 1, null, 0, picture.getWidth()));
    }
    return hash.text();
  }

  private MapLayout layoutOf(@Nullable String map) {
    return folder == null ? MapLayout.NONE : folder.layoutOf(map);
  }

  private synchronized BufferedImage read(Path file) throws IOException {
    BufferedImage picture = read.get(file);
    if (picture == null) {
      if (read.size() == MOST_KEPT) {
        read.clear();
      }
      try {
        picture = Images.read(file);
      } catch (IOException e) {
        throw new IOException(
            "the map's picture " + file + " cannot be read: " + e.getMessage(), e);
      }
      read.put(file, picture);
    }
    return picture;
  }
}
