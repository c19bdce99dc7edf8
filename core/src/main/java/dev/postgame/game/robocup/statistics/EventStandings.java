package dev.postgame.game.robocup.statistics;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.season.league.LeagueTable;
import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.league.TeamResult;
import dev.postgame.season.league.TieBreak;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league table for each event and division, from the schedule's rows. */
public final class EventStandings {
  private static final LeagueRules RULES =
      LeagueRules.DEFAULT.withTieBreaks(List.of(TieBreak.DIFFERENCE, TieBreak.SCORED));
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

  private EventStandings() {}

  public static Table of(List<Row> schedule) {
    Map<Group, LeagueTable> groups = new LinkedHashMap<>();
    for (Row game : schedule) {
      Double first = game.number(ArchiveTables.GOALS1.key());
      Double second = game.number(ArchiveTables.GOALS2.key());
      if (first != null && second != null && !Objects.equals(game.get("test"), true)) {
        groups
            .computeIfAbsent(
                new Group(game.text("event"), game.text("division")), unused -> new LeagueTable())
            .add(
                List.of(
                    result(game.text("team1"), first, second),
                    result(game.text("team2"), second, first)));
      }
    }
    List<Row> rows = new ArrayList<>();
    groups.forEach(
        (group, table) -> table.places(RULES).forEach(place -> rows.add(row(group, place))));
    return new Table(
        "standings",
        "Standings",
        "All of an event's games count alike, play-offs too, and as they were logged, so this is not the official ranking.",
        Stream.concat(
                Stream.of(ArchiveTables.EVENT, ArchiveTables.DIVISION, TEAM), FIGURES.stream())
            .toList(),
        rows);
  }

  private static TeamResult result(@Nullable String team, double own, double other) {
    Outcome decided = own > other ? Outcome.WON : Outcome.LOST;
    return new TeamResult(String.valueOf(team), own == other ? Outcome.DRAWN : decided, own);
  }

  private static Row row(Group group, LeagueTable.Place place) {
    ResultCounts counts = place.counts();
    return Row.builder()
        .set(ArchiveTables.EVENT, group.event)
        .set(ArchiveTables.DIVISION, group.division)
        .set(TEAM, place.team())
        .set(PLAYED, counts.played())
        .set(WON, counts.won())
        .set(DRAWN, counts.drawn())
        .set(LOST, counts.lost())
        .set(FOR, counts.scoreFor())
        .set(AGAINST, counts.scoreAgainst())
        .set(POINTS, place.points())
        .build();
  }

  private static Column count(String key, String label, String definition) {
    return Column.of(key, label, Type.COUNT, definition);
  }
}
