package dev.postgame.site.record;

import dev.postgame.model.Column;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.VisualsBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A report without its visuals, as JSON. Thousands have the same columns, so those are kept apart.
 *
 * @param layouts the keys of its tables' columns among the {@link ColumnLayouts}
 * @param hasHeatmaps whether the whole report has any
 */
@SuppressWarnings("ArrayRecordComponent")
public record PackedReport(byte[] json, List<String> layouts, boolean hasHeatmaps) {
  private static final int LISTED_PER_CODE = 20;

  public static PackedReport of(Report report, ColumnLayouts layouts) {
    List<String> used = new ArrayList<>();
    Map<String, @Nullable Object> data =
        ReportEncoder.withoutVisuals(
            report,
            table -> {
              String layout = layouts.keyOf(table.columns());
              used.add(layout);
              return List.of(
                  table.key(),
                  table.title(),
                  layout,
                  ReportEncoder.rows(table),
                  table.description());
            });
    data.put("problems", ReportEncoder.problems(firstOfEachCode(report.problems())));
    return new PackedReport(
        Json.utf8(data), List.copyOf(used), !report.visuals().heatmaps().isEmpty());
  }

  public Report unpack(ColumnLayouts among) {
    return ReportDecoder.withVisuals(
        JsonValue.parse(json),
        VisualsBuilder.NONE,
        table -> {
          List<Column> columns = among.columns(table.get(2).text());
          return new Table(
              table.get(0).text(),
              table.get(1).text(),
              table.get(4).text(),
              columns,
              ReportDecoder.rows(table.get(3), columns));
        });
  }

  private static Problems firstOfEachCode(Problems problems) {
    Map<String, Integer> met = new HashMap<>();
    return new Problems(
        problems.listed().stream()
            .filter(problem -> met.merge(problem.code(), 1, Integer::sum) <= LISTED_PER_CODE)
            .toList(),
        problems.counts());
  }
}
