package dev.postgame.game.homeworld;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.statistics.BalanceTables;
import dev.postgame.game.homeworld.statistics.ChangesTable;
import dev.postgame.game.homeworld.statistics.FleetColumns;
import dev.postgame.game.homeworld.statistics.FolderTotals;
import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Columns;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Summarizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The balancer's view: totals by ship, upgrade and race, apart for each folder given. */
final class HomeworldSummarizer implements Summarizer {
  /** A path's games together, and apart for each folder in it. */
  private record Given(FolderTotals whole, Map<String, FolderTotals> parts) {
    /** Folders in which a ship has different costs are patches, which must not be blended. */
    boolean holdsPatches() {
      return parts.values().stream()
          .anyMatch(part -> parts.values().stream().anyMatch(part::hasOtherCosts));
    }
  }

  private final Map<String, Given> given = new LinkedHashMap<>();

  @Override
  public void add(Report report) {
    String path = requireNonNullElse(report.source(), ".");
    String file = report.files().isEmpty() ? "" : report.files().get(0);
    String folder =
        file.contains("/") ? path + "/" + file.substring(0, file.lastIndexOf('/')) : path;
    Given totals =
        given.computeIfAbsent(path, unused -> new Given(new FolderTotals(), new LinkedHashMap<>()));
    Map<String, Fleet> fleets = fleets(report);
    totals.whole.add(fleets, report.durationMs());
    totals
        .parts
        .computeIfAbsent(folder, unused -> new FolderTotals())
        .add(fleets, report.durationMs());
  }

  @Override
  public List<Table> finish(List<Table> runTables, ProblemLog problems) {
    Map<String, FolderTotals> folders = byLabel();
    BalanceTables tables = new BalanceTables(folders);
    Table ships = tables.ships();
    Table research = tables.research();
    List<Table> all =
        new ArrayList<>(
            List.of(ships, research, tables.races(), tables.matchups(), tables.lengths()));
    if (folders.size() == 2) {
      all.add(0, ChangesTable.between(folders, ships, research));
    }
    return all;
  }

  /** Calls folders by the last part of their paths, unless two would then be called alike. */
  private Map<String, FolderTotals> byLabel() {
    Map<String, FolderTotals> byPath = new LinkedHashMap<>();
    given.forEach(
        (path, totals) ->
            byPath.putAll(totals.holdsPatches() ? totals.parts : Map.of(path, totals.whole)));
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
    Map<String, List<Row>> ships = byPlayer(report, FleetColumns.SHIPS);
    Map<String, List<Row>> research = byPlayer(report, FleetColumns.RESEARCH);
    Map<String, Fleet> fleets = new LinkedHashMap<>();
    Stream.concat(ships.keySet().stream(), research.keySet().stream())
        .distinct()
        .forEach(
            player ->
                fleets.put(
                    player,
                    new Fleet(
                        ships.getOrDefault(player, List.of()).stream()
                            .collect(
                                Collectors.toMap(
                                    row -> text(row, FleetColumns.SHIP),
                                    FleetColumns::totals,
                                    SquadronTotals::plus)),
                        research.getOrDefault(player, List.of()).stream()
                            .map(FleetColumns::upgrade)
                            .toList())));
    return fleets;
  }

  private static Map<String, List<Row>> byPlayer(Report report, Table table) {
    return report.table(table.key()).orElse(table).rows().stream()
        .collect(
            Collectors.groupingBy(
                row -> text(row, Columns.PLAYER), LinkedHashMap::new, Collectors.toList()));
  }

  private static String text(Row row, Column column) {
    return requireNonNull(row.text(column.key()));
  }
}
