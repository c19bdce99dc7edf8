package dev.postgame.serve.tool;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.serve.app.Refusal;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Two groups of matches, by the folders of their logs. Unlike a comparer's own key {@code folder},
 * these may lie at any depth, as they do when a whole tree is dropped.
 *
 * @param a null for all that are not in the other
 */
record FolderGroups(@Nullable String a, String b) {
  static final String KEY = "folder";

  FolderGroups {
    if (a != null && ((a + "/").startsWith(b + "/") || b.startsWith(a + "/"))) {
      throw Refusal.badRequest("neither group's folder may be, or lie in, the other's");
    }
  }

  /** Returns each folder around a match's first log; for one in none, the name of its upload. */
  static List<String> around(Report report) {
    String file = report.files().stream().findFirst().orElse("");
    String source = requireNonNullElse(report.source(), "").replaceFirst("/\\.?$", "");
    return file.contains("/")
        ? IntStream.range(0, file.length())
            .filter(at -> file.charAt(at) == '/')
            .mapToObj(at -> file.substring(0, at))
            .toList()
        : List.of(FilenameUtils.getName(source));
  }

  Comparer comparer(Postgame postgame) {
    return Comparer.between(postgame, requireNonNullElse(a, "all others"), b);
  }

  void add(Comparer comparer, Report report) {
    List<String> folders = around(report);
    if (folders.contains(b)) {
      comparer.addToB(report);
    } else if (a == null || folders.contains(a)) {
      comparer.addToA(report);
    }
  }
}
