package dev.postgame.output.html;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.output.json.Json;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.MapPictures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures of one map, for a page. */
public final class GroundData {
  private static final int SIDE = 1024;

  private GroundData() {}

  /**
   * Returns the pictures, of which the first is the whole map's, and the number of each heatmap's
   * own; or null.
   */
  public static @Nullable Object of(
      MapPictures maps, @Nullable String map, @Nullable Arena arena, List<Heatmap> heatmaps) {
    if (arena == null || maps.nameFor(map, "") == null) {
      return null;
    }
    List<@Nullable String> names = new ArrayList<>();
    List<String> pictures = new ArrayList<>();
    Map<String, Integer> byKind = new LinkedHashMap<>();
    for (String kind :
        Stream.concat(Stream.of(""), heatmaps.stream().map(Heatmap::kind)).toList()) {
      if (!names.contains(maps.nameFor(map, kind))) {
        names.add(maps.nameFor(map, kind));
        pictures.add(address(maps, map, kind, arena));
      }
      byKind.put(kind, names.indexOf(maps.nameFor(map, kind)));
    }
    return Json.object("pictures", pictures, "byKind", byKind);
  }

  private static String address(MapPictures maps, @Nullable String map, String kind, Arena arena) {
    try {
      return "data:image/jpeg;base64,"
          + Base64.getEncoder()
              .encodeToString(Images.jpeg(requireNonNull(maps.draw(map, kind, arena, SIDE))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
