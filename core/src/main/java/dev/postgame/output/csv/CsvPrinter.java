package dev.postgame.output.csv;

import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.Printer;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints one table of every match, with the match's id in front. Other columns begin a new header.
 */
public final class CsvPrinter implements Printer {
  private final Writer out;
  private final Csv csv;
  private final String tableKey;
  private final boolean ofSummary;
  private List<String> header = List.of();

  /** With {@code ofSummary}, the table is taken from each game's totals instead. */
  public CsvPrinter(Writer out, String tableKey, boolean ofSummary) {
    this.out = out;
    this.csv = new Csv(out);
    this.tableKey = tableKey;
    this.ofSummary = ofSummary;
  }

  @Override
  public void match(Report report) throws IOException {
    Optional<Table> table = report.table(tableKey);
    if (!ofSummary && table.isPresent()) {
      print("match", report.id(), table.get());
    }
  }

  @Override
  public void finish(Summary summary) throws IOException {
    if (ofSummary && summary.matches().key().equals(tableKey)) {
      Csv.write(summary.matches(), out);
    }
    for (Summary.GameTotals game : summary.games()) {
      for (Table table : game.tables()) {
        if (ofSummary && table.key().equals(tableKey)) {
          print("game", game.game(), table);
        }
      }
    }
  }

  private void print(String ownerKey, String owner, Table table) throws IOException {
    List<String> keys = Stream.concat(Stream.of(ownerKey), Csv.keys(table).stream()).toList();
    if (!keys.equals(header)) {
      out.write(header.isEmpty() ? "" : "\n");
      csv.row(keys);
      header = keys;
    }
    for (Row row : table.rows()) {
      List<@Nullable Object> values = Csv.values(table, row);
      values.add(0, owner);
      csv.row(values);
    }
  }
}
