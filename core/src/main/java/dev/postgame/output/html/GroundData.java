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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures of one map, for a page. */
public final class GroundData {
  private static final int SIDE = 1024;

  private GroundData() {}

  /** Returns the kinds that may each have a picture. The empty one is the whole map. */
  public static List<String> kinds(List<Heatmap> heatmaps) {
    return Stream.concat(Stream.of(""), heatmaps.stream().map(Heatmap::kind)).toList();
  }

  /**
   * Returns the pictures' addresses, of which the first is the whole map's, and the number of each
   * heatmap's own; or null.
   */
  public static @Nullable Object of(
      MapPictures maps,
      @Nullable String map,
      List<Heatmap> heatmaps,
      UnaryOperator<String> addressOfKind) {
    if (maps.nameFor(map, "") == null) {
      return null;
    }
    List<@Nullable String> names = new ArrayList<>();
    List<String> pictures = new ArrayList<>();
    Map<String, Integer> byKind = new LinkedHashMap<>();
    for (String kind : kinds(heatmaps)) {
      if (!names.contains(maps.nameFor(map, kind))) {
        names.add(maps.nameFor(map, kind));
        pictures.add(addressOfKind.apply(kind));
      }
      byKind.put(kind, names.indexOf(maps.nameFor(map, kind)));
    }
    return Json.object("pictures", pictures, "byKind", byKind);
  }

  /** As above, with each picture in its address. */
  public static @Nullable Object embedded(
      MapPictures maps, @Nullable String map, @Nullable Arena arena, List<Heatmap> heatmaps) {
    return arena == null
        ? null
        : of(
            maps,
            map,
            heatmaps,
            kind ->
                "data:image/jpeg;base64,"
                    + Base64.getEncoder().encodeToString(jpeg(maps, map, kind, arena)));
  }

  public static byte[] jpeg(MapPictures maps, @Nullable String map, String kind, Arena arena) {
    try {
      return Images.jpeg(requireNonNull(maps.draw(map, kind, arena, SIDE)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
