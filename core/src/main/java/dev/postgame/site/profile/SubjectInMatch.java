package dev.postgame.site.profile;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.season.SeasonMatch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A subject's part in a match, on one side. A map has one for each team, and so may a ship.
 *
 * @param table the table that has the subject's own figures
 * @param rows its rows there
 * @param players the rows of the players who make it up
 */
record SubjectInMatch(
    SeasonMatch.@Nullable Team team, Table table, List<Row> rows, List<Row> players) {
  static List<SubjectInMatch> of(Subject subject, MatchFigures figures) {
    Report report = figures.report;
    PageTopic topic = subject.topic();
    if (topic != null) {
      return byTeam(
          figures,
          report.table(topic.table()).orElseThrow(),
          topic.rowsIn(report).stream()
              .filter(row -> subject.id().equals(topic.idOf(row)))
              .toList());
    }
    List<String> own = subject.rowsIn(figures.match);
    List<SubjectInMatch> appearances = new ArrayList<>();
    if (subject.is(Subject.PLAYERS)) {
      List<Row> rows = new ArrayList<>();
      own.forEach(id -> rows.add(requireNonNull(figures.player(id))));
      return List.of(new SubjectInMatch(figures.teamOf(rows.get(0)), report.players(), rows, rows));
    }
    for (int i = 0; i < figures.match.teams().size(); i++) {
      SeasonMatch.Team team = figures.match.teams().get(i);
      if (subject.is(Subject.MAPS) || own.contains(team.row())) {
        appearances.add(
            new SubjectInMatch(
                team,
                report.teams(),
                List.of(report.teams().rows().get(i)),
                figures.playersOf(team)));
      }
    }
    if (appearances.isEmpty()) {
      appearances.add(
          new SubjectInMatch(
              null, report.players(), figures.playersOf(null), figures.playersOf(null)));
    }
    return appearances;
  }

  private static List<SubjectInMatch> byTeam(MatchFigures figures, Table table, List<Row> rows) {
    Map<SeasonMatch.@Nullable Team, SubjectInMatch> byTeam = new LinkedHashMap<>();
    for (Row row : rows) {
      Row player =
          figures.player(row.text(table.key().equals("players") ? "id" : MatchFigures.PLAYER));
      SubjectInMatch own =
          byTeam.computeIfAbsent(
              figures.teamOf(player),
              team -> new SubjectInMatch(team, table, new ArrayList<>(), new ArrayList<>()));
      own.rows.add(row);
      if (player != null && !own.players.contains(player)) {
        own.players.add(player);
      }
    }
    return List.copyOf(byTeam.values());
  }
}
