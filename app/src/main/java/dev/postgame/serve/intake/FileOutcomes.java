package dev.postgame.serve.intake;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;

import dev.postgame.correction.CorrectionFile;
import dev.postgame.input.UnsupportedFormats;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.WinChanceFile;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.text.ProblemLines;
import dev.postgame.report.Locations;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.SitePages;
import dev.postgame.spi.ProblemLog;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what an import made of each file. */
final class FileOutcomes {
  /** In the order in which they are listed. */
  private enum Kind {
    FAILED,
    UNKNOWN,
    ADDED,
    KNOWN,
    NO_MATCH,
    SKIPPED
  }

  private static final class Outcome {
    /** Each match's id, by key. */
    final Map<String, String> matches = new LinkedHashMap<>();

    final List<Problem> problems = new ArrayList<>();
    boolean anyNew;

    Kind kind() {
      if (problems.stream()
          .anyMatch(each -> each.severity() == Severity.ERROR && !isUnknown(each))) {
        return Kind.FAILED;
      }
      if (!matches.isEmpty()) {
        return anyNew ? Kind.ADDED : Kind.KNOWN;
      }
      if (problems.stream().anyMatch(FileOutcomes::isUnknown)) {
        return Kind.UNKNOWN;
      }
      return problems.stream().anyMatch(each -> LEFT_UNREAD.contains(each.code()))
          ? Kind.SKIPPED
          : Kind.NO_MATCH;
    }
  }

  private static final int MOST_FILES = 1000;
  private static final int MOST_OF_A_FILE = 5;
  private static final Set<String> LEFT_UNREAD = Set.of("passed-over", "unsupported");
  private static final Set<String> SETTINGS =
      Set.of(Mappings.USUAL_NAME, CorrectionFile.USUAL_NAME, WinChanceFile.USUAL_NAME);
  private static final Pattern TABLE =
      Pattern.compile("(?i).*\\.(json|jsonl|ndjson|csv|tsv|parquet|log)(\\.(gz|zst|xz|bz2))?");

  private final App app;
  private final List<Path> paths;
  private final Set<Object> earlierKeys = new HashSet<>();
  private final Map<String, Outcome> byName = new TreeMap<>();
  private final ProblemLog ofMatches = new ProblemLog();

  /** Comes before the import of these absolute paths. */
  FileOutcomes(App app, List<Path> paths) throws IOException {
    this.app = app;
    this.paths = paths;
    app.stored().get().forEach(match -> earlierKeys.add(requireNonNull(match.get("key"))));
  }

  void add(Report report) {
    ofMatches.addAll(ProblemLines.placed(report));
  }

  /** Returns what {@code home/outcomes.js} shows, and what {@code import} prints. */
  Map<String, @Nullable Object> describe(ImportResult result) throws IOException {
    Set<String> used = addMatches();
    ProblemLog all = new ProblemLog();
    all.addAll(ofMatches.problems());
    all.addAll(result.problems());
    List<String> general = new ArrayList<>();
    for (Problem problem : result.problems().listed()) {
      if (problem.file() != null) {
        of(problem.file()).problems.add(problem);
      } else if (!problem.code().equals("no-match")) {
        general.add(problem.message());
      }
    }
    // A match's notes are on its own page.
    ofMatches.problems().listed().stream()
        .filter(
            problem -> problem.severity() != Severity.NOTE && byName.containsKey(problem.file()))
        .forEach(problem -> of(requireNonNull(problem.file())).problems.add(problem));
    addUnmentioned(used);
    List<Object> files =
        byName.entrySet().stream()
            .sorted(Comparator.comparing(file -> file.getValue().kind()))
            .limit(MOST_FILES)
            .<Object>map(file -> describe(file.getKey(), file.getValue()))
            .toList();
    Set<String> keys =
        byName.values().stream()
            .flatMap(file -> file.matches.keySet().stream())
            .collect(Collectors.toSet());
    return object(
        "counts",
        result.counts(),
        "problems",
        ReportEncoder.problems(all.problems()),
        "general",
        general,
        "files",
        files,
        "file_count",
        byName.size(),
        "page",
        keys.isEmpty()
            ? null
            : keys.size() == 1
                ? SitePages.addressOf(keys.iterator().next())
                : app.site().freshIndex());
  }

  /** The library is asked, since a file that it knows is not read again. Returns their places. */
  private Set<String> addMatches() throws IOException {
    Set<String> used = new HashSet<>();
    for (Map<String, @Nullable Object> row :
        app.library()
            .rows(
                """
            SELECT file, path, match_key, id FROM files JOIN corrected_matches USING (match_key)
            SEMI JOIN (SELECT unnest(?::JSON::VARCHAR[]) AS top) ON starts_with(path || '/', top || '/')
            ORDER BY started_at, id""",
                Json.text(Json.each(paths, Locations::of)))) {
      String key = String.valueOf(row.get("match_key"));
      Outcome outcome = of(String.valueOf(row.get("file")));
      outcome.matches.put(key, String.valueOf(row.get("id")));
      outcome.anyNew |= !earlierKeys.contains(key);
      Locations.withFoldersAbove(String.valueOf(row.get("path"))).forEach(used::add);
    }
    return used;
  }

  /**
   * Adds the files of which nothing was said, not even of a folder around them or a file within.
   */
  private void addUnmentioned(Set<String> used) throws IOException {
    Set<String> mentioned = Set.copyOf(byName.keySet());
    Set<String> above =
        mentioned.stream().flatMap(Locations::withFoldersAbove).collect(Collectors.toSet());
    for (Path top : paths) {
      try (Stream<Path> files = Files.walk(top)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String name =
              Locations.withSlashes(
                  file.equals(top) ? requireNonNull(top.getFileName()) : top.relativize(file));
          if (!used.contains(Locations.withSlashes(file))
              && !above.contains(name)
              && !SETTINGS.contains(String.valueOf(file.getFileName()))
              && Locations.withFoldersAbove(name).noneMatch(mentioned::contains)) {
            of(name);
          }
        }
      } catch (IOException | UncheckedIOException unreadable) {
        // The import has met the same, and told of it.
      }
    }
  }

  private Object describe(String name, Outcome outcome) {
    Kind kind = outcome.kind();
    return object(
        "name",
        name,
        "kind",
        kind.name().toLowerCase(Locale.ROOT),
        "match_count",
        outcome.matches.size(),
        "matches",
        outcome.matches.entrySet().stream()
            .limit(MOST_OF_A_FILE)
            .map(match -> List.of(match.getValue(), SitePages.addressOf(match.getKey())))
            .toList(),
        "problems",
        outcome.problems.stream()
            .filter(problem -> !problem.message().contains(UnsupportedFormats.UNKNOWN))
            .sorted(Comparator.comparing(problem -> problem.severity() != Severity.ERROR))
            .limit(MOST_OF_A_FILE)
            .map(
                problem ->
                    object(
                        "line",
                        problem.line(),
                        "message",
                        problem
                            .message()
                            .replaceFirst("^passed over: ", "")
                            .replace(UnsupportedFormats.MAPPING_HINT, "")))
            .toList(),
        "problem_count",
        outcome.problems.size(),
        "table",
        kind == Kind.UNKNOWN && TABLE.matcher(name).matches(),
        "upload",
        kind == Kind.UNKNOWN ? uploadOf(name) : null);
  }

  /** Returns the kept file that is or holds the one with this name, from the uploads' folder. */
  private @Nullable String uploadOf(String name) {
    Path top = paths.get(0);
    if (paths.size() > 1 || !top.startsWith(app.folder().uploads())) {
      return null;
    }
    Path file =
        Locations.withFoldersAbove(name)
            .map(part -> new File(top.toFile(), part))
            .filter(File::isFile)
            .findFirst()
            .map(File::toPath)
            .orElse(top);
    return Locations.withSlashes(app.folder().uploads().relativize(file));
  }

  private Outcome of(String name) {
    return byName.computeIfAbsent(name, unused -> new Outcome());
  }

  /** A game's own JSON Lines are first taken for a replay, by their extension. */
  private static boolean isUnknown(Problem problem) {
    return Stream.of(UnsupportedFormats.UNKNOWN, UnsupportedFormats.MAPPING_HINT)
        .anyMatch(problem.message()::contains);
  }
}
