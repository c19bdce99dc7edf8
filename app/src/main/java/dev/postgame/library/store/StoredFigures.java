package dev.postgame.library.store;

import dev.postgame.engine.JobThreads;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.VisualsBuilder;
import dev.postgame.table.PlacedColumn;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/**
 * The reports without their visuals and story, for reading thousands. Most of what is left would
 * describe columns, so that is kept apart, as a layout that is unpacked only when it is new.
 */
public final class StoredFigures {
  private static final int MOST_UNPACKING = 32;
  private static final int MOST_LAYOUTS = 256;

  private final Map<ByteBuffer, List<Table>> layouts = new HashMap<>();
  private final Deque<FutureTask<Report>> unpacking = new ArrayDeque<>();

  private StoredFigures() {}

  /** Each table is its number in the layout, and its rows. */
  static Object figures(Report report) {
    List<String> keys = PlacedColumn.tablesOf(report).stream().map(Table::key).toList();
    return ReportEncoder.withoutVisuals(
        report, table -> List.of(keys.indexOf(table.key()), ReportEncoder.rows(table)));
  }

  static Object layout(Report report) {
    return Json.each(
        PlacedColumn.tablesOf(report), table -> ReportEncoder.table(table.withRows(List.of())));
  }

  /** Hands over each report, in the order of {@link StoredReports#keys}. */
  public static void read(Connection db, Consumer<Report> consumer) throws SQLException {
    StoredReports stored = new StoredReports(db);
    List<String> keys = stored.keys();
    if (stored.digests().keySet().containsAll(keys)) {
      new StoredFigures().readPacked(db, consumer);
    } else {
      for (String key : keys) {
        consumer.accept(stored.report(key));
      }
    }
  }

  private void readPacked(Connection db, Consumer<Report> consumer) throws SQLException {
    try (JobThreads workers = new JobThreads(Runtime.getRuntime().availableProcessors())) {
      Sql.each(
          db,
          "SELECT match_key, format, figures, layout FROM matches JOIN reports USING (match_key) ORDER BY "
              + ColumnCatalog.BY_GAME
              + ", matches.rowid",
          row -> {
            String key = row.getString(1);
            long format = row.getLong(2);
            byte[] figures = row.getBytes(3);
            List<Table> layout = layout(key, format, row.getBytes(4));
            unpacking.add(
                workers.offer(() -> report(StoredReports.unpack(key, format, figures), layout)));
            if (unpacking.size() > MOST_UNPACKING) {
              consumer.accept(next());
            }
          });
      while (!unpacking.isEmpty()) {
        consumer.accept(next());
      }
    }
  }

  private Report next() {
    if (!unpacking.getFirst().isDone()) {
      // Rather than wait for it, this thread unpacks the newest.
      unpacking.getLast().run();
    }
    return JobThreads.await(unpacking.removeFirst());
  }

  private List<Table> layout(String key, long format, byte[] packed) {
    if (layouts.size() > MOST_LAYOUTS) {
      layouts.clear();
    }
    return layouts.computeIfAbsent(
        ByteBuffer.wrap(packed),
        unused -> StoredReports.unpack(key, format, packed).each(ReportDecoder::table));
  }

  private static Report report(JsonValue figures, List<Table> layout) {
    return ReportDecoder.withVisuals(
        figures,
        VisualsBuilder.NONE,
        table -> {
          Table empty = layout.get((int) table.get(0).whole());
          return empty.withRows(ReportDecoder.rows(table.get(1), empty.columns()));
        });
  }
}
