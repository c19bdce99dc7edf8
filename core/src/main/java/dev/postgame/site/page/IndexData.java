package dev.postgame.site.page;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.html.FileLinks;
import dev.postgame.output.html.PageTrimming;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the index shows. */
public final class IndexData {
  private static final Column GAME = Column.of("game", "Game", Column.Type.TEXT, "The game.");
  private static final List<String> FROM_SUMMARY = List.of("players", "warnings");

  private final ProblemIndex problems;
  private final @Nullable Path folder;
  private final PageLinks reports = new PageLinks("", "", List.of());
  private final List<Row> matches = new ArrayList<>();
  private final List<Object> games = new ArrayList<>();
  private List<Column> summaryColumns = List.of();

  /** Beside each match's row: its teams and its players, each as its place in the game's links. */
  private final List<Object> lineUps = new ArrayList<>();

  /** The folder is the index's own, or null if it is served. */
  public IndexData(ProblemIndex problems, @Nullable Path folder) {
    this.folder = folder;
    this.problems = problems;
  }

  /**
   * Adds a game.
   *
   * @param summary that of the game's matches, by their numbers
   * @param given a summary whose tables for this game are shown in place of that one's, or null
   */
  public void add(SeasonIndex season, Summary summary, @Nullable Summary given) {
    PageLinks links = new PageLinks("", season.game(), season.topics());
    Map<String, Map<@Nullable String, Integer>> places = new HashMap<>();
    for (Subject subject : season.subjects()) {
      links.add(subject);
      Map<@Nullable String, Integer> ofKind =
          places.computeIfAbsent(subject.kind(), unused -> new HashMap<>());
      ofKind.put(subject.id(), ofKind.size());
    }
    Map<@Nullable String, Integer> teams = places.getOrDefault(Subject.TEAMS, new HashMap<>());
    Map<@Nullable String, Integer> players = places.getOrDefault(Subject.PLAYERS, new HashMap<>());
    summaryColumns =
        summary.matches().columns().stream()
            .filter(column -> FROM_SUMMARY.contains(column.key()))
            .toList();
    MatchTables tables = new MatchTables(season);
    List<SeasonMatch> played = season.season().matches();
    for (int i = played.size() - 1; i >= 0; i--) {
      SeasonMatch match = played.get(i);
      Row.Builder row = tables.fill(Row.builder().set(GAME, season.game()), match, null);
      Row listed = summary.matches().rows().get(match.number());
      summaryColumns.forEach(column -> row.set(column, listed.get(column.key())));
      matches.add(row.build());
      reports.add(match, season.folderOf(match));
      lineUps.add(
          List.of(
              each(match.teams(), team -> teams.get(team.id())),
              each(match.players(), player -> players.get(player.id()))));
    }
    List<Table> totals =
        Stream.concat(
                given == null
                    ? Stream.of()
                    : given.games().stream().filter(game -> game.game().equals(season.game())),
                summary.games().stream())
            .map(Summary.GameTotals::tables)
            .findFirst()
            .orElse(List.of());
    Map<String, @Nullable Object> data =
        GameData.of(
            season,
            totals.stream().map(table -> FileLinks.relative(table, folder)).toList(),
            summary.games().stream().flatMap(game -> game.trends().stream()).toList());
    data.put("links", links.encode());
    games.add(data);
  }

  public Map<String, @Nullable Object> encode() {
    List<Column> columns = new ArrayList<>(MatchTables.FIXTURE);
    columns.add(1, GAME);
    Collections.addAll(
        columns, MatchTables.WINNER, MatchTables.LENGTH, MatchTables.SERIES, MatchTables.CORRECTED);
    columns.addAll(summaryColumns);
    return object(
        "matches",
            ReportEncoder.table(
                PageTrimming.table(
                    new Table("matches", "Matches", "", columns, matches), Integer.MAX_VALUE)),
        "lineUps", lineUps,
        "links", reports.encode(),
        "problems", problems.encode(),
        "games", games);
  }
}
