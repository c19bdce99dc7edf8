package dev.postgame.compare;

import dev.postgame.balance.FigureId;
import java.util.Locale;
import java.util.stream.Stream;

/** Names figures as {@code TABLE}, {@code TABLE.METRIC} or {@code TABLE.ROW.METRIC}. */
public record FigureSelector(String text) {
  boolean names(FigureId figure) {
    return Stream.of(
            figure.table(),
            figure.table() + "." + figure.metric(),
            figure.table() + "." + figure.row() + "." + figure.metric())
        .anyMatch(text.strip()::equalsIgnoreCase);
  }

  /** Returns the table that it names, in lower case. */
  String table() {
    return text.strip().split("\\.", -1)[0].toLowerCase(Locale.ROOT);
  }
}
