package dev.postgame.site.page;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.html.PageTrimming;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.league.Outcome;
import dev.postgame.season.rating.Rating;
import dev.postgame.season.rating.RatingPoint;
import dev.postgame.site.profile.MatchBests;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a subject's page shows. */
public final class ProfileData {
  private static final int MOST_ROWS = 500;
  private static final Column OUTCOME =
      Column.of("outcome", "Result", Column.Type.TEXT, "How it ended for this side.");
  private static final Column RATING =
      Column.of("season_rating", "Rating", Column.Type.COUNT, "By Glicko-2, after the match.")
          .totalled(Total.Simple.NONE);
  private static final Column DEVIATION =
      Column.of(
              "season_rating_deviation",
              "Deviation",
              Column.Type.COUNT,
              "The rating's uncertainty.")
          .totalled(Total.Simple.NONE)
          .secondary();

  private final Profile profile;
  private final Subject subject;
  private final SeasonIndex season;
  private final MatchTables matchTables;
  private final PageLinks links;

  public ProfileData(Profile profile, SeasonIndex season) {
    this.profile = profile;
    this.subject = profile.subject();
    this.season = season;
    this.matchTables = new MatchTables(season);
    this.links = new PageLinks(Addresses.TOP_FROM_SUBJECT, season.game(), season.topics());
  }

  /** Each of {@code heat} has the heatmaps of one map. */
  public Map<String, @Nullable Object> encode(List<?> heat) {
    List<Rating> ratings = subject.ratings().stream().map(RatingPoint::rating).toList();
    Rating latest = ratings.isEmpty() ? null : ratings.get(ratings.size() - 1);
    return object(
        "kind", subject.kind(),
        "label", label(),
        "name", subject.name(),
        "id", subject.id(),
        "game", season.title(),
        "inferred", subject.inferred(),
        "first", subject.matches().get(0).startedAt(),
        "logged", subject.matches().size(),
        "rating",
            latest == null
                ? null
                : List.of(Math.round(latest.value()), Math.round(latest.deviation())),
        "totals", encode(profile.totals()),
        "highs", each(profile.highs(), this::high),
        "matches", encode(matches()),
        "series", encode(series()),
        "tables", each(profile.tables(), this::encode),
        "heat", heat,
        "links", links.encode());
  }

  /** Returns the address of a file of the site, from a subject's page. */
  public static String addressOf(String file) {
    return Addresses.TOP_FROM_SUBJECT + file;
  }

  private String label() {
    return switch (subject.kind()) {
      case Subject.PLAYERS -> "Player";
      case Subject.TEAMS -> "Team";
      case Subject.MAPS -> "Map";
      default -> requireNonNull(subject.topic()).label();
    };
  }

  private Object encode(Table whole) {
    Table table = PageTrimming.table(whole, MOST_ROWS);
    links.add(table, season);
    return ReportEncoder.table(table);
  }

  private Object high(MatchBests.High high) {
    links.add(high.match(), season.folderOf(high.match()));
    links.add(high.player() == null ? null : season.subject(Subject.PLAYERS, high.player()));
    return object(
        "column",
        ReportEncoder.column(high.column()),
        "value",
        high.value(),
        "report",
        season.folderOf(high.match()),
        "map",
        subject.is(Subject.MAPS) ? null : high.match().map(),
        "started",
        high.match().startedAt(),
        "player",
        high.player());
  }

  private Table matches() {
    Map<Integer, Rating> ratings = new HashMap<>();
    subject.ratings().forEach(point -> ratings.put(point.match(), point.rating()));
    List<Row> rows = new ArrayList<>();
    for (Profile.Played played : profile.recent()) {
      links.add(played.match(), season.folderOf(played.match()));
      Outcome outcome = played.team() == null ? null : played.team().outcome();
      Rating rating = ratings.get(played.match().number());
      rows.add(
          matchTables
              .fill(played.figures().toBuilder(), played.match(), played.team())
              .set(OUTCOME, outcome == null ? null : outcome.name().toLowerCase(Locale.ROOT))
              .set(RATING, rating == null ? null : Math.round(rating.value()))
              .set(DEVIATION, rating == null ? null : Math.round(rating.deviation()))
              .build());
    }
    Collections.reverse(rows);
    Map<String, Column> columns = new LinkedHashMap<>();
    Stream.of(
            MatchTables.FIXTURE,
            List.of(OUTCOME, MatchTables.WINNER),
            profile.mainFigures(),
            List.of(
                RATING,
                DEVIATION,
                subject.is(Subject.MAPS) ? MatchTables.LENGTH : MatchTables.LENGTH.secondary(),
                MatchTables.SERIES,
                MatchTables.CORRECTED))
        .flatMap(List::stream)
        .forEach(column -> columns.putIfAbsent(column.key(), column));
    return new Table("matches", "Matches", "", List.copyOf(columns.values()), rows);
  }

  private Table series() {
    Map<Integer, MatchSeries> byFirstMatch = new LinkedHashMap<>();
    for (Profile.Played played : profile.recent()) {
      MatchSeries series = subject.is(Subject.TEAMS) ? season.seriesOf(played.match()) : null;
      if (series != null && byFirstMatch.put(series.matches().get(0).number(), series) == null) {
        series.matches().forEach(match -> links.add(match, season.folderOf(match)));
      }
    }
    return matchTables.series(List.copyOf(byFirstMatch.values()), subject.id());
  }
}
