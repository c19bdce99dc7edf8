package dev.postgame.site;

import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.rating.RatingPoint;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import dev.postgame.table.ShortHash;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes all that decides a subject's page, so that an unchanged one is not even worked out. */
final class PageStamps {
  /** By each match's number: of what it adds to a sum, and of all that a page shows of it. */
  private final long[] ofFigures;

  private final long[] ofPages;

  PageStamps(SeasonIndex season, GameMatches matches, FolderStyle style) {
    ofFigures = new long[season.season().matches().size()];
    ofPages = new long[ofFigures.length];
    long[] ofSeries = new long[ofFigures.length];
    for (MatchSeries series : season.season().series()) {
      ShortHash hash =
          new ShortHash().add(series.id()).add(series.origin() + " " + series.halves());
      series
          .results()
          .forEach(
              result ->
                  hash.add(result.team()).add(result.outcome().ordinal()).add(result.score()));
      series.matches().forEach(match -> hash.add(season.folderOf(match)).add(match.id()));
      long stamp = hash.number();
      series.matches().forEach(match -> ofSeries[match.number()] = stamp);
    }
    Map<@Nullable String, Long> ofMaps = new HashMap<>();
    String program = style.hashFor(null);
    for (SeasonMatch match : season.season().matches()) {
      int number = match.number();
      ShortHash figures =
          new ShortHash()
              .add(program)
              .add(matches.record(match).digest())
              .add(season.isHalf(match) ? ofSeries[number] : 0);
      match.teams().forEach(team -> figures.add(team.id()));
      ofFigures[number] = figures.number();
      long ofMap =
          ofMaps.computeIfAbsent(
              match.map(),
              map ->
                  new ShortHash()
                      .add(season.title())
                      .add(style.hashFor(map))
                      .addPlain(ReportEncoder.arena(season.arenaOf(map)))
                      .number());
      ShortHash page =
          new ShortHash()
              .add(ofFigures[number])
              .add(season.folderOf(match))
              .add(ofMap)
              .add(ofSeries[number]);
      season.subjectsOf(match).forEach(subject -> page.add(subject.name()));
      ofPages[number] = page.number();
    }
  }

  String of(Subject subject) {
    ShortHash hash = new ShortHash();
    subject.matches().forEach(match -> hash.add(ofPages[match.number()]));
    List<RatingPoint> ratings = subject.ratings();
    ratings
        .subList(Math.max(0, ratings.size() - Profile.RECENT), ratings.size())
        .forEach(
            point ->
                hash.add(Math.round(point.rating().value()))
                    .add(Math.round(point.rating().deviation())));
    return hash.text();
  }

  String ofFigures(List<SeasonMatch> matches) {
    ShortHash hash = new ShortHash();
    matches.forEach(match -> hash.add(ofFigures[match.number()]));
    return hash.text();
  }
}
