package dev.postgame.report;

import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The details and columns by which a report shows that it was corrected. */
public final class CorrectionMarks {
  /** A list of what was changed, in words. */
  public static final String CHANGES = "corrected";

  /** Present, though perhaps null, wherever the winner was corrected. */
  public static final String LOGGED_WINNER = "logged_winner";

  public static final String SERIES = "series";

  /** The details that a person attached. */
  public static final Set<String> ATTACHED = Set.of("note", "video");

  /** The code of the run's note about a match that was left out. */
  public static final String EXCLUDED = "excluded";

  public static final Column LOGGED_NAME =
      Column.of("logged_name", "Logged as", Column.Type.TEXT, "The name before it was corrected.");
  public static final Column LOGGED_TEAM =
      Column.of("logged_team", "Logged in", Column.Type.TEAM, "The team before it was corrected.");

  private CorrectionMarks() {}

  /** Returns what was corrected in a report, in words. */
  public static List<String> changes(Report report) {
    return detail(report, CHANGES).map(Fact::value).orElse(null) instanceof List<?> changes
        ? changes.stream().map(String::valueOf).toList()
        : List.of();
  }

  /** Returns the series that the log's own tags name, or null. */
  public static @Nullable String loggedSeries(Report report) {
    return detail(report, "tags").map(Fact::value).orElse(null) instanceof Map<?, ?> tags
            && tags.get(SERIES) instanceof String name
            && !name.isBlank()
        ? name
        : null;
  }

  public static Optional<Fact> detail(Report report, String key) {
    return report.details().stream().filter(fact -> fact.key().equals(key)).findFirst();
  }
}
