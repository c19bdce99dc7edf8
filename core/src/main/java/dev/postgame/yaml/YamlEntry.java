package dev.postgame.yaml;

import dev.postgame.input.IoFailures;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** What a YAML file has under a key. Asking for the wrong shape is a mistake at its line. */
public record YamlEntry(String key, Node node, YamlPlace place) {
  private static final int MOST_BYTES = 1 << 20;
  private static final Set<String> NULLS = Set.of("", "~", "null");

  /** Returns a file's text, in any usual encoding, or throws why it cannot be read. */
  public static String text(IOSupplier<InputStream> file, String name) {
    try (InputStream in = TextDecoder.asUtf8(file.get())) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw InputException.limit(name, 0, "a YAML file may be 1 MiB at most");
      }
      return TextDecoder.decode(bytes, 0, bytes.length);
    } catch (IOException e) {
      Problem problem = IoFailures.unreadable(name, e);
      throw new InputException(name, 0, problem.code(), problem.message());
    }
  }

  /** Returns the whole file under this key, or nothing if it is empty. */
  public static Optional<YamlEntry> parse(String yaml, String key, YamlPlace top) {
    try {
      // Such a key is refused later, at its line.
      LoadSettings settings = LoadSettings.builder().setAllowNonScalarKeys(true).build();
      return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, yaml)))
          .getSingleNode()
          .map(root -> new YamlEntry(key, root, top));
    } catch (MarkedYamlEngineException e) {
      // A missing colon is noticed only on a later line.
      int line =
          (e.getProblem().contains("expected ':'") ? e.getContextMark() : e.getProblemMark())
              .map(mark -> mark.getLine() + 1)
              .orElse(1);
      throw top.atLine(line)
          .mistake(
              "this is not YAML: "
                  + e.getProblem()
                  + ". Indent with spaces, put a space after a key's colon, and put quotes around a value that has any of *[]{},:");
    } catch (YamlEngineException e) {
      throw top.mistake("this is not YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw top.mistake("the YAML is nested too deep");
    }
  }

  public boolean isText() {
    return node instanceof ScalarNode;
  }

  public boolean isPairs() {
    return node instanceof MappingNode;
  }

  public boolean isNull() {
    return node instanceof ScalarNode scalar
        && scalar.isPlain()
        && NULLS.contains(scalar.getValue());
  }

  public String text() {
    if (node instanceof ScalarNode scalar && !isNull()) {
      return scalar.getValue().strip();
    }
    throw mistake("needs one value");
  }

  public YamlText value() {
    return new YamlText(key, text(), place);
  }

  public double number() {
    try {
      double number = Double.parseDouble(text());
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Refused below, as infinity is.
    }
    throw mistake("is " + Problem.quote(text()) + ", not a number");
  }

  public double positiveNumber() {
    if (number() <= 0) {
      throw mistake("must be above 0");
    }
    return number();
  }

  public boolean flag() {
    return oneOf(List.of("true", "false")).equals("true");
  }

  public String oneOf(Collection<String> words) {
    String word = text().toLowerCase(Locale.ROOT);
    if (!words.contains(word)) {
      throw mistake("cannot be " + Problem.quote(text()) + Spelling.hint(word, words));
    }
    return word;
  }

  /** Returns the items of a list; anything else is a list of one. */
  public List<YamlEntry> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new YamlEntry(key, item, placeOf(item))).toList()
        : List.of(this);
  }

  public Map<String, YamlEntry> pairs() {
    if (!(node instanceof MappingNode pairs)) {
      throw mistake("needs keys with values, as in {key: value}");
    }
    Map<String, YamlEntry> entries = new LinkedHashMap<>();
    for (NodeTuple pair : pairs.getValue()) {
      YamlPlace at = placeOf(pair.getKeyNode());
      if (!(pair.getKeyNode() instanceof ScalarNode)) {
        throw at.mistake("a key that has brackets needs quotes, as in \"[U:1:1001]\"");
      }
      String name = new YamlEntry("a key", pair.getKeyNode(), at).text();
      if (entries.put(name, new YamlEntry(name, pair.getValueNode(), at)) != null) {
        throw at.mistake(name + " is given twice");
      }
    }
    return entries;
  }

  /** Returns the pairs, whose keys must be among these. */
  public YamlSection section(Collection<String> keys) {
    Map<String, YamlEntry> entries = pairs();
    for (YamlEntry entry : entries.values()) {
      if (!keys.contains(entry.key)) {
        throw entry.mistake("is not a key of " + key + Spelling.hint(entry.key, keys));
      }
    }
    return new YamlSection(this, entries);
  }

  public InputException mistake(String predicate) {
    return place.mistake(key + " " + predicate);
  }

  private YamlPlace placeOf(Node inner) {
    return place.atLine(inner.getStartMark().map(mark -> mark.getLine() + 1).orElse(place.line()));
  }
}
