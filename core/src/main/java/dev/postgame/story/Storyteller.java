package dev.postgame.story;

import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Story;
import dev.postgame.report.BuiltReport;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Adds to a report what decided its match. */
public final class Storyteller {
  private static final Map<String, Double> BY_KIND =
      Map.of("goal", 0.5, "death", 0.5, "clutch", 0.3, "lead_change", 0.3, "objective", 0.2);

  private Storyteller() {}

  public static Report tell(BuiltReport report) {
    List<Moment> moments =
        report.moments().stream()
            .map(m -> new Moment(m.t(), m.end(), m.kind(), m.text(), m.players(), weight(m)))
            .toList();
    List<Moment> sentences =
        moments.stream()
            .sorted(Comparator.comparingDouble(Storyteller::weight).reversed())
            .limit(5)
            .sorted(Comparator.comparingLong(Moment::t))
            .toList();
    return report.with(
        report.players(),
        moments,
        new Story(sentences, List.of(), List.of(), List.of(), List.of(), "Ranked by kind."));
  }

  private static double weight(Moment moment) {
    return BY_KIND.getOrDefault(moment.kind(), 0.1);
  }
}
