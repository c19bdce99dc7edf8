package dev.postgame.library;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives a query's result as it streams. */
public interface RowReceiver {
  /** A column of the result. */
  record Heading(String name, boolean numeric, boolean json) {}

  void begin(List<Heading> headings) throws IOException;

  /** Takes strings, numbers, booleans, nulls, and lists and maps of those. */
  void row(List<@Nullable Object> values) throws IOException;

  void end() throws IOException;
}
