package dev.postgame.output.text;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import dev.postgame.model.Times;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.TerminalText;
import dev.postgame.report.NumberText;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Events as aligned lines that can be printed one by one, however many there are. */
public final class EventLines {
  private static final int MOST_NAME_WIDTH = 24;
  private static final int TYPE_WIDTH = 14;

  private final CellFormatter cells;
  private final int timeWidth;
  private final int nameWidth;

  public EventLines(Report report) {
    this.cells = CellFormatter.of(report);
    this.timeWidth = Times.exact(Objects.requireNonNullElse(report.durationMs(), 0L)).length();
    this.nameWidth =
        Math.min(
            MOST_NAME_WIDTH,
            report.players().rows().stream()
                .mapToInt(
                    row -> TerminalText.width(TerminalText.safe(String.valueOf(row.text("name")))))
                .max()
                .orElse(0));
  }

  public String line(Event event) {
    String time = Times.exact(event.t());
    String player = event.player();
    String target = event.target();
    Double amount = event.amount();
    String rest =
        Stream.of(
                target == null ? "" : "on " + cells.player(target),
                amount == null ? "" : NumberText.exact(amount),
                place("at", event.position()),
                place("target at", event.targetPosition()),
                cells.attributes(event.attributes()))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return (" ".repeat(Math.max(0, timeWidth - time.length()))
            + time
            + "  "
            + padded(event.type(), TYPE_WIDTH)
            + "  "
            + padded(player == null ? "" : cells.player(player), nameWidth)
            + "  "
            + TerminalText.safe(rest))
        .stripTrailing();
  }

  private static String padded(String text, int width) {
    String safe = TerminalText.safe(text);
    return safe + " ".repeat(Math.max(0, width - TerminalText.width(safe)));
  }

  private static String place(String word, @Nullable Position position) {
    if (position == null) {
      return "";
    }
    Double z = position.z();
    return word
        + " ("
        + NumberText.exact(position.x())
        + ", "
        + NumberText.exact(position.y())
        + (z == null ? "" : ", " + NumberText.exact(z))
        + ")";
  }
}
