package dev.postgame.output.standings;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.output.CellFormatter;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.Season;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.SeasonTeam;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.league.TeamResult;
import dev.postgame.season.rating.PredictionScore;
import dev.postgame.season.rating.Rating;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a season out as tables. Their keys, and their columns', are those of the JSON. */
public final class SeasonTables {
  private static final Column NAME = text("name", "Name", "The latest name.");
  private static final Column ID = text("id", "Id", "The id by which a correction names it.");
  private static final Column TEAM = Column.of("team", "Team", Column.Type.TEAM, "The team.");
  private static final Column RANK = count("rank", "#", "Teams that nothing parts share one.");
  private static final Column POINTS = amount("points", "Points", "By the rules of the table.");
  private static final Column MATCHES = count("matches", "Played", "Matches with a known result.");
  private static final Column TAKEN_PART = count("matches", "Matches", "Matches taken part in.");
  private static final Column WON = count("matches_won", "Won", "Matches won.");
  private static final Column DRAWN = count("matches_drawn", "Drawn", "Matches drawn.");
  private static final Column LOST = count("matches_lost", "Lost", "Matches lost.");
  private static final Column FOR = amount("score_for", "For", "The team's scores.");
  private static final Column AGAINST =
      amount("score_against", "Against", "The best opponent's scores.");
  private static final Column SERIES_WON = count("series_won", "Series won", "Series won.");
  private static final Column SERIES_DRAWN =
      count("series_drawn", "Series drawn", "Series that are level.").secondary();
  private static final Column SERIES_LOST = count("series_lost", "Series lost", "Series lost.");
  private static final Column RATING = amount("rating", "Rating", "By Glicko-2, from 1,500.");
  private static final Column DEVIATION =
      count("rating_deviation", "+/-", "The rating's uncertainty.");
  private static final Column INFERRED =
      Column.of("inferred", "Inferred", Column.Type.FLAG, "Whether it is known by its players.")
          .secondary();

  private static final Column SERIES = text("id", "Series", "Its name, or else its first match's.");
  private static final Column STARTED =
      text("started_at", "Started", "When it began, in UTC.").secondary();
  private static final Column WINNER =
      Column.of("winner", "Winner", Column.Type.TEAM, "The team that is ahead.").secondary();
  private static final Column RESULT =
      text("result", "Result", "Matches won, or the total of two halves.");
  private static final Column ORIGIN = text("origin", "From", "A correction, a tag, or inferred.");
  private static final Column HALVES =
      Column.of("halves", "Halves", Column.Type.FLAG, "Whether it is one match in two halves.")
          .secondary();
  private static final Column SCORES =
      text("scores", "Scores", "The result, by team id.").secondary();
  private static final Column MATCH_IDS =
      text("matches", "Matches", "The matches' ids.").secondary();

  private final Season season;
  private final Map<String, String> teamNames = new HashMap<>();

  public SeasonTables(Season season) {
    this.season = season;
    season.teams().forEach(team -> teamNames.put(team.id(), team.name()));
  }

  CellFormatter cells() {
    return CellFormatter.ofTeams(teamNames);
  }

  public List<Table> all() {
    return List.of(
        teams(),
        series(),
        players(),
        results(
            "head_to_head",
            "Head to head",
            Column.of("opponent", "Opponent", Column.Type.TEAM, "The other team."),
            SeasonTeam::opponents),
        results("maps", "Results by map", text("map", "Map", "The map."), SeasonTeam::maps),
        results(
            "sides",
            "Results by side",
            text("side", "Side", "The side played, or begun on."),
            SeasonTeam::sides),
        predictions(),
        uncounted(),
        corrections());
  }

  private Table teams() {
    List<Row> rows = new ArrayList<>();
    for (SeasonTeam team : season.teams()) {
      rows.add(
          rated(counted(team.matches()), team.rating())
              .set(ID, team.id())
              .set(NAME, team.name())
              .set(RANK, team.rank())
              .set(POINTS, team.points())
              .set(SERIES_WON, team.series().won())
              .set(SERIES_DRAWN, team.series().drawn())
              .set(SERIES_LOST, team.series().lost())
              .set(INFERRED, team.inferred())
              .build());
    }
    List<Column> columns = new ArrayList<>(List.of(ID, NAME, RANK, POINTS));
    columns.addAll(results());
    Stream.of(SERIES_WON, SERIES_DRAWN, SERIES_LOST)
        .forEach(column -> columns.add(season.series().isEmpty() ? column.secondary() : column));
    columns.addAll(List.of(RATING, DEVIATION, INFERRED));
    String description =
        season.rules().describe()
            + (season.teams().stream().anyMatch(SeasonTeam::inferred)
                ? " Teams that the logs do not name are inferred from their players."
                : "")
            + (season.winnersInferred()
                ? " Winners are inferred, unless a correction names them."
                : "");
    return new Table("teams", "Table", description, columns, rows);
  }

  private Table players() {
    return table(
        "players",
        "Players",
        "",
        List.of(ID, NAME, TEAM, TAKEN_PART, WON, drawn(), LOST, RATING, DEVIATION),
        season.players().stream()
            .map(
                player ->
                    rated(counted(player.results()), player.rating())
                        .set(ID, player.id())
                        .set(NAME, player.name())
                        .set(TEAM, player.team())
                        .set(TAKEN_PART, player.matches())));
  }

  private Table series() {
    return table(
        "series",
        "Series",
        "",
        List.of(SERIES, STARTED, WINNER, RESULT, ORIGIN, HALVES, SCORES, MATCH_IDS),
        season.series().stream().map(this::row));
  }

  private Row.Builder row(MatchSeries series) {
    Map<String, @Nullable Double> scores = new LinkedHashMap<>();
    series.results().stream()
        .sorted(Comparator.comparing(TeamResult::outcome))
        .forEach(result -> scores.put(result.team(), result.score()));
    String result =
        scores.entrySet().stream()
            .map(
                score ->
                    teamNames.get(score.getKey())
                        + " ("
                        + CellFormatter.fact(score.getValue())
                        + ")")
            .collect(Collectors.joining(" vs ", "", series.halves() ? " in two halves" : ""));
    return Row.builder()
        .set(SERIES, series.id())
        .set(STARTED, Objects.toString(series.matches().get(0).startedAt(), null))
        .set(WINNER, series.winner())
        .set(RESULT, scores.isEmpty() ? null : result)
        .set(ORIGIN, series.origin().name().toLowerCase(Locale.ROOT))
        .set(HALVES, series.halves())
        .set(SCORES, scores)
        .set(MATCH_IDS, series.matches().stream().map(SeasonMatch::id).toList());
  }

  private Table results(
      String key,
      String title,
      Column by,
      Function<SeasonTeam, Map<String, ResultCounts>> results) {
    List<Row.Builder> rows = new ArrayList<>();
    for (SeasonTeam team : season.teams()) {
      results
          .apply(team)
          .forEach(
              (value, counts) -> rows.add(counted(counts).set(TEAM, team.id()).set(by, value)));
    }
    return table(
        key,
        title,
        "",
        Stream.concat(Stream.of(TEAM, by), results().stream()).toList(),
        rows.stream());
  }

  private Table predictions() {
    Column by = text("by", "By", "What foretold the winner.");
    Column predicted = count("matches", "Matches", "Those that one of two teams won.");
    Column accuracy =
        Column.of("accuracy", "Right", Column.Type.SHARE, "How often the favourite won.");
    Column brier = amount("brier", "Brier score", "The mean square of the loser's chance.");
    Column logLoss =
        amount("log_loss", "Log loss", "The mean of minus the logarithm of the winner's chance.");
    Map<String, @Nullable PredictionScore> scores = new LinkedHashMap<>();
    PredictionScore ofTeams = season.teamPrediction();
    scores.put("team ratings", ofTeams);
    scores.put("player ratings", season.playerPrediction());
    scores.put("a coin", ofTeams == null ? null : ofTeams.ofACoin());
    List<Row.Builder> rows = new ArrayList<>();
    scores.forEach(
        (name, score) -> {
          if (score != null) {
            rows.add(
                Row.builder()
                    .set(by, name)
                    .set(predicted, score.matches())
                    .set(accuracy, rounded(score.accuracy(), 4))
                    .set(brier, rounded(score.brier(), 4))
                    .set(logLoss, rounded(score.logLoss(), 4)));
          }
        });
    return table(
        "predictions",
        "Predictions",
        "Each winner, foretold from the matches before it. Lower is better in the last two columns.",
        List.of(by, predicted, accuracy, brier, logLoss),
        rows.stream());
  }

  private Table uncounted() {
    Column id = text("match", "Match", "The match's id.");
    Column reason = text("reason", "Reason", "Why it is not in the table.");
    return table(
        "uncounted",
        "Not in the table",
        "",
        List.of(id, reason),
        season.uncounted().stream()
            .map(match -> Row.builder().set(id, match.id()).set(reason, reason(match))));
  }

  private static String reason(SeasonMatch match) {
    if (match.practice()) {
      return "it is a practice game";
    }
    return match.teams().stream().filter(team -> team.id() != null).count() < 2
        ? "it does not have two teams that are known by name or by their players"
        : "its result is not known";
  }

  private Table corrections() {
    Column correction = text("correction", "Correction", "What was changed, and what was logged.");
    Column count = count("match_count", "Matches", "How many it applies to.");
    Column first = text("first_match", "First", "The first of them.");
    Map<String, List<String>> matches = new LinkedHashMap<>();
    for (SeasonMatch match : season.matches()) {
      match
          .corrections()
          .forEach(
              text -> matches.computeIfAbsent(text, unused -> new ArrayList<>()).add(match.id()));
    }
    return table(
        "corrections",
        "Corrections",
        "",
        List.of(correction, count, first, MATCH_IDS),
        matches.entrySet().stream()
            .map(
                each ->
                    Row.builder()
                        .set(correction, each.getKey())
                        .set(count, each.getValue().size())
                        .set(first, each.getValue().get(0))
                        .set(MATCH_IDS, each.getValue())));
  }

  private List<Column> results() {
    return List.of(MATCHES, WON, drawn(), LOST, FOR, AGAINST);
  }

  private Column drawn() {
    return season.teams().stream().anyMatch(team -> team.matches().drawn() > 0)
        ? DRAWN
        : DRAWN.secondary();
  }

  private static Row.Builder counted(ResultCounts counts) {
    return Row.builder()
        .set(MATCHES, counts.played())
        .set(WON, counts.won())
        .set(DRAWN, counts.drawn())
        .set(LOST, counts.lost())
        .set(FOR, counts.scoreFor())
        .set(AGAINST, counts.scoreAgainst());
  }

  private static Row.Builder rated(Row.Builder row, @Nullable Rating rating) {
    return rating == null
        ? row
        : row.set(RATING, rounded(rating.value(), 1))
            .set(DEVIATION, Math.round(rating.deviation()));
  }

  private static double rounded(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.rint(value * scale) / scale;
  }

  private static Table table(
      String key,
      String title,
      String description,
      List<Column> columns,
      Stream<Row.Builder> rows) {
    return new Table(key, title, description, columns, rows.map(Row.Builder::build).toList());
  }

  private static Column text(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.TEXT, definition);
  }

  private static Column count(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.COUNT, definition);
  }

  private static Column amount(String key, String label, String definition) {
    return Column.of(key, label, Column.Type.AMOUNT, definition);
  }
}
