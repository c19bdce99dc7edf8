package dev.postgame.mapping.source;

import dev.postgame.input.InputFile;
import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How a CSV file is laid out.
 *
 * @param names the header's, made unique; empty if it has none
 * @param headerLine the last line that is not data
 */
record CsvLayout(char separator, List<String> names, long headerLine) {
  private static final int SAMPLED_ROWS = 20;

  /** A header is the first row that is over half as wide as the rest, so a title is passed over. */
  static CsvLayout of(InputFile file, boolean header) throws IOException {
    Map<Long, List<String>> sample = new LinkedHashMap<>();
    try (LogFile.Rows rows = file.rows()) {
      while (sample.size() < SAMPLED_ROWS && rows.next()) {
        sample.put(rows.number(), rows.cells());
      }
      int widest = sample.values().stream().mapToInt(List::size).max().orElse(0);
      for (Map.Entry<Long, List<String>> row : sample.entrySet()) {
        if (!header) {
          return new CsvLayout(rows.separator(), List.of(), row.getKey() - 1);
        }
        if (row.getValue().size() * 2 > widest) {
          return new CsvLayout(rows.separator(), unique(row.getValue()), row.getKey());
        }
      }
    }
    throw new InputException(file.name(), 0, "malformed", "it has no rows");
  }

  private static List<String> unique(List<String> cells) {
    Set<String> taken = new HashSet<>(Relation.ADDED);
    List<String> names = new ArrayList<>();
    for (String cell : cells) {
      String name = cell.isEmpty() ? "column" + (names.size() + 1) : cell;
      while (!taken.add(name.toLowerCase(Locale.ROOT))) {
        name += "_";
      }
      names.add(name);
    }
    return names;
  }
}
