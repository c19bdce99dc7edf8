package dev.postgame.mapping.draft;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.postgame.input.FileHead;
import dev.postgame.input.FileWalker;
import dev.postgame.input.InputFile;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Finds the files under some paths that a draft is made from. */
final class TableFiles implements FileWalker.Visitor {
  private static final Set<String> USUAL =
      Set.of("json", "jsonl", "ndjson", "csv", "tsv", "parquet");
  private static final Set<String> NEVER =
      Set.of("yaml", "yml", "md", "png", "jpg", "jpeg", "html");

  private final TemporaryCopies copies;
  private final ProblemLog problems;
  private final List<InputFile> met = new ArrayList<>();

  private TableFiles(TemporaryCopies copies, ProblemLog problems) {
    this.copies = copies;
    this.problems = problems;
  }

  /** Returns those named or with a table's extension; failing that, the kind with most bytes. */
  static List<InputFile> under(List<Path> paths, TemporaryCopies copies, ProblemLog problems) {
    TableFiles files = new TableFiles(copies, problems);
    paths.forEach(new FileWalker(copies, files)::walk);
    List<InputFile> usual = files.met.stream().filter(TableFiles::isReadUnasked).toList();
    return !usual.isEmpty()
        ? usual
        : files.met.stream()
            .collect(groupingBy(InputFile::extension, TreeMap::new, toList()))
            .values()
            .stream()
            .max(comparingLong(kind -> kind.stream().mapToLong(InputFile::size).sum()))
            .orElse(List.of());
  }

  /** Returns whether a mapping that names no files reads it. */
  static boolean isReadUnasked(InputFile file) {
    return file.isNamed() || USUAL.contains(file.extension());
  }

  @Override
  public FileWalker.Step meet(InputFile entry) {
    boolean aside = entry.fileName().startsWith(".") || NEVER.contains(entry.extension());
    return aside && !entry.isNamed() ? FileWalker.Step.LEAVE : FileWalker.Step.OPEN;
  }

  @Override
  public void file(InputFile file, FileHead head) throws IOException {
    met.add(copies.rereadable(file));
  }

  @Override
  public void problem(Problem problem) {
    problems.add(problem);
  }
}
