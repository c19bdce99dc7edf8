package dev.postgame.maps;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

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
      new Compose(LoadSettings.builder().build())
          .composeString(text)
          .ifPresent(
              top -> entries(top).forEach((map, node) -> layouts.put(map, layout(map, node))));
    } catch (MarkedYamlEngineException e) {
      throw fault(e.getProblemMark(), e.getProblem());
    } catch (YamlEngineException e) {
      throw fault(Optional.empty(), String.valueOf(e.getMessage()));
    }
    return layouts;
  }

  private MapLayout layout(String map, Node node) {
    Map<String, Node> fields = fields(node, "image", "bounds", "points", "floors");
    List<Floor> floors = new ArrayList<>();
    Optional.ofNullable(fields.get("floors"))
        .ifPresent(
            all -> entries(all).forEach((name, floor) -> floors.add(floor(map, name, floor))));
    require(floors.size() <= MOST_FLOORS, node, "a map may have " + MOST_FLOORS + " floors");
    return new MapLayout(
        picture(fields.get("image"), map, ""),
        placement(node, fields.get("bounds"), fields.get("points")),
        List.copyOf(floors));
  }

  private Floor floor(String map, String name, Node node) {
    Map<String, Node> fields = fields(node, "image", "from", "to");
    double low =
        Optional.ofNullable(fields.get("from")).map(this::number).orElse(Double.NEGATIVE_INFINITY);
    double high =
        Optional.ofNullable(fields.get("to")).map(this::number).orElse(Double.POSITIVE_INFINITY);
    require(low < high, node, "a floor's from must be below its to");
    return new Floor(name, low, high, picture(fields.get("image"), map, name));
  }

  private @Nullable Placement placement(Node map, @Nullable Node bounds, @Nullable Node points) {
    require(bounds == null || points == null, map, "give bounds or points, not both");
    Placement placement = null;
    if (bounds != null) {
      List<Double> edges = numbers(bounds, 4, "[left, top, right, bottom]");
      placement = Placement.ofCorners(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    } else if (points != null) {
      List<Node> both = items(points, 2, "two points, each {at: [x, y], pixel: [x, y]}");
      placement = new Placement(anchor(both.get(0)), anchor(both.get(1)), true);
    }
    require(
        placement == null || placement.isUsable(),
        map,
        "the two corners or points must differ in both directions");
    return placement;
  }

  private Placement.Anchor anchor(Node point) {
    Map<String, Node> fields = fields(point, "at", "pixel");
    List<Double> at = numbers(fields.getOrDefault("at", point), 2, "at: [x, y]");
    List<Double> pixel = numbers(fields.getOrDefault("pixel", point), 2, "pixel: [x, y]");
    return new Placement.Anchor(at.get(0), at.get(1), pixel.get(0), pixel.get(1));
  }

  /**
   * The picture ends up in pages that are passed on, so a file that came with the folder cannot
   * name one outside it.
   */
  private @Nullable Path picture(@Nullable Node stated, String map, String floor) {
    if (stated == null) {
      return usualPicture.apply(map, floor);
    }
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    Path picture = folder.resolve(text(stated).replace('\\', '/')).normalize();
    require(
        picture.startsWith(folder) && Files.isRegularFile(picture),
        stated,
        "this folder has no file " + Problem.quote(text(stated)));
    return picture;
  }

  private Map<String, Node> fields(Node node, String... known) {
    Map<String, Node> fields = entries(node);
    fields.forEach(
        (key, value) ->
            require(
                List.of(known).contains(key),
                value,
                Problem.quote(key) + " is not one of " + String.join(", ", known)));
    return fields;
  }

  private Map<String, Node> entries(Node node) {
    require(node instanceof MappingNode, node, "names and their values belong here");
    Map<String, Node> entries = new LinkedHashMap<>();
    for (NodeTuple entry : ((MappingNode) node).getValue()) {
      require(
          entries.put(text(entry.getKeyNode()), entry.getValueNode()) == null,
          entry.getKeyNode(),
          "this name is given twice");
    }
    return entries;
  }

  private List<Node> items(Node node, int count, String form) {
    require(
        node instanceof SequenceNode list && list.getValue().size() == count,
        node,
        "write this as " + form);
    return ((SequenceNode) node).getValue();
  }

  private List<Double> numbers(Node node, int count, String form) {
    return items(node, count, form).stream().map(this::number).toList();
  }

  private double number(Node node) {
    require(
        text(node).matches("[-+]?\\d{1,15}(\\.\\d*)?"),
        node,
        Problem.quote(text(node)) + " is not a number");
    return Double.parseDouble(text(node));
  }

  private String text(Node node) {
    require(node instanceof ScalarNode, node, "one value belongs here");
    return ((ScalarNode) node).getValue();
  }

  private void require(boolean holds, Node node, String message) {
    if (!holds) {
      throw fault(node.getStartMark(), message);
    }
  }

  private IllegalArgumentException fault(Optional<Mark> place, String message) {
    return new IllegalArgumentException(
        file + place.map(mark -> ":" + (mark.getLine() + 1)).orElse("") + ": " + message);
  }
}
