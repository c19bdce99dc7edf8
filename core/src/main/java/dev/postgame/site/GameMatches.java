package dev.postgame.site;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.season.SeasonBuilder;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.league.LeagueRules;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.profile.MatchExtras;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.record.ColumnLayouts;
import dev.postgame.site.record.MatchRecord;
import dev.postgame.site.record.RunRecord;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.summary.SummaryBuilder;
import dev.postgame.table.GameTag;
import java.util.ArrayList;
import java.util.List;

/** Takes one game's matches together. Each is known by its number: how many came before it. */
final class GameMatches {
  private final String key;
  private final Game game;
  private final String title;
  private final ColumnLayouts layouts;
  private final List<MatchRecord> records = new ArrayList<>();
  private final List<MatchExtras> extras = new ArrayList<>();
  private final SummaryBuilder totals;
  private final SeasonBuilder season;
  private final LeagueRules league;

  /** It need not be unpacked again, which counts where it is the only one. */
  private Report last;

  /** The first report only tells which game it is. */
  GameMatches(Report first, SiteRules rules, ColumnLayouts layouts) {
    this.key = Addresses.gameOf(first);
    this.game = rules.game(first.game());
    this.title = requireNonNullElse(GameTag.of(first), game.title());
    this.layouts = layouts;
    // The summary's own problems were found by the runs.
    this.totals =
        new SummaryBuilder(rules.games(), rules.settings(), rules.balanceKeys(), new ProblemLog());
    this.season = new SeasonBuilder(rules.games());
    this.league = rules.league();
    this.last = first;
  }

  void add(MatchRecord record, Report report) {
    records.add(record);
    last = report;
    season.add(report);
    totals.add(report);
    extras.add(
        MatchExtras.of(report, record.folder(), record.report().hasHeatmaps(), PageTopic.of(game)));
  }

  SeasonIndex season() {
    return new SeasonIndex(key, title, season.build(league).get(0), PageTopic.of(game), extras);
  }

  Summary summary(List<RunRecord> runs) {
    runs.forEach(
        run -> totals.addRunTables(game.id(), run.tables().getOrDefault(game.id(), List.of())));
    return totals.build();
  }

  MatchRecord record(SeasonMatch match) {
    return records.get(match.number());
  }

  Report report(SeasonMatch match) {
    return match.number() == records.size() - 1 ? last : record(match).report().unpack(layouts);
  }
}
