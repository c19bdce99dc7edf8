package dev.postgame.maps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.YamlEntry;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlSection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads {@code maps.yaml}; docs/reports.md describes it. */
final class MapsFile {
  private static final int MOST_FLOORS = 8;

  private final Path file;
  private final BiFunction<String, String, @Nullable Path> usualPicture;

  /**
   * {@code usualPicture} finds the picture that is named after a map and a floor, which is empty
   * for the whole map.
   */
  MapsFile(Path file, BiFunction<String, String, @Nullable Path> usualPicture) {
    this.file = file;
    this.usualPicture = usualPicture;
  }

  Map<String, MapLayout> read(String text) {
    Map<String, MapLayout> layouts = new LinkedHashMap<>();
    try {
      YamlEntry.parse(text, "the file", new YamlPlace(file.toString(), 1, "bad-maps"))
          .ifPresent(top -> top.pairs().forEach((name, map) -> layouts.put(name, layout(map))));
    } catch (InputException e) {
      Problem mistake = e.problem(null, 0);
      throw new IllegalArgumentException(file + ":" + mistake.line() + ": " + mistake.message(), e);
    }
    return layouts;
  }

  private MapLayout layout(YamlEntry entry) {
    YamlSection map = entry.section(List.of("image", "bounds", "points", "floors"));
    List<Floor> floors =
        map.pairs("floors").stream().map(floor -> floor(entry.key(), floor)).toList();
    require(floors.size() <= MOST_FLOORS, entry, "has more than " + MOST_FLOORS + " floors");
    return new MapLayout(picture(map, entry.key(), ""), placement(map), floors);
  }

  private Floor floor(String map, YamlEntry entry) {
    YamlSection floor = entry.section(List.of("image", "from", "to"));
    double low = floor.find("from").map(YamlEntry::number).orElse(Double.NEGATIVE_INFINITY);
    double high = floor.find("to").map(YamlEntry::number).orElse(Double.POSITIVE_INFINITY);
    require(low < high, entry, "needs a from that is below its to");
    return new Floor(entry.key(), low, high, picture(floor, map, entry.key()));
  }

  private static @Nullable PicturePlacement placement(YamlSection map) {
    YamlEntry bounds = map.find("bounds").orElse(null);
    YamlEntry points = map.find("points").orElse(null);
    require(bounds == null || points == null, map.whole(), "needs bounds or points, not both");
    PicturePlacement placement = null;
    if (bounds != null) {
      List<Double> edges = numbers(bounds, 4, "[left, top, right, bottom]");
      placement =
          PicturePlacement.ofCorners(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    } else if (points != null) {
      List<YamlEntry> both = items(points, 2, "two points, each {at: [x, y], pixel: [x, y]}");
      placement = new PicturePlacement(anchor(both.get(0)), anchor(both.get(1)), true);
    }
    require(
        placement == null || placement.isUsable(),
        requireNonNullElse(bounds, requireNonNullElse(points, map.whole())),
        "must differ in both directions");
    return placement;
  }

  private static PicturePlacement.Anchor anchor(YamlEntry entry) {
    YamlSection point = entry.section(List.of("at", "pixel"));
    List<Double> at = numbers(point.needed("at"), 2, "[x, y]");
    List<Double> pixel = numbers(point.needed("pixel"), 2, "[x, y]");
    return new PicturePlacement.Anchor(at.get(0), at.get(1), pixel.get(0), pixel.get(1));
  }

  /**
   * The picture ends up in pages that are passed on, so a file that came with the folder cannot
   * name one outside it.
   */
  private @Nullable Path picture(YamlSection owner, String map, String floor) {
    YamlEntry stated = owner.find("image").orElse(null);
    if (stated == null) {
      return usualPicture.apply(map, floor);
    }
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    Path picture = folder.resolve(stated.text().replace('\\', '/')).normalize();
    require(
        picture.startsWith(folder) && Files.isRegularFile(picture),
        stated,
        Problem.quote(stated.text()) + " is no file of this folder");
    return picture;
  }

  private static List<Double> numbers(YamlEntry entry, int count, String form) {
    return items(entry, count, form).stream().map(YamlEntry::number).toList();
  }

  private static List<YamlEntry> items(YamlEntry entry, int count, String form) {
    require(entry.items().size() == count, entry, "must be " + form);
    return entry.items();
  }

  private static void require(boolean holds, YamlEntry entry, String fault) {
    if (!holds) {
      throw entry.mistake(fault);
    }
  }
}
