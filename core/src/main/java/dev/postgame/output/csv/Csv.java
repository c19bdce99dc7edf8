package dev.postgame.output.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import dev.postgame.report.NumberText;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which users' text stays text, even in a spreadsheet. Unknown is an empty cell. */
public final class Csv {
  /**
   * A spreadsheet would run text that begins with one of these, unless a {@code '} is put in front.
   */
  public static final String FORMULA_STARTS = "=+-@\t\r";

  private final CsvWriter writer;

  public Csv(Writer out) {
    this.writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
  }

  public static void write(Table table, Writer out) {
    Csv csv = new Csv(out);
    csv.row(keys(table));
    table.rows().forEach(row -> csv.row(values(table, row)));
  }

  static List<String> keys(Table table) {
    return table.columns().stream().map(Column::key).toList();
  }

  static List<@Nullable Object> values(Table table, Row row) {
    List<@Nullable Object> values = new ArrayList<>();
    table.columns().forEach(column -> values.add(row.get(column.key())));
    return values;
  }

  public void row(List<? extends @Nullable Object> values) {
    writer.writeRecord(values.stream().map(Csv::cell).toList());
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof BigDecimal || value instanceof BigInteger) {
      return value.toString();
    }
    if (value instanceof Number number) {
      return NumberText.exact(number);
    }
    String text =
        value instanceof List || value instanceof Map
            ? Json.text(value)
            : Objects.toString(value, "");
    // CSV is often printed on a terminal too; a line break is quoted, and so may stay.
    String safe =
        Stream.of(text.split("\n", -1)).map(TerminalText::safe).collect(Collectors.joining("\n"));
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + safe : safe;
  }
}
