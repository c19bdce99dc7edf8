package dev.postgame.game.eve;

import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.statistics.ShipTotals;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Totals the ships, and notes the pilots who were given a side, and were in no match. */
final class EveSummarizer implements Summarizer {
  private final Set<String> unmet = new TreeSet<>();
  private final ShipTotals ships = new ShipTotals();

  EveSummarizer(Settings settings) {

    settings.get(EveSettings.FLEET).ifPresent(unmet::addAll);
    settings.get(EveSettings.OPPONENTS).ifPresent(unmet::addAll);
  }

  @Override
  public void add(Report report) {
    ships.add(report);
    for (Row row : report.players().rows()) {
      unmet.remove(String.valueOf(row.text("name")).toLowerCase(Locale.ROOT));
    }
  }

  @Override
  public List<Table> finish(List<Table> runTables, ProblemLog problems) {
    for (String name : unmet) {
      problems.note(
          null,
          0,
          "unknown-player",
          "a side is set for " + Problem.quote(name) + ", but no report has a pilot of that name");
    }
    return ships.tables();
  }
}
