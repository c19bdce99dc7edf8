package dev.postgame.output.text;

import dev.postgame.output.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Aligned text that fits a width. A table that is too wide goes on in further blocks, each with the
 * columns that name its rows.
 */
public final class TerminalPage implements TextPage {
  private static final String BOLD = "1";
  private static final String DIM = "2";
  private static final String TITLE = "1;36";
  private static final int GAP = 2;
  private static final int LEAST_LAST_WIDTH = 30;

  private record Fitted(List<String> heading, boolean numeric, List<String> cells, int width) {}

  private final Writer out;
  private final int width;
  private final boolean colour;
  private boolean begun;

  public TerminalPage(Writer out, int width, boolean colour) {
    this.out = out;
    this.width = width;
    this.colour = colour;
  }

  @Override
  public void title(String text) throws IOException {
    String title = TerminalText.fit(TerminalText.safe(text), width);
    out.write(begun ? "\n\n" : "");
    write(TITLE, title);
    write(TITLE, "=".repeat(TerminalText.width(title)));
  }

  @Override
  public void heading(String text) throws IOException {
    out.write(begun ? "\n" : "");
    wrapped(BOLD, text);
  }

  @Override
  public void line(String text) throws IOException {
    wrapped("", text);
  }

  @Override
  public void aside(String text) throws IOException {
    wrapped(DIM, text);
  }

  @Override
  public int minorRows() {
    return 10;
  }

  @Override
  public void table(List<TextColumn> columns, int keyColumns) throws IOException {
    int keyCount = Math.min(keyColumns, columns.size());
    List<Fitted> keys =
        columns.subList(0, keyCount).stream()
            .map(column -> fit(column, columns.size() == 1 ? width : width / (keyCount + 1)))
            .toList();
    int keysWidth = keys.stream().mapToInt(column -> column.width + GAP).sum();
    List<Fitted> block = new ArrayList<>(keys);
    int used = keysWidth;
    for (int i = keyCount; i < columns.size(); i++) {
      Fitted column = fit(columns.get(i), width - keysWidth);
      boolean wraps =
          i == columns.size() - 1 && !column.numeric && width - used >= LEAST_LAST_WIDTH;
      if (wraps) {
        column =
            new Fitted(
                column.heading,
                false,
                columns.get(i).cells().stream().map(TerminalText::safe).toList(),
                Math.min(column.width, width - used));
      } else if (used + column.width > width && block.size() > keyCount) {
        block(block);
        out.write('\n');
        block = new ArrayList<>(keys);
        used = keysWidth;
      }
      block.add(column);
      used += column.width + GAP;
    }
    block(block);
  }

  private static Fitted fit(TextColumn column, int most) {
    List<String> cells =
        column.cells().stream()
            .map(TerminalText::safe)
            .map(cell -> column.numeric() ? cell : TerminalText.fit(cell, Math.max(4, most)))
            .toList();
    int cellWidth = cells.stream().mapToInt(TerminalText::width).max().orElse(0);
    String label = TerminalText.safe(column.heading());
    List<String> heading = TerminalText.wrap(label, cellWidth);
    for (int wider = cellWidth + 1; heading.size() > 2; wider++) {
      heading = TerminalText.wrap(label, wider);
    }
    return new Fitted(
        heading,
        column.numeric(),
        cells,
        Math.max(cellWidth, heading.stream().mapToInt(TerminalText::width).max().orElse(0)));
  }

  private void block(List<Fitted> columns) throws IOException {
    int headingLines = columns.stream().mapToInt(column -> column.heading.size()).max().orElse(0);
    for (int line = headingLines; line > 0; line--) {
      int fromEnd = line;
      write(
          DIM,
          row(
              columns,
              column ->
                  column.heading.size() < fromEnd
                      ? ""
                      : column.heading.get(column.heading.size() - fromEnd)));
    }
    write(DIM, row(columns, column -> "-".repeat(column.width)));
    Fitted last = columns.get(columns.size() - 1);
    for (int i = 0; i < last.cells.size(); i++) {
      int index = i;
      String cell = last.cells.get(i);
      List<String> parts =
          TerminalText.width(cell) > last.width
              ? TerminalText.wrap(cell, last.width)
              : List.of(cell);
      for (int part = 0; part < parts.size(); part++) {
        boolean first = part == 0;
        List<String> texts =
            new ArrayList<>(
                columns.stream().map(column -> first ? column.cells.get(index) : "").toList());
        texts.set(texts.size() - 1, TerminalText.fit(parts.get(part), Math.max(1, last.width)));
        write("", row(columns, texts));
      }
    }
  }

  private static String row(List<Fitted> columns, Function<Fitted, String> text) {
    return row(columns, columns.stream().map(text).toList());
  }

  private static String row(List<Fitted> columns, List<String> texts) {
    StringBuilder row = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      String padding =
          " ".repeat(Math.max(0, columns.get(i).width - TerminalText.width(texts.get(i))));
      row.append(columns.get(i).numeric ? padding + texts.get(i) : texts.get(i) + padding)
          .append(" ".repeat(GAP));
    }
    return row.toString().stripTrailing();
  }

  private void wrapped(String style, String text) throws IOException {
    for (String line : TerminalText.wrap(TerminalText.safe(text), width)) {
      write(style, line);
    }
  }

  private void write(String style, String line) throws IOException {
    begun = true;
    out.write(
        colour && !style.isEmpty() ? "\033[" + style + "m" + line + "\033[0m\n" : line + "\n");
  }
}
