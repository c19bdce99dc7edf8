package dev.postgame.spark.parts;

import dev.postgame.library.store.PartLists;
import dev.postgame.library.store.Schema;
import java.io.Serializable;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A part's rows of one table. It is written once, and never changed.
 *
 * @param version is random, so that two attempts at a task never write one file
 * @param isStaged whether it is still out of readers' sight
 */
public record PartFile(String table, String part, String version, boolean isStaged)
    implements Serializable {
  static final String EXTENSION = ".parquet";
  private static final Pattern PATH =
      Pattern.compile("(?:.*/)?(\\w+)\\.parquet/(\\d{6}-\\d{6,})-([0-9a-f]{12})\\.parquet");

  static PartFile fresh(String table, String part) {
    String random = UUID.randomUUID().toString();
    return new PartFile(table, part, random.substring(random.lastIndexOf('-') + 1), true);
  }

  /** Returns nothing for a file that is not one of ours. */
  static Optional<PartFile> parse(String path) {
    Matcher found = PATH.matcher(path);
    return found.matches()
        ? Optional.of(new PartFile(found.group(1), found.group(2), found.group(3), false))
        : Optional.empty();
  }

  /** Returns its table's folder, within the output. */
  String folder() {
    boolean internal = Schema.isInternal(table) || table.equals(GroupRecord.TABLE);
    return (internal ? PartLists.FOLDER + "/" : "") + table + EXTENSION;
  }

  String path() {
    return folder() + "/" + part + "-" + version + EXTENSION;
  }

  /** It has no extension, so that no pattern of a reader's finds it. */
  String stagedName() {
    return table + "-" + part + "-" + version;
  }
}
