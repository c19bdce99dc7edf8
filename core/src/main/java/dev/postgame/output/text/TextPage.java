package dev.postgame.output.text;

import java.io.IOException;
import java.util.List;

/** A medium for text and tables. Whatever it is given is users' text, and stays text. */
public interface TextPage {
  /** One column of a table, as text. */
  record TextColumn(String heading, boolean numeric, List<String> cells) {}

  void title(String text) throws IOException;

  void heading(String text) throws IOException;

  void line(String text) throws IOException;

  /** Writes a remark that matters less than a line. */
  void aside(String text) throws IOException;

  /** Writes a table whose rows are known by their first {@code keyColumns} columns. */
  void table(List<TextColumn> columns, int keyColumns) throws IOException;

  /** Returns how many rows of a minor table are worth showing unasked. */
  int minorRows();
}
