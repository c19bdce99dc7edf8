package dev.postgame.output;

import dev.postgame.model.EventCounts;
import dev.postgame.model.Report;
import dev.postgame.report.NumberText;
import java.util.stream.Collectors;

/** Says how many events were read, how many were skipped and why. */
public final class EventCountText {
  private EventCountText() {}

  public static String of(Report report) {
    EventCounts events = report.events();
    String read = NumberText.counted(events.read(), "event", "events") + " read, ";
    if (events.skipped() == 0) {
      return read + "none skipped.";
    }
    return read
        + NumberText.rounded((double) events.skipped(), 0)
        + " skipped: "
        + events.skippedBy().entrySet().stream()
            .map(
                reason ->
                    NumberText.rounded(reason.getValue().doubleValue(), 0) + " " + reason.getKey())
            .collect(Collectors.joining(", ", "", "."));
  }
}
