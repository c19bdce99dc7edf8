package dev.postgame.report;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the problems of runs that may have read the same files. */
public final class MergedProblems {
  private MergedProblems() {}

  /** What several of them list counts once. */
  public static Problems of(List<Problems> runs) {
    List<Problem> listed = new ArrayList<>();
    Map<String, Long> counts = new HashMap<>();
    Set<Problem> earlier = new HashSet<>();
    for (Problems run : runs) {
      run.counts().forEach((code, count) -> counts.merge(code, count, Long::sum));
      for (Problem problem : run.listed()) {
        if (earlier.contains(problem)) {
          counts.merge(problem.code(), -1L, Long::sum);
        } else {
          listed.add(problem);
        }
      }
      earlier.addAll(run.listed());
    }
    return new Problems(listed, counts);
  }
}
