package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.MatchIdentity;
import java.time.Instant;
import java.util.TreeSet;

/**
 * The fingerprint of a match's content, by which copies are known and stored tables are joined. It
 * never rests on an id or a detail, which may come from a file's name.
 */
public final class MatchKey {
  public static final String COLUMN = "match_key";

  private MatchKey() {}

  public static String of(Report report, MatchIdentity identity, long eventChecksum) {
    Instant start = report.startedAt();
    ShortHash key =
        new ShortHash()
            .add(report.game())
            .addPlain(new TreeSet<>(identity.anchors()))
            .addPlain(start == null ? null : start.toEpochMilli())
            .addPlain(report.durationMs())
            .add(report.map())
            .add(report.winner())
            .add(eventChecksum);
    for (Table table : PlacedColumn.tablesOf(report)) {
      Column[] columns = table.columns().toArray(Column[]::new);
      for (Row row : table.rows()) {
        for (Column column : columns) {
          key.addPlain(column.type() == Column.Type.LINK ? null : row.get(column.key()));
        }
      }
    }
    return key.text();
  }
}
