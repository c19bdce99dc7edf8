package dev.postgame.site;

import dev.postgame.output.folder.FileTasks;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.ProfileData;
import dev.postgame.site.profile.MatchFigures;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import dev.postgame.site.record.FolderRecord;
import dev.postgame.site.record.PageRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the page of each player, team, map and other subject up to date. */
final class SubjectPages {
  /** Subjects that are worked out together share the reading of their matches, and the memory. */
  private static final int MOST_TOGETHER = 128;

  private record Stale(Subject subject, String stamp) {}

  private final SiteFiles files;
  private final FolderStyle style;

  private final Map<String, PageRecord> earlier;
  private final Map<String, PageRecord> current = new ConcurrentHashMap<>();

  SubjectPages(SiteFiles files, FolderStyle style, FolderRecord earlier) {
    this.files = files;
    this.style = style;
    this.earlier = earlier.pages();
  }

  /** Starts to write those of a game's pages that are out of date. */
  void start(GameMatches matches, SeasonIndex season, FileTasks tasks) throws IOException {
    PageStamps stamps = new PageStamps(season, matches, style);
    List<Stale> stale = new ArrayList<>();
    for (Subject subject : season.subjects()) {
      String stamp = stamps.of(subject);
      PageRecord page = earlier.get(address(season, subject));
      if (page != null && page.stamp().equals(stamp) && files.allExist("", page.files())) {
        current.put(address(season, subject), page);
      } else {
        stale.add(new Stale(subject, stamp));
      }
    }
    int groups =
        Math.min(stale.size(), Math.max(tasks.threads(), stale.size() / MOST_TOGETHER + 1));
    for (int group = 0; group < groups; group++) {
      List<Stale> some =
          IntStream.iterate(group, i -> i < stale.size(), i -> i + groups)
              .mapToObj(stale::get)
              .toList();
      tasks.start(() -> write(matches, season, stamps, some));
    }
  }

  /** Follows the last task: deletes the files that no page has any more, and returns the pages. */
  Map<String, PageRecord> finish() throws IOException {
    Set<String> gone = new TreeSet<>();
    earlier.values().forEach(page -> gone.addAll(page.files()));
    current.values().forEach(page -> page.files().forEach(gone::remove));
    files.delete(gone.stream().map(files::path).toList());
    return current;
  }

  private void write(GameMatches matches, SeasonIndex season, PageStamps stamps, List<Stale> pages)
      throws IOException {
    Map<Integer, List<Consumer<MatchFigures>>> readers = new HashMap<>();
    List<FileTasks.Task> afterwards = new ArrayList<>();
    SubjectHeat heat = new SubjectHeat(files, matches, style, stamps);
    for (Stale page : pages) {
      String address = address(season, page.subject);
      Profile profile = new Profile(page.subject, season);
      List<SeasonMatch> played = season.asAdded(page.subject.matches());
      SavedSum saved = new SavedSum(files, address, played, stamps, "");
      Optional.ofNullable(saved.state()).ifPresent(state -> profile.restore(state, played));
      saved
          .rest()
          .forEach(
              match ->
                  readers
                      .computeIfAbsent(match.number(), unused -> new ArrayList<>())
                      .add(profile::add));
      profile
          .recentMatches()
          .forEach(
              match ->
                  readers
                      .computeIfAbsent(match.number(), unused -> new ArrayList<>())
                      .add(profile::addRecent));
      afterwards.add(
          () -> {
            List<String> written = new ArrayList<>(List.of(address));
            if (played.size() >= SavedSum.LEAST_MATCHES) {
              written.add(saved.save(profile.state(played)));
            }
            Map<String, @Nullable Object> data =
                new ProfileData(profile, season).encode(heat.write(season, page.subject, written));
            style.writePage(
                files.path(address),
                out -> style.pages().ofSite(page.subject.name(), "profile", data, out));
            current.put(address, new PageRecord(page.stamp, written));
          });
    }
    for (SeasonMatch match : season.asAdded(season.season().matches())) {
      List<Consumer<MatchFigures>> interested = readers.get(match.number());
      if (interested != null) {
        MatchFigures figures = new MatchFigures(match, matches.report(match));
        interested.forEach(reader -> reader.accept(figures));
      }
    }
    for (FileTasks.Task task : afterwards) {
      task.run();
    }
  }

  private static String address(SeasonIndex season, Subject subject) {
    return Addresses.page(season.game(), subject.kind(), subject.id());
  }
}
