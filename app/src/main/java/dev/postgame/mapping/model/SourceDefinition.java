package dev.postgame.mapping.model;

import dev.postgame.spi.LogFile;
import dev.postgame.yaml.YamlPlace;
import dev.postgame.yaml.YamlText;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.jspecify.annotations.Nullable;

/**
 * A table that a mapping makes of some files or of another source, then of a list inside those
 * rows, then of a query.
 *
 * @param files patterns for the ends of the files' paths
 */
public record SourceDefinition(
    String name,
    List<String> files,
    boolean header,
    @Nullable String from,
    @Nullable YamlText rows,
    @Nullable YamlText query,
    YamlPlace place) {
  /** The source that the top of a mapping describes. */
  public static final String MAIN = "log";

  static final List<String> USUAL_FILES =
      List.of("*.json", "*.jsonl", "*.ndjson", "*.csv", "*.tsv", "*.parquet");

  /** Returns whether one of the patterns fits the file, with or without its {@code .gz}. */
  public boolean takes(LogFile file) {
    String stored = "/" + file.location();
    String unpacked = stored.substring(0, stored.lastIndexOf('/') + 1) + file.fileName();
    return files.stream().anyMatch(pattern -> fits(pattern, stored) || fits(pattern, unpacked));
  }

  private static boolean fits(String pattern, String path) {
    int start = path.length();
    for (long folders = pattern.chars().filter(c -> c == '/').count(); folders >= 0; folders--) {
      start = path.lastIndexOf('/', start - 1);
    }
    return FilenameUtils.wildcardMatch(path.substring(start + 1), pattern, IOCase.INSENSITIVE);
  }
}
