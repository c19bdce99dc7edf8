package dev.postgame.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a CSV file that may have been through a spreadsheet: any usual separator, a {@code sep=}
 * line, quotes, padding cells and blank rows.
 */
public final class SheetReader implements LogFile.Rows {

  private static final String SEPARATORS = ",;\t|";
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?\\s*");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final int SAMPLED_LINES = 50;

  private final LineReader lines;
  private final char separator;

  /** Whether a spreadsheet that expected another separator saved each row as one quoted cell. */
  private final boolean wrapped;

  private final CsvReader.CsvReaderBuilder csv;
  private List<String> cells = List.of();

  private SheetReader(LineReader lines, char separator, boolean wrapped) {
    this.lines = lines;
    this.separator = separator;
    this.wrapped = wrapped;
    this.csv = CsvReader.builder().fieldSeparator(separator).trimWhitespacesAroundQuotes(true);
  }

  static SheetReader open(InputFile file) throws IOException {
    List<String> head =
        FileHead.of(file)
            .text()
            .lines()
            .map(SheetReader::unpadded)
            .filter(line -> !line.isBlank())
            .limit(SAMPLED_LINES)
            .toList();
    Optional<Character> plain = separatorOf(head);
    Optional<Character> wrapped =
        plain.isPresent()
            ? Optional.empty()
            : separatorOf(head.stream().map(SheetReader::unwrap).toList());
    return new SheetReader(file.lines(), plain.or(() -> wrapped).orElse(','), wrapped.isPresent());
  }

  @Override
  public char separator() {
    return separator;
  }

  /** A stray quote spoils its own row and no other. */
  @Override
  public boolean next() throws IOException {
    cells = List.of();
    while (cells.isEmpty() && lines.next()) {
      String text = unpadded(lines.text().replace("\uFEFF", ""));
      String row = wrapped ? unwrap(text) : text;
      cells = row.isBlank() || declaresSeparator(text) ? List.of() : split(row);
    }
    return !cells.isEmpty();
  }

  @Override
  public List<String> cells() {
    return cells;
  }

  @Override
  public long number() {
    return lines.number();
  }

  private static boolean declaresSeparator(String text) {
    return text.indexOf('=') >= 0 && SEPARATOR_LINE.matcher(text).matches();
  }

  private List<String> split(String text) throws IOException {
    List<String> cells = new ArrayList<>();
    try {
      csv.ofSingleCsvRecord(text)
          .getFields()
          .forEach(cell -> cells.add(cell.replace('\u00A0', ' ').strip()));
    } catch (CsvParseException strayQuote) {
      // As one cell, it is a row that its game will refuse by its line.
      return List.of(text);
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /**
   * Returns the separator that a {@code sep=} line declares or most lines favour, if any has one.
   */
  private static Optional<Character> separatorOf(List<String> lines) {
    Matcher declared = SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (declared.matches() && SEPARATORS.contains(declared.group(1))) {
      return Optional.of(declared.group(1).charAt(0));
    }
    return commonest(
        lines.stream()
            .flatMap(line -> commonest(QUOTED.matcher(line).replaceAll("")).stream())
            .map(String::valueOf)
            .collect(Collectors.joining()));
  }

  /** A comma loses a tie, since it may be a decimal comma. */
  private static Optional<Character> commonest(String text) {
    int[] counts = new int[SEPARATORS.length()];
    text.chars()
        .map(SEPARATORS::indexOf)
        .filter(index -> index >= 0)
        .forEach(index -> counts[index]++);
    int best = 0;
    for (int i = 1; i < counts.length; i++) {
      best = counts[i] >= counts[best] ? i : best;
    }
    return counts[best] == 0 ? Optional.empty() : Optional.of(SEPARATORS.charAt(best));
  }

  /** A spreadsheet that took a row of commas for one cell pads it with its own separator. */
  private static String unpadded(String line) {
    int end = line.length();
    while (end > 0 && (line.charAt(end - 1) == ';' || line.charAt(end - 1) == '\t')) {
      end--;
    }
    return declaresSeparator(line) ? line : line.substring(0, end);
  }

  /** Takes the quotes off a line that is one quoted cell. */
  private static String unwrap(String line) {
    boolean quoted = line.length() > 1 && line.startsWith("\"") && line.endsWith("\"");
    return quoted ? line.substring(1, line.length() - 1).replace("\"\"", "\"") : line;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
