package dev.postgame.correction;

import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the corrections of a run: the file that was given, or else those beside the logs. */
public final class CorrectionFinder {
  private final @Nullable CorrectionFile given;
  private final ProblemLog problems;
  private final Map<String, CorrectionFile> found = new TreeMap<>();
  private final Set<Path> foldersTried = new HashSet<>();
  private boolean broken;
  private boolean anyBesideANamedFile;

  public CorrectionFinder(@Nullable CorrectionFile given, ProblemLog problems) {
    this.given = given;
    this.problems = problems;
  }

  /** Looks at what a walk meets, and returns whether it is a file of corrections. */
  public boolean takes(InputFile entry) {
    if (entry.isFolder()) {
      return false;
    }
    if (given != null && given.location().equals(entry.location())) {
      return true;
    }
    if (!CorrectionFile.isNamedAsUsual(entry.fileName())) {
      Path path = entry.path();
      if (given == null && entry.isNamed() && path != null) {
        lookBeside(path);
      }
      return false;
    }
    if (given == null) {
      add(() -> CorrectionFile.read(entry));
    } else {
      problems.add(IoFailures.passedOver(entry.name(), "--corrections takes its place"));
    }
    return true;
  }

  /** Returns whether a file has a mistake. Results without its corrections would mislead. */
  public boolean isBroken() {
    return broken;
  }

  /** Returns whether some may be meant for logs that the run was not given. */
  public boolean reachesFurther() {
    return anyBesideANamedFile;
  }

  public List<CorrectionFile> files() {
    return given == null ? List.copyOf(found.values()) : List.of(given);
  }

  private void lookBeside(Path log) {
    Path file = log.resolveSibling(CorrectionFile.USUAL_NAME);
    if (foldersTried.add(file) && Files.isRegularFile(file)) {
      anyBesideANamedFile = true;
      add(() -> CorrectionFile.read(file));
    }
  }

  private void add(Supplier<CorrectionFile> reading) {
    try {
      CorrectionFile file = reading.get();
      found.put(file.location(), file);
    } catch (InputException e) {
      problems.add(e.problem(null, 0));
      broken = true;
    }
  }
}
