package dev.postgame.season;

import dev.postgame.Postgame;
import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.report.ReportBuilder;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.spi.Columns;
import dev.postgame.spi.MatchStart;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reports that have nothing but a result. */
final class Fixtures {
  private static final Instant START = Instant.parse("2030-03-01T18:00:00Z");
  private static final Column SCORE = Column.of("score", "Score", Column.Type.AMOUNT, "");

  private Fixtures() {}

  /**
   * Makes a match of half an hour from a line such as {@code m1 60 yard Red=a,b 3 Blue=c,d 1
   * final}: its id, minute of starting, map, two teams with any players and their scores, and any
   * series.
   */
  static Report report(String game, String line) {
    String[] words = line.split(" +");
    Instant start = words[1].equals("-") ? null : START.plusSeconds(60 * Long.parseLong(words[1]));
    ReportBuilder report =
        new ReportBuilder(game, "", new MatchStart(words[0], start, words[2], null));
    report.durationMs(30 * 60_000L);
    List<Row> teams = new ArrayList<>();
    List<Row> players = new ArrayList<>();
    for (int i : new int[] {3, 5}) {
      String[] names = words[i].split("[=,]");
      teams.add(named(names[0]).set(SCORE, Double.valueOf(words[i + 1])).build());
      Stream.of(names)
          .skip(1)
          .forEach(id -> players.add(named(id).set(Columns.TEAM, names[0]).build()));
    }
    report.teams(List.of(Columns.ID, Columns.NAME, SCORE), teams);
    report.players(List.of(Columns.ID, Columns.NAME, Columns.TEAM), players);
    int lead = Integer.parseInt(words[4]) - Integer.parseInt(words[6]);
    report.winner(lead == 0 ? null : teams.get(lead > 0 ? 0 : 1).text("id"));
    if (words.length > 7) {
      report.detail("tags", "Tags", Map.of("series", words[7]));
    }
    return report.build();
  }

  static Season season(String game, LeagueRules rules, List<String> lines) {
    SeasonBuilder builder = new SeasonBuilder(Postgame.create().games());
    lines.forEach(line -> builder.add(report(game, line)));
    return builder.build(rules).get(0);
  }

  static Season season(String game, String... lines) {
    return season(game, LeagueRules.DEFAULT, List.of(lines));
  }

  /** Returns each series as its id, origin, matches and winner. */
  static List<String> series(Season season) {
    return season.series().stream()
        .map(
            each ->
                "%s %s %s %s"
                    .formatted(
                        each.id(),
                        each.origin(),
                        each.matches().stream().map(SeasonMatch::id).toList(),
                        each.winner()))
        .toList();
  }

  private static Row.Builder named(String id) {
    return Row.builder().set(Columns.ID, id).set(Columns.NAME, id);
  }
}
