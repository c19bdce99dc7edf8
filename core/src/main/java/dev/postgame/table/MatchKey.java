package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.spi.MatchIdentity;
import java.util.TreeSet;

/**
 * The fingerprint of a match's content, by which copies are known and stored tables are joined. It
 * never rests on an id or a detail, which may come from a file's name.
 */
public final class MatchKey {
  public static final String COLUMN = "match_key";

  private MatchKey() {}

  public static String of(Report report, MatchIdentity identity, long eventChecksum) {
    ShortHash key =
        new ShortHash()
            .add(report.game())
            .addPlain(new TreeSet<>(identity.anchors()))
            .addPlain(report.startedAt())
            .addPlain(report.durationMs())
            .add(report.map())
            .add(report.winner())
            .add(eventChecksum);
    for (Table table : PlacedColumn.tablesOf(report)) {
      for (Column column : table.columns()) {
        if (column.type() != Column.Type.LINK) {
          table.rows().forEach(row -> key.addPlain(row.get(column.key())));
        }
      }
    }
    return key.text();
  }
}
