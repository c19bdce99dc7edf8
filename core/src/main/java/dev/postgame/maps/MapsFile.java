package dev.postgame.maps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import dev.postgame.yaml.Entry;
import dev.postgame.yaml.Place;
import dev.postgame.yaml.Section;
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
      Entry.parse(text, "the file", new Place(file.toString(), 1, "bad-maps"))
          .ifPresent(top -> top.pairs().forEach((name, map) -> layouts.put(name, layout(map))));
    } catch (InputException e) {
      Problem mistake = e.problem(null, 0);
      throw new IllegalArgumentException(file + ":" + mistake.line() + ": " + mistake.message(), e);
    }
    return layouts;
  }

  private MapLayout layout(Entry entry) {
    Section map = entry.section(List.of("image", "bounds", "points", "floors"));
    List<Floor> floors =
        map.pairs("floors").stream().map(floor -> floor(entry.key(), floor)).toList();
    require(floors.size() <= MOST_FLOORS, entry, "has more than " + MOST_FLOORS + " floors");
    return new MapLayout(picture(map, entry.key(), ""), placement(map), floors);
  }

  private Floor floor(String map, Entry entry) {
    Section floor = entry.section(List.of("image", "from", "to"));
    double low = floor.find("from").map(Entry::number).orElse(Double.NEGATIVE_INFINITY);
    double high = floor.find("to").map(Entry::number).orElse(Double.POSITIVE_INFINITY);
    require(low < high, entry, "needs a from that is below its to");
    return new Floor(entry.key(), low, high, picture(floor, map, entry.key()));
  }

  private static @Nullable Placement placement(Section map) {
    Entry bounds = map.find("bounds").orElse(null);
    Entry points = map.find("points").orElse(null);
    require(bounds == null || points == null, map.whole(), "needs bounds or points, not both");
    Placement placement = null;
    if (bounds != null) {
      List<Double> edges = numbers(bounds, 4, "[left, top, right, bottom]");
      placement = Placement.ofCorners(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    } else if (points != null) {
      List<Entry> both = items(points, 2, "two points, each {at: [x, y], pixel: [x, y]}");
      placement = new Placement(anchor(both.get(0)), anchor(both.get(1)), true);
    }
    require(
        placement == null || placement.isUsable(),
        requireNonNullElse(bounds, requireNonNullElse(points, map.whole())),
        "must differ in both directions");
    return placement;
  }

  private static Placement.Anchor anchor(Entry entry) {
    Section point = entry.section(List.of("at", "pixel"));
    List<Double> at = numbers(point.needed("at"), 2, "[x, y]");
    List<Double> pixel = numbers(point.needed("pixel"), 2, "[x, y]");
    return new Placement.Anchor(at.get(0), at.get(1), pixel.get(0), pixel.get(1));
  }

  /**
   * The picture ends up in pages that are passed on, so a file that came with the folder cannot
   * name one outside it.
   */
  private @Nullable Path picture(Section owner, String map, String floor) {
    Entry stated = owner.find("image").orElse(null);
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

  private static List<Double> numbers(Entry entry, int count, String form) {
    return items(entry, count, form).stream().map(Entry::number).toList();
  }

  private static List<Entry> items(Entry entry, int count, String form) {
    require(entry.items().size() == count, entry, "must be " + form);
    return entry.items();
  }

  private static void require(boolean holds, Entry entry, String fault) {
    if (!holds) {
      throw entry.mistake(fault);
    }
  }
}
