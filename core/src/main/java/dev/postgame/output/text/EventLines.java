package dev.postgame.output.text;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import dev.postgame.model.Times;
import dev.postgame.output.Cells;
import dev.postgame.output.Glyphs;
import dev.postgame.output.Numbers;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Events as aligned lines that can be printed one by one, however many there are. */
public final class EventLines {
  private static final int MOST_NAME_WIDTH = 24;
  private static final int TYPE_WIDTH = 14;

  private final Cells cells;
  private final int timeWidth;
  private final int nameWidth;

  public EventLines(Report report) {
    this.cells = Cells.of(report);
    this.timeWidth = Times.exact(Objects.requireNonNullElse(report.durationMs(), 0L)).length();
    this.nameWidth =
        Math.min(
            MOST_NAME_WIDTH,
            report.players().rows().stream()
                .mapToInt(row -> Glyphs.width(Glyphs.safe(String.valueOf(row.text("name")))))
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
                amount == null ? "" : Numbers.exact(amount),
                place("at", event.position()),
                place("target at", event.targetPosition()),
                cells.attributes(event))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return (" ".repeat(Math.max(0, timeWidth - time.length()))
            + time
            + "  "
            + padded(event.type(), TYPE_WIDTH)
            + "  "
            + padded(player == null ? "" : cells.player(player), nameWidth)
            + "  "
            + Glyphs.safe(rest))
        .stripTrailing();
  }

  private static String padded(String text, int width) {
    String safe = Glyphs.safe(text);
    return safe + " ".repeat(Math.max(0, width - Glyphs.width(safe)));
  }

  private static String place(String word, @Nullable Position position) {
    if (position == null) {
      return "";
    }
    Double z = position.z();
    return word
        + " ("
        + Numbers.exact(position.x())
        + ", "
        + Numbers.exact(position.y())
        + (z == null ? "" : ", " + Numbers.exact(z))
        + ")";
  }
}
