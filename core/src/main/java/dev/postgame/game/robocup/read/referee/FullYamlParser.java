package dev.postgame.game.robocup.read.referee;

import dev.postgame.input.InputLimits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Parses any YAML with SnakeYAML. Aliases are not followed, so the result is no larger than the
 * text.
 */
final class FullYamlParser {
  private FullYamlParser() {}

  /** Returns the value, or null if the lines are not YAML. */
  static @Nullable YamlNode parse(List<YamlLine> lines) {
    try {
      LoadSettings settings = LoadSettings.builder().build();
      Iterator<Event> events =
          new ParserImpl(
              settings,
              new StreamReader(
                  settings, lines.stream().map(YamlLine::text).collect(Collectors.joining("\n"))));
      while (events.hasNext()) {
        if (events.next() instanceof NodeEvent first) {
          return node(first, events, 0);
        }
      }
      return null;
    } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The scanner lets the last two out for a wild escape and for half a surrogate pair.
      return null;
    }
  }

  private static YamlNode node(Event first, Iterator<Event> events, int depth) {
    if (first instanceof ScalarEvent scalar) {
      return YamlNode.scalar(scalar.getValue()).tagged(name(scalar.getTag()));
    }
    if (!(first instanceof CollectionStartEvent start)) {
      return YamlNode.MISSING;
    }
    if (depth > InputLimits.NESTING) {
      throw new YamlEngineException("nested too deeply");
    }
    Map<String, YamlNode> fields = new LinkedHashMap<>();
    List<YamlNode> items = new ArrayList<>();
    for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
      if (start instanceof MappingStartEvent) {
        String key =
            next instanceof ScalarEvent word
                ? word.getValue()
                : node(next, events, depth + 1).text();
        fields.put(key, node(events.next(), events, depth + 1));
      } else {
        items.add(node(next, events, depth + 1));
      }
    }
    return new YamlNode(name(start.getTag()), "", fields, items);
  }

  private static String name(Optional<String> tag) {
    return tag.filter(text -> text.startsWith("!")).map(text -> text.substring(1)).orElse("");
  }
}
