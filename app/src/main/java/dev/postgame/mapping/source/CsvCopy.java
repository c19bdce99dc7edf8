package dev.postgame.mapping.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.postgame.input.InputFile;
import dev.postgame.input.InputLimits;
import dev.postgame.input.LineReader;
import dev.postgame.library.store.Sql;
import dev.postgame.spi.ProblemLog;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies CSV files of one layout into one file of UTF-8, each row after its {@code _file} and
 * {@code _line}. DuckDB cannot tell a row's line, so this finds where rows end; DuckDB splits them.
 */
final class CsvCopy implements Closeable {
  private static final int MOST_COLUMNS = 4096;

  private final Path path;
  private final byte separator;
  private final List<String> names;
  private final OutputStream out;
  private final ProblemLog problems;
  private final byte[] prefix = new byte[48];
  private int width;
  private boolean anyLineBreak;

  // What scan found in the row at hand.
  private int cells;
  private int filledCells;
  private boolean ascii;
  private boolean inQuotes;

  CsvCopy(Path path, CsvLayout layout, ProblemLog problems) throws IOException {
    this.path = path;
    this.separator = (byte) layout.separator();
    this.names = layout.names();
    this.width = Math.max(1, names.size());
    this.out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16);
    this.problems = problems;
  }

  void add(InputFile file, long headerLine, int number) throws IOException {
    byte[] header = {};
    try (LineReader lines = file.lines()) {
      while (lines.next()) {
        byte[] bytes = lines.bytes();
        if (lines.number() == headerLine && !names.isEmpty()) {
          header = Arrays.copyOfRange(bytes, lines.start(), lines.end());
        } else if (lines.number() > headerLine
            && !Arrays.equals(bytes, lines.start(), lines.end(), header, 0, header.length)) {
          addRow(file, lines, number);
        }
      }
    }
  }

  /** Returns the query that reads the copy once it is closed. Every cell is text. */
  String query() {
    String columns =
        IntStream.range(0, width)
            .mapToObj(i -> i < names.size() ? names.get(i) : "column" + (i + 1))
            .map(name -> Sql.literal(name) + ": 'VARCHAR'")
            .collect(joining(", "));
    return """
        FROM read_csv(%s, auto_detect = false, header = false, delim = %s, quote = '"',
          escape = '"', new_line = '\\n', strict_mode = false, null_padding = true, parallel = %s,
          nullstr = ['', 'NULL', 'null', '\\N'], buffer_size = 8000000,
          columns = {'_file': 'INTEGER', '_line': 'BIGINT', %s})"""
        .formatted(
            Sql.literal(path.toString()),
            Sql.literal(Character.toString(separator)),
            !anyLineBreak,
            columns);
  }

  private void addRow(InputFile file, LineReader lines, int number) throws IOException {
    long line = lines.number();
    byte[] bytes = lines.bytes();
    int from = lines.start();
    int to = lines.end();
    scan(bytes, from, to);
    if (inQuotes || !ascii) {
      bytes = wholeRow(lines);
      from = 0;
      to = bytes.length;
    }
    String fault = fault(lines);
    if (fault != null) {
      problems.skip(file.name(), line, "malformed", fault);
    } else if (filledCells > 0) {
      width = names.isEmpty() ? Math.max(width, filledCells) : width;
      int start = prepend(number, prepend(line, prefix.length));
      out.write(prefix, start, prefix.length - start);
      out.write(bytes, from, to - from);
      out.write('\n');
    }
  }

  private @Nullable String fault(LineReader lines) {
    if (inQuotes) {
      return "a quote is never closed; all up to line " + lines.number() + " was skipped";
    }
    int most = names.isEmpty() ? MOST_COLUMNS : names.size();
    if (filledCells > most) {
      return "the row has " + filledCells + " cells, not " + most + "; it was skipped";
    }
    boolean cutOff = filledCells > 0 && cells < names.size() && !lines.isTerminated();
    return cutOff ? "the last row is cut off; it was skipped" : null;
  }

  /** Returns the row as UTF-8, with the further lines of any cell that has line breaks. */
  private byte[] wholeRow(LineReader lines) throws IOException {
    ByteArrayOutputStream row = new ByteArrayOutputStream();
    row.writeBytes(lines.text().getBytes(UTF_8));
    while (inQuotes && row.size() < InputLimits.LINE_BYTES && lines.next()) {
      anyLineBreak = true;
      row.write('\n');
      row.writeBytes(lines.text().getBytes(UTF_8));
      scanOn(lines.bytes(), lines.start(), lines.end());
    }
    return row.toByteArray();
  }

  private void scan(byte[] bytes, int from, int to) {
    cells = 1;
    filledCells = 0;
    ascii = true;
    inQuotes = false;
    scanOn(bytes, from, to);
  }

  private void scanOn(byte[] bytes, int from, int to) {
    boolean quoted = inQuotes;
    for (int i = from; i < to; i++) {
      byte next = bytes[i];
      if (next == separator && !inQuotes) {
        cells++;
        quoted = false;
      } else if (next != ' ') {
        // A quote in the middle of a plain cell is only a character.
        if (next == '"' && (quoted || filledCells < cells)) {
          quoted = true;
          inQuotes = !inQuotes;
        }
        filledCells = cells;
        ascii &= next >= 0;
      }
    }
  }

  /**
   * Puts a number and a separator before this place in the prefix, and returns where they begin.
   */
  private int prepend(long number, int end) {
    int at = end;
    prefix[--at] = separator;
    long rest = number;
    do {
      prefix[--at] = (byte) ('0' + rest % 10);
      rest /= 10;
    } while (rest > 0);
    return at;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
