package dev.postgame.maps;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a folder says of one map.
 *
 * @param picture that of the whole map
 * @param placement null if the pictures cover exactly the arena
 */
public record MapLayout(
    @Nullable Path picture, @Nullable PicturePlacement placement, List<Floor> floors) {
  public static final MapLayout NONE = new MapLayout(null, null, List.of());

  /**
   * Returns the picture to draw under a kind of heatmap. The first floor's stands in for the whole
   * map's.
   */
  public @Nullable Path pictureFor(String kind) {
    for (Floor floor : floors) {
      if (floor.hasKind(kind) && floor.picture() != null) {
        return floor.picture();
      }
    }
    return picture != null || floors.isEmpty() ? picture : floors.get(0).picture();
  }
}
