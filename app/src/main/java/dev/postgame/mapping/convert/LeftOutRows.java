package dev.postgame.mapping.convert;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.model.EventRule;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import dev.postgame.yaml.Spelling;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports the rows that give no event, or not the one that was likely meant. */
final class LeftOutRows {
  private final List<InputFile> files;
  private final LogDatabase db;
  private final ProblemLog problems;

  /** The rules for types, as opposed to sources. */
  private final List<EventRule> rules;

  private final Mapping mapping;

  LeftOutRows(Mapping mapping, List<InputFile> files, LogDatabase db, ProblemLog problems) {
    this.mapping = mapping;
    this.files = files;
    this.db = db;
    this.problems = problems;
    this.rules =
        mapping.rules().stream()
            .filter(rule -> rule.type() != null && rule.from() == null)
            .toList();
  }

  void report() throws SQLException {
    db.each(
        """
        SELECT type, rule = -1, sum(count), min(_file), arg_min(line, (_file, line)) FROM _groups
        WHERE rule = -1 OR kind = 'ignore' GROUP BY ALL ORDER BY ALL""",
        row ->
            reportType(
                row.getString(1),
                row.getBoolean(2),
                row.getLong(3),
                files.get(row.getInt(4)),
                row.getLong(5)));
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
    reportMisspeltRules();
  }

  private void reportType(
      @Nullable String type, boolean unmapped, long count, InputFile file, long line) {
    String rows =
        rows(count) + (type == null ? " with no type" : " of type " + Problem.quote(type));
    if (!unmapped) {
      problems.note(file.name(), line, "ignored", "the mapping ignores " + rows);
    } else if (type != null && hasRule(type)) {
      problems.note(file.name(), line, "ignored", "no rule's where fits " + rows);
    } else {
      problems.warning(
          file.name(),
          line,
          "unmapped",
          "no rule takes " + rows + "; add one under events, or set other_events");
    }
  }

  /** Under {@code other_events}, nothing else would show a slip in a rule's type. */
  private void reportMisspeltRules() throws SQLException {
    List<String> met =
        db.strings("SELECT DISTINCT type FROM _groups WHERE type IS NOT NULL ORDER BY 1");
    List<String> others = met.stream().filter(type -> !hasRule(type)).toList();
    for (EventRule rule : rules) {
      String type = String.valueOf(rule.type());
      if (met.stream().noneMatch(type::equalsIgnoreCase)) {
        Spelling.nearest(type, others)
            .ifPresent(
                near ->
                    problems.note(
                        rule.place().file(),
                        rule.place().line(),
                        "unused-rule",
                        "no row is of type "
                            + Problem.quote(type)
                            + "; did you mean "
                            + Problem.quote(near)
                            + "?"));
      }
    }
  }

  private boolean hasRule(String type) {
    return mapping.rules().stream().anyMatch(rule -> type.equalsIgnoreCase(rule.type()));
  }

  private static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }
}
