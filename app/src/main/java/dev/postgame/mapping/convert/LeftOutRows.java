package dev.postgame.mapping.convert;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.model.Rule;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import dev.postgame.yaml.Spelling;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** Reports the rows that give no event. */
final class LeftOutRows {
  private LeftOutRows() {}

  static void report(Mapping mapping, List<InputFile> files, LogDatabase db, ProblemLog problems)
      throws SQLException {
    List<String> types = mapping.rules().stream().map(Rule::type).filter(Objects::nonNull).toList();
    db.each(
        """
        SELECT type, rule = -1, sum(count), min(_file), arg_min(line, (_file, line)) FROM _groups
        WHERE rule = -1 OR kind = 'ignore' GROUP BY ALL ORDER BY ALL""",
        row -> {
          String type = row.getString(1);
          String rows =
              rows(row.getLong(3))
                  + (type == null ? " with no type" : " of type " + Problem.quote(type));
          String file = files.get(row.getInt(4)).name();
          if (!row.getBoolean(2)) {
            problems.note(file, row.getLong(5), "ignored", "the mapping ignores " + rows);
          } else if (type != null && types.contains(type)) {
            problems.note(file, row.getLong(5), "ignored", "no rule's where fits " + rows);
          } else {
            String hint =
                Spelling.nearest(String.valueOf(type), types)
                    .map(near -> "; the nearest rule is for " + near)
                    .orElse("; add one under events, or set other_events");
            problems.warning(file, row.getLong(5), "unmapped", "no rule takes " + rows + hint);
          }
        });
    db.each(
        """
        SELECT _file, "match" IS NULL, sum(count), min(line) FROM _groups
        WHERE rule >= 0 AND kind <> 'ignore' AND ("match" IS NULL OR dated IS NULL)
        GROUP BY ALL ORDER BY ALL""",
        row ->
            problems.warning(
                files.get(row.getInt(1)).name(),
                row.getLong(4),
                "malformed",
                "skipped "
                    + rows(row.getLong(3))
                    + (row.getBoolean(2)
                        ? " with no match"
                        : " whose time is missing, or is no number or ISO 8601 date; time_format reads other dates")));
  }

  private static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }
}
