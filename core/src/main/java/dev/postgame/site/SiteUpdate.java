package dev.postgame.site;

import dev.postgame.engine.JobThreads;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.folder.FileTasks;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.report.MergedProblems;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.IndexData;
import dev.postgame.site.page.ProblemIndex;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.record.FolderRecord;
import dev.postgame.site.record.MatchRecord;
import dev.postgame.site.record.PageRecord;
import dev.postgame.site.record.RunRecord;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Writes all of a site that rests on more than one match: the index and the subjects' pages. */
final class SiteUpdate {
  private static final int UNPACKED_AT_ONCE = 32;
  private static final int BATCHES_AHEAD = 2;

  private final SiteFiles files;
  private final FolderStyle style;
  private final SiteRules rules;
  private final FolderRecord earlier;
  private final FileTasks tasks;
  private final Map<String, GameMatches> games = new TreeMap<>();
  private final ProblemIndex problems = new ProblemIndex();

  SiteUpdate(
      SiteFiles files, FolderStyle style, SiteRules rules, FolderRecord earlier, FileTasks tasks) {
    this.files = files;
    this.style = style;
    this.rules = rules;
    this.earlier = earlier;
    this.tasks = tasks;
  }

  /**
   * Returns the pages that the site now has, by address.
   *
   * @param given a summary of just these matches, whose tables are then shown; or null
   */
  Map<String, PageRecord> write(
      List<MatchRecord> matches, List<RunRecord> runs, @Nullable Summary given) throws IOException {
    problems.add(MergedProblems.of(runs.stream().map(RunRecord::problems).toList()), null);
    Set<String> keys = new HashSet<>();
    read(matches.stream().filter(match -> keys.add(match.likeness().key())).toList());
    tasks.awaitAll();

    SubjectPages pages = new SubjectPages(files, style, earlier);
    IndexData index = new IndexData(problems, style.isServed() ? null : files.path(""));
    Map<GameMatches, SeasonIndex> seasons = new LinkedHashMap<>();
    for (GameMatches game : games.values()) {
      SeasonIndex season = game.season();
      seasons.put(game, season);
      pages.start(game, season, tasks);
    }
    // A summary's tables do not part the games that tags tell apart.
    boolean tagged =
        seasons.values().stream().anyMatch(season -> !season.game().equals(season.season().game()));
    seasons.forEach((game, season) -> index.add(season, game.summary(runs), tagged ? null : given));
    style.writePage(
        files.path(Addresses.INDEX),
        out -> style.pages().ofSite("Matches", "index", index.encode(), out));
    tasks.awaitAll();
    return pages.finish();
  }

  /** The next few reports are unpacked meanwhile. */
  private void read(List<MatchRecord> matches) {
    Deque<Future<List<Report>>> ahead = new ArrayDeque<>();
    int asked = 0;
    for (int next = 0; next < matches.size(); ) {
      for (; asked < matches.size() && ahead.size() <= BATCHES_AHEAD; asked += UNPACKED_AT_ONCE) {
        List<MatchRecord> some =
            matches.subList(asked, Math.min(matches.size(), asked + UNPACKED_AT_ONCE));
        ahead.add(
            tasks.supply(
                () ->
                    some.stream().map(match -> match.report().unpack(earlier.layouts())).toList()));
      }
      for (Report report : JobThreads.result(ahead.removeFirst())) {
        MatchRecord match = matches.get(next++);
        problems.add(report.problems(), match.folder());
        games
            .computeIfAbsent(
                Addresses.gameOf(report),
                unused -> new GameMatches(report, rules, earlier.layouts()))
            .add(match, report);
      }
    }
  }
}
