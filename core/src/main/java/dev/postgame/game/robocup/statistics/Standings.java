package dev.postgame.game.robocup.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league table for each event and division, from the schedule's rows. */
public final class Standings {
  private static final int POINTS_FOR_A_WIN = 3;
  private static final Column TEAM = ArchiveTables.text("name", "Team", "The team.");
  private static final Column PLAYED =
      count("played", "Played", "Games with a known score, practice games left out.");
  private static final Column WON = count("won", "Won", "Games won before any shoot-out.");
  private static final Column DRAWN =
      count("drawn", "Drawn", "Games drawn, or decided by a shoot-out.");
  private static final Column LOST = count("lost", "Lost", "Games lost before any shoot-out.");
  private static final Column FOR = count("goals_for", "For", "The team's scores.");
  private static final Column AGAINST = count("goals_against", "Against", "Its opponents' scores.");
  private static final Column POINTS = count("points", "Points", "3 for a win and 1 for a draw.");
  private static final List<Column> FIGURES =
      List.of(PLAYED, WON, DRAWN, LOST, FOR, AGAINST, POINTS);

  private record Group(@Nullable String event, @Nullable String division) {}

  private Standings() {}

  public static Table of(List<Row> schedule) {
    Map<Group, Map<String, RowTotal>> groups = new LinkedHashMap<>();
    for (Row game : schedule) {
      Double first = game.number(ArchiveTables.GOALS1.key());
      Double second = game.number(ArchiveTables.GOALS2.key());
      if (first != null && second != null && !Objects.equals(game.get("test"), true)) {
        Map<String, RowTotal> teams =
            groups.computeIfAbsent(
                new Group(game.text("event"), game.text("division")), unused -> new TreeMap<>());
        teams
            .computeIfAbsent(String.valueOf(game.text("team1")), unused -> new RowTotal())
            .add(FIGURES, outcome(first, second));
        teams
            .computeIfAbsent(String.valueOf(game.text("team2")), unused -> new RowTotal())
            .add(FIGURES, outcome(second, first));
      }
    }
    List<Row> rows = new ArrayList<>();
    groups.forEach(
        (group, teams) ->
            teams.entrySet().stream()
                .map(
                    team ->
                        team.getValue()
                            .row(FIGURES)
                            .set(ArchiveTables.EVENT, group.event)
                            .set(ArchiveTables.DIVISION, group.division)
                            .set(TEAM, team.getKey())
                            .build())
                .sorted(
                    Comparator.comparingDouble((Row row) -> -value(row, POINTS))
                        .thenComparingDouble(row -> value(row, AGAINST) - value(row, FOR))
                        .thenComparingDouble(row -> -value(row, FOR)))
                .forEach(rows::add));
    return new Table(
        "standings",
        "Standings",
        "All of an event's games count alike, play-offs too, so this is not the official ranking.",
        Stream.concat(
                Stream.of(ArchiveTables.EVENT, ArchiveTables.DIVISION, TEAM), FIGURES.stream())
            .toList(),
        rows);
  }

  private static Row outcome(double own, double other) {
    return Row.builder()
        .set(PLAYED, 1)
        .set(WON, own > other ? 1 : 0)
        .set(DRAWN, own == other ? 1 : 0)
        .set(LOST, own < other ? 1 : 0)
        .set(FOR, own)
        .set(AGAINST, other)
        .set(POINTS, own > other ? POINTS_FOR_A_WIN : own == other ? 1 : 0)
        .build();
  }

  private static double value(Row row, Column column) {
    return requireNonNull(row.number(column.key()));
  }

  private static Column count(String key, String label, String definition) {
    return Column.of(key, label, Type.COUNT, definition);
  }
}
