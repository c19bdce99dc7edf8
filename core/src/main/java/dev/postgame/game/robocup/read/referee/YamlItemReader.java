package dev.postgame.game.robocup.read.referee;

import static java.util.Objects.requireNonNull;

import dev.postgame.input.ByteCache;
import dev.postgame.input.InputFile;
import dev.postgame.input.InputLimits;
import dev.postgame.input.LineReader;
import dev.postgame.spi.InputException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a log, which is one long list, into its items, so that memory stays flat and damage stays
 * local.
 */
final class YamlItemReader implements Closeable {
  /**
   * An item, whose node is {@link YamlNode#MISSING} if it is not YAML.
   *
   * @param last whether the file ends with it
   */
  record Item(long line, YamlNode node, boolean last) {}

  private final LineReader reader;
  private final String name;

  /** Nearly all of a log is the same few hundred lines, so few need taking apart. */
  private final ByteCache<YamlLine> known =
      new ByteCache<>(text -> YamlLine.of(text.stripTrailing()));

  private @Nullable YamlLine ahead;
  private int listIndent = -1;
  private boolean broken;

  YamlItemReader(InputFile file) throws IOException {
    this.reader = file.lines();
    this.name = file.name();
  }

  @Nullable Item next() throws IOException {
    if (listIndent < 0) {
      advance();
      listIndent = ahead == null ? 0 : ahead.indent();
    }
    long line = reader.number();
    List<YamlLine> lines = new ArrayList<>();
    int size = 0;
    while (ahead != null && (lines.isEmpty() || !startsItem(ahead))) {
      size += ahead.text().length();
      if (size > InputLimits.LINE_BYTES) {
        throw InputException.limit(name, line, "the entry is longer than 1 MiB");
      }
      lines.add(ahead);
      advance();
    }
    if (lines.isEmpty()) {
      return null;
    }
    YamlNode list = PlainYamlParser.parse(lines);
    list = list == null ? FullYamlParser.parse(lines) : list;
    return new Item(
        line,
        list == null || list.items().isEmpty() ? YamlNode.MISSING : list.items().get(0),
        ahead == null);
  }

  private boolean startsItem(YamlLine line) {
    return line.dash() && line.indent() == listIndent;
  }

  private void advance() throws IOException {
    ahead = null;
    try {
      while (ahead == null && !broken && reader.next()) {
        YamlLine line = requireNonNull(known.get(reader.bytes(), reader.start(), reader.end()));
        ahead = line.saysNothing() ? null : line;
      }
    } catch (EOFException cutOffArchive) {
      broken = true;
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
