package dev.postgame.game.homeworld;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Columns;
import dev.postgame.engine.Job;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Summarizer;
import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.statistics.BalanceTables;
import dev.postgame.game.homeworld.statistics.ChangesTable;
import dev.postgame.game.homeworld.statistics.FleetColumns;
import dev.postgame.game.homeworld.statistics.FolderTotals;
import dev.postgame.input.InputFile;
import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The balancer's view: totals by ship, upgrade and race, apart for each folder given. */
final class HomeworldSummarizer implements Summarizer {
  private final Map<String, FolderTotals> byPath = new LinkedHashMap<>();

  @Override
  public void add(Report report, Job job) {
    byPath
        .computeIfAbsent(pathOf(job.files().get(0)), unused -> new FolderTotals())
        .add(fleets(report), report.durationMs());
  }

  @Override
  public List<Table> finish(ProblemLog problems) {
    Map<String, FolderTotals> folders = byLabel();
    BalanceTables tables = new BalanceTables(folders);
    Table ships = tables.ships();
    Table research = tables.research();
    List<Table> all =
        new ArrayList<>(
            List.of(ships, research, tables.races(), tables.matchups(), tables.lengths()));
    if (folders.size() == 2) {
      all.add(0, ChangesTable.between(List.copyOf(folders.keySet()), ships, research));
    }
    return all;
  }

  /** A player's id is only a slot: player 0 of one game need not be player 0 of the next. */
  @Override
  public @Nullable String key(Report report, Table table, Row row) {
    return null;
  }

  /** Files named one by one, as a shell does for {@code old/*.csv}, go with their folder. */
  private static String pathOf(InputFile file) {
    String root = file.root().replace(File.separatorChar, '/');
    return file.isNamed() ? root.substring(0, root.lastIndexOf('/') + 1) + "." : root;
  }

  /** Calls folders by the last part of their paths, unless two would then be called alike. */
  private Map<String, FolderTotals> byLabel() {
    Map<String, FolderTotals> labelled = new LinkedHashMap<>();
    byPath.forEach((path, folder) -> labelled.put(lastPart(path), folder));
    return labelled.size() == byPath.size() ? labelled : byPath;
  }

  private static String lastPart(String path) {
    return Stream.of(path.split("/", -1))
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .reduce(".", (earlier, later) -> later);
  }

  /** Reads the fleets back from a report's tables, by player id. */
  private static Map<String, Fleet> fleets(Report report) {
    Map<String, Fleet> fleets = new LinkedHashMap<>();
    Function<Row, Fleet> owner =
        row -> fleets.computeIfAbsent(text(row, Columns.PLAYER), unused -> new Fleet());
    for (Row row : report.table(FleetColumns.SHIPS_TABLE).orElseThrow().rows()) {
      owner
          .apply(row)
          .ships()
          .merge(text(row, FleetColumns.SHIP), FleetColumns.tally(row), SquadronTotals::plus);
    }
    for (Row row : report.table(FleetColumns.RESEARCH_TABLE).orElseThrow().rows()) {
      owner.apply(row).upgrades().add(FleetColumns.upgrade(row));
    }
    return fleets;
  }

  private static String text(Row row, Column column) {
    return requireNonNull(row.text(column.key()));
  }
}
