package dev.postgame.output.text;

import dev.postgame.output.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** GitHub-flavoured Markdown. */
public final class MarkdownPage implements TextPage {
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[\\\\`*\\[\\]|~$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|:(?=//)|^[#+]|(?<=www)\\.");

  private final Writer out;

  public MarkdownPage(Writer out) {
    this.out = out;
  }

  @Override
  public void title(String text) throws IOException {
    out.write("# " + escape(text) + "\n\n");
  }

  @Override
  public void heading(String text) throws IOException {
    out.write("## " + escape(text) + "\n\n");
  }

  @Override
  public void line(String text) throws IOException {
    out.write(escape(text) + "\n\n");
  }

  @Override
  public void aside(String text) throws IOException {
    line(text);
  }

  @Override
  public int minorRows() {
    return 1000;
  }

  @Override
  public void table(List<TextColumn> columns, int keyColumns) throws IOException {
    header(columns);
    for (int i = 0; i < columns.get(0).cells().size(); i++) {
      int index = i;
      row(columns.stream().map(column -> column.cells().get(index)).toList());
    }
    out.write('\n');
  }

  /** Begins a table whose rows follow one by one. */
  public void header(List<TextColumn> columns) throws IOException {
    row(columns.stream().map(TextColumn::heading).toList());
    row(columns.stream().map(column -> column.numeric() ? "---:" : "---").toList());
  }

  public void row(List<String> cells) throws IOException {
    out.write(
        cells.stream().map(MarkdownPage::escape).collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(TerminalText.safe(text))
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
