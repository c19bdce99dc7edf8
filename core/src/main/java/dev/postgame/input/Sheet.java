package dev.postgame.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a CSV file that may have been through a spreadsheet: any usual separator, a {@code sep=}
 * line, quotes, padding cells and blank rows.
 */
public final class Sheet implements Closeable {
  /**
   * A row that is not blank.
   *
   * @param cells stripped of white space, and without empty cells at the end
   */
  public record Line(long number, List<String> cells) {}

  private static final String SEPARATORS = ",;\t|";
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?\\s*");

  private final LineReader lines;
  private final char separator;

  private Sheet(LineReader lines, char separator) {
    this.lines = lines;
    this.separator = separator;
  }

  public static Sheet open(Source file) throws IOException {
    char separator = separatorOf(Head.of(file).text());
    return new Sheet(file.lines(), separator);
  }

  public char separator() {
    return separator;
  }

  /** Returns the next row, or null at the end. A stray quote spoils its own row and no other. */
  public @Nullable Line next() throws IOException {
    while (lines.next()) {
      String text = lines.text().replace("\uFEFF", "");
      List<String> cells = SEPARATOR_LINE.matcher(text).matches() ? List.of() : cells(text);
      if (!cells.isEmpty()) {
        return new Line(lines.number(), cells);
      }
    }
    return null;
  }

  private List<String> cells(String text) throws IOException {
    List<String> cells = new ArrayList<>();
    for (String cell : text.indexOf('"') < 0 ? split(text) : unquote(text)) {
      cells.add(cell.replace('\u00A0', ' ').strip());
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  private List<String> split(String text) {
    return List.of(text.split("\\" + separator, -1));
  }

  private List<String> unquote(String text) throws IOException {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .trimWhitespacesAroundQuotes(true)
            .ofCsvRecord(text)) {
      return reader.iterator().next().getFields();
    } catch (CsvParseException strayQuote) {
      return split(text);
    }
  }

  /**
   * Takes the separator that is on most lines; a comma loses a tie, since it may be a decimal
   * comma.
   */
  private static char separatorOf(String head) {
    List<String> lines = head.lines().limit(100).toList();
    Matcher declared = SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (declared.matches() && SEPARATORS.contains(declared.group(1))) {
      return declared.group(1).charAt(0);
    }
    List<String> unquoted = lines.stream().map(line -> line.replaceAll("\"[^\"]*\"", "")).toList();
    char best = ',';
    long most = 1;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      char candidate = SEPARATORS.charAt(i);
      long count = unquoted.stream().filter(line -> line.indexOf(candidate) >= 0).count();
      if (count >= most) {
        best = candidate;
        most = count;
      }
    }
    return best;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
