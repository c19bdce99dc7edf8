package dev.postgame.output.html;

import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.output.json.Json;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.WalkedGround;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The ground of a map that has no picture, in the form of {@link GroundData} with a {@code crop}.
 */
public final class WalkedGroundData {
  private WalkedGroundData() {}

  static @Nullable Object of(Report report) throws IOException {
    return of(report.visuals().heatmaps(), floor -> WalkedGround.of(report, floor));
  }

  /** A floor with too few positions shows the whole map's ground. */
  public static @Nullable Object of(
      List<Heatmap> heatmaps, Function<String, @Nullable WalkedGround> ofFloor) throws IOException {
    WalkedGround whole = ofFloor.apply("");
    if (whole == null) {
      return null;
    }
    List<String> pictures = new ArrayList<>(List.of(address(whole)));
    Map<String, Integer> byFloor = new HashMap<>(Map.of("", 0));
    Map<String, @Nullable Integer> byKind = new LinkedHashMap<>(byFloor);
    for (Heatmap heatmap : heatmaps) {
      String floor = WalkedGround.floorOf(heatmap.kind());
      if (!byFloor.containsKey(floor)) {
        WalkedGround own = ofFloor.apply(floor);
        byFloor.put(floor, own == null ? 0 : pictures.size());
        if (own != null) {
          pictures.add(address(own));
        }
      }
      byKind.put(heatmap.kind(), byFloor.get(floor));
    }
    return Json.object("pictures", pictures, "byKind", byKind, "crop", whole.extent());
  }

  /** For a page that shares a file which may change without it, and so cannot know its extent. */
  public static Object at(String address) {
    return Json.object("pictures", List.of(address), "byKind", Map.of());
  }

  /** The picture is clear if there is no ground. */
  public static byte[] png(@Nullable WalkedGround ground) throws IOException {
    return ground == null
        ? Images.png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB))
        : ground.png();
  }

  private static String address(WalkedGround ground) throws IOException {
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(png(ground));
  }
}
