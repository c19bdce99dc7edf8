package dev.postgame.cli.command;

import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.RowReceiver;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.json.Json;
import dev.postgame.output.text.MarkdownPage;
import dev.postgame.output.text.TextPage;
import dev.postgame.report.NumberText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints a query's rows as they come, in each format. */
final class RowPrinters {
  private RowPrinters() {}

  static RowReceiver of(FormatOptions.Format format, Terminal terminal) {
    return switch (format) {
      case TEXT -> new AsTable(terminal.page());
      case JSON -> new AsJson(terminal.out());
      case CSV -> new AsCsv(new Csv(terminal.out()));
      case MARKDOWN -> new AsMarkdown(new MarkdownPage(terminal.out()));
    };
  }

  private static String text(@Nullable Object value) {
    return value == null
        ? CellFormatter.UNKNOWN
        : value instanceof String || value instanceof Float ? value.toString() : Json.text(value);
  }

  /** Columns are aligned a page at a time, so that any number of rows can stream. */
  private static final class AsTable implements RowReceiver {
    private static final int PAGE_ROWS = 1000;

    private final TextPage page;
    private List<TextPage.TextColumn> columns = List.of();
    private long count;

    AsTable(TextPage page) {
      this.page = page;
    }

    @Override
    public void begin(List<Heading> headings) {
      columns =
          headings.stream()
              .map(
                  heading ->
                      new TextPage.TextColumn(heading.name(), heading.numeric(), new ArrayList<>()))
              .toList();
    }

    @Override
    public void row(List<@Nullable Object> values) throws IOException {
      if (count++ % PAGE_ROWS == 0 && count > 1) {
        page.table(columns, 1);
        page.line("");
        columns.forEach(column -> column.cells().clear());
      }
      for (int i = 0; i < values.size(); i++) {
        columns.get(i).cells().add(text(values.get(i)));
      }
    }

    @Override
    public void end() throws IOException {
      page.table(columns, 1);
      page.aside(NumberText.counted(count, "row", "rows"));
    }
  }

  private static final class AsJson implements RowReceiver {
    private final Writer out;
    private final List<String> keys = new ArrayList<>();
    private List<Heading> headings = List.of();
    private String separator = "\n";

    AsJson(Writer out) {
      this.out = out;
    }

    @Override
    public void begin(List<Heading> headings) throws IOException {
      this.headings = headings;
      for (Heading heading : headings) {
        // A join may give two columns one name, and an object can hold it only once.
        String key = Json.text(heading.name());
        for (int n = 1; keys.contains(key); n++) {
          key = Json.text(heading.name() + "_" + n);
        }
        keys.add(key);
      }
      out.write('[');
    }

    @Override
    public void row(List<@Nullable Object> values) throws IOException {
      StringJoiner object = new StringJoiner(",", separator + "{", "}");
      for (int i = 0; i < values.size(); i++) {
        object.add(
            keys.get(i)
                + ":"
                + (headings.get(i).json() ? values.get(i) : Json.text(values.get(i))));
      }
      out.write(object.toString());
      separator = ",\n";
    }

    @Override
    public void end() throws IOException {
      out.write("\n]\n");
    }
  }

  private record AsCsv(Csv csv) implements RowReceiver {
    @Override
    public void begin(List<Heading> headings) {
      csv.row(headings.stream().map(Heading::name).toList());
    }

    @Override
    public void row(List<@Nullable Object> values) {
      csv.row(
          values.stream()
              .map(
                  value -> value instanceof List || value instanceof Map ? Json.text(value) : value)
              .toList());
    }

    @Override
    public void end() {}
  }

  private record AsMarkdown(MarkdownPage page) implements RowReceiver {
    @Override
    public void begin(List<Heading> headings) throws IOException {
      page.header(
          headings.stream()
              .map(heading -> new TextPage.TextColumn(heading.name(), heading.numeric(), List.of()))
              .toList());
    }

    @Override
    public void row(List<@Nullable Object> values) throws IOException {
      page.row(values.stream().map(RowPrinters::text).toList());
    }

    @Override
    public void end() {}
  }
}
