package dev.postgame.site;

import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.season.MatchSeries;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import dev.postgame.site.record.MatchRecord;
import dev.postgame.table.ShortHash;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes all that decides a subject's page, so that an unchanged one is not even worked out. */
final class PageStamps {
  private final Map<Integer, String> ofMatches = new HashMap<>();

  PageStamps(SeasonIndex season, GameMatches matches, FolderStyle style) {
    Map<Integer, String> ofSeries = new HashMap<>();
    for (MatchSeries series : season.season().series()) {
      ShortHash hash =
          new ShortHash().add(series.id()).add(series.origin() + " " + series.halves());
      series
          .results()
          .forEach(
              result ->
                  hash.add(result.team()).add(result.outcome().ordinal()).add(result.score()));
      series.matches().forEach(match -> hash.add(season.folderOf(match)).add(match.id()));
      String stamp = hash.text();
      series.matches().forEach(match -> ofSeries.put(match.number(), stamp));
    }
    Map<@Nullable String, String> ofMaps = new HashMap<>();
    for (SeasonMatch match : season.season().matches()) {
      MatchRecord record = matches.record(match);
      String ofMap =
          ofMaps.computeIfAbsent(
              match.map(),
              map ->
                  new ShortHash()
                      .add(season.title())
                      .add(style.hashFor(map))
                      .addPlain(ReportEncoder.arena(season.arenaOf(map)))
                      .text());
      ShortHash hash =
          new ShortHash()
              .add(record.digest())
              .add(record.folder())
              .add(ofMap)
              .add(ofSeries.get(match.number()));
      match.teams().forEach(team -> hash.add(team.id()));
      season.subjectsOf(match).forEach(subject -> hash.add(subject.id()).add(subject.name()));
      ofMatches.put(match.number(), hash.text());
    }
  }

  String of(Subject subject) {
    ShortHash hash = new ShortHash();
    subject.matches().forEach(match -> hash.add(ofMatches.get(match.number())));
    subject
        .ratings()
        .forEach(
            point ->
                hash.add(Math.round(point.rating().value()))
                    .add(Math.round(point.rating().deviation())));
    return hash.text();
  }
}
